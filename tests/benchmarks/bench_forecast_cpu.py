"""The processor time of a forecast's runs. Set WARBOARD_BASELINE to another checkout to time it too.

Both play the last release's ready battles, each in a process of its own and with its own `.venv`. They take
turns run by run, so that a machine whose speed drifts slows both alike.
"""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.harness import Row

ROOT = Path(__file__).parents[2]
BATTLES = {
    "town-siege": "half the baseline",
    "greywater-keep": "half the baseline",
    "river-crossing": "no more than the baseline",
}
RUNS = 100
_TIMER = """
import gc, sys, time
from warboard import files
from warboard.forecast.runs import outcome
battle = files.load(sys.argv[1]).battle
gc.freeze()
gc.set_threshold(50_000)  # as in a worker
for line in sys.stdin:
    start = time.process_time()
    outcome(battle, 1, int(line))
    print((time.process_time() - start) * 1000, flush=True)
"""


def timer(checkout, name):
    own = checkout / ".venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    battle = ROOT / "tests" / "released" / "fixtures" / f"{name}.yaml"
    command = [sys.executable if checkout == ROOT else own, "-c", _TIMER, battle]
    return subprocess.Popen(command, cwd=checkout, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ms_for(process, number):
    print(number, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def run():
    other = os.environ.get("WARBOARD_BASELINE")
    checkouts = [ROOT, Path(other).absolute()] if other else [ROOT]
    for name, target in BATTLES.items():
        with ExitStack() as stack:
            timers = [stack.enter_context(timer(checkout, name)) for checkout in checkouts]
            runs = [[ms_for(each, number) for each in timers] for number in range(1, RUNS + 1)]
        ours, *theirs = (sum(times) / RUNS for times in zip(*runs, strict=True))
        baseline = f"{theirs[0]:.0f} ms, {theirs[0] / ours:.2f} times as long" if theirs else ""
        yield Row(f"a run of {name}, processor time over {RUNS} runs", target, f"{ours:.0f} ms", baseline)
