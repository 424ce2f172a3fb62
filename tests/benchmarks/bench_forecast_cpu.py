"""The processor time of a forecast's runs. Set WARBOARD_BASELINE to another checkout to time it too.

Both play the last release's ready battles, by turns, each in a process of its own and with its own `.venv`.
"""

import os
import subprocess
import sys
from pathlib import Path

from tests.benchmarks.harness import Row

ROOT = Path(__file__).parents[2]
BATTLES = (
    ("town-siege", 50, "half the baseline"),
    ("greywater-keep", 50, "half the baseline"),
    ("river-crossing", 100, "no more than the baseline"),
)
ROUNDS = 3
_TIMER = """
import gc, sys, time
from warboard import files
from warboard.forecast.runs import outcome
battle, runs = files.load(sys.argv[1]).battle, int(sys.argv[2])
gc.freeze()
gc.set_threshold(50_000)  # as in a worker
start = time.process_time()
for number in range(1, runs + 1):
    outcome(battle, 1, number)
print((time.process_time() - start) / runs * 1000)
"""


def ms_a_run(checkout, name, runs):
    own = checkout / ".venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    battle = ROOT / "tests" / "released" / "fixtures" / f"{name}.yaml"
    command = [sys.executable if checkout == ROOT else own, "-c", _TIMER, battle, str(runs)]
    return float(subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.PIPE, text=True).stdout)


def run():
    other = os.environ.get("WARBOARD_BASELINE")
    checkouts = [ROOT, Path(other).absolute()] if other else [ROOT]
    for name, runs, target in BATTLES:
        rounds = [[ms_a_run(checkout, name, runs) for checkout in checkouts] for _ in range(ROUNDS)]
        ours, *theirs = (min(times) for times in zip(*rounds, strict=True))
        baseline = f"{theirs[0]:.0f} ms, {theirs[0] / ours:.2f} times as long" if theirs else ""
        yield Row(f"a run of {name}, processor time over {runs} runs", target, f"{ours:.0f} ms", baseline)
