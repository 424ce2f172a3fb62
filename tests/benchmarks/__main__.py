"""`python -m tests.benchmarks [TOPIC...]` prints the Markdown table of docs/performance.md."""

import argparse
import multiprocessing
import os
import platform
import sys
import tempfile
import traceback
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.benchmarks.harness import measure

TOPICS = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=f"{', '.join(TOPICS)} (default: all)")
    topics = parser.parse_args().topics or TOPICS
    if unknown := sorted(set(topics) - set(TOPICS)):
        parser.error(f"there is no topic {unknown[0]}")
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}\n")
    print("| Topic | Work | Target | Measured | Baseline |\n|---|---|---|---|---|")
    failed = False
    for topic in topics:
        # A process and a user folder each, so that no topic inherits another's caches, memory or Qt.
        with (
            tempfile.TemporaryDirectory() as home,
            ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool,
        ):
            os.environ["WARBOARD_HOME"] = home
            try:
                rows = pool.submit(measure, topic).result()
            except Exception:
                traceback.print_exc()
                rows, failed = [("failed", "", "", "")], True
        for row in rows:
            print(f"| {topic} | {' | '.join(row)} |", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
