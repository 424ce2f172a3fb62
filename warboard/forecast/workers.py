"""Worker processes that play runs. The caller polls, so neither the board nor the command needs a thread."""

import gc
import multiprocessing
import os
import signal
import sys
import time
from dataclasses import dataclass, field
from itertools import count
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, Protocol, Self

from warboard.forecast.figures import Forecast
from warboard.forecast.runs import outcome
from warboard.model import Battle
from warboard.rules.turn.victory import at_war, standing
from warboard.timeline import Refused

MOST_RUNS = 100_000
MOST_JOBS = 60  # Windows waits on no more handles than about this
_CHUNK_SECONDS = 0.1
_AHEAD = 2  # chunks that a worker holds, so that it never waits for the next poll
_UNUSED = ("labels", "fog", "types")  # tables that play never reads
_numbers = count()


class WorkerFailed(Exception):
    """A worker process met an error, or was ended from outside."""


def usual_jobs() -> int:
    cores = os.cpu_count() or 1
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
    return min(cores, MOST_JOBS)


class RunBatch:
    """So many runs from one position. `forecast` fills as they arrive."""

    def __init__(self, battle: Battle, seed: int, runs: int) -> None:
        if battle.header.over:
            raise Refused("The battle is over. Go back to an earlier position to forecast it.")
        if not at_war(battle, standing(battle)):
            raise Refused("A battle needs units on two sides that are not allied.")
        self.forecast = Forecast(battle.copy(), seed)
        self.runs = runs
        self.key = next(_numbers)
        self.handed_out = 0
        self.chunk = 1

    @property
    def done(self) -> bool:
        return self.forecast.runs >= self.runs


@dataclass
class _Worker:
    process: BaseProcess
    pipe: Any
    knows: set[int] = field(default_factory=set)  # the batches whose positions it holds
    busy: int = 1  # messages that it owes; the first says that it has started


class Workers:
    def __init__(self, jobs: int, *, low_priority: bool = False) -> None:
        """Workers of low priority give way to the board."""
        self._batches: dict[int, RunBatch] = {}
        self._workers: list[_Worker] = []
        context = multiprocessing.get_context("spawn")
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, low_priority), daemon=True)
            process.start()
            theirs.close()
            self._workers.append(_Worker(process, ours))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def submit(self, batch: RunBatch) -> RunBatch:
        self._batches[batch.key] = batch
        return batch

    def poll(self, timeout: float = 0) -> int:
        """Hand out work and take in results, waiting at most so many seconds. Returns how many runs came."""
        arrived = 0
        try:
            self._hand_out()
            ready = wait([worker.pipe for worker in self._workers], timeout)
            for worker in self._workers:
                while worker.pipe in ready and worker.pipe.poll():
                    arrived += self._take(worker)
            self._hand_out()
        except (EOFError, OSError) as error:
            raise WorkerFailed("A worker process stopped, perhaps for want of memory.") from error
        return arrived

    def close(self) -> None:
        for worker in self._workers:
            worker.process.terminate()
        for worker in self._workers:
            worker.process.join()
            worker.process.close()
            worker.pipe.close()
        self._workers.clear()

    def _take(self, worker: _Worker) -> int:
        message = worker.pipe.recv()
        worker.busy -= 1
        if isinstance(message, str):
            raise WorkerFailed(message)
        if message is None:
            return 0
        key, outcomes, seconds = message
        batch = self._batches[key]
        batch.chunk = max(1, min(200, round(_CHUNK_SECONDS * len(outcomes) / max(seconds, 1e-3))))
        for each in outcomes:
            batch.forecast.add(each)
        return len(outcomes)

    def _hand_out(self) -> None:
        for depth in range(_AHEAD):
            for worker in self._workers:
                waiting = [batch for batch in self._batches.values() if batch.handed_out < batch.runs]
                if not waiting or worker.busy > depth:
                    continue
                batch = min(waiting, key=lambda each: each.handed_out)
                # A position may overfill the pipe, so it goes only to a worker that is listening.
                if batch.key in worker.knows or not worker.busy:
                    self._send(worker, batch)

    @staticmethod
    def _send(worker: _Worker, batch: RunBatch) -> None:
        records = None
        if batch.key not in worker.knows:
            records = [change for change in batch.forecast.position.records() if change[0] not in _UNUSED]
            worker.knows.add(batch.key)
        first, batch.handed_out = batch.handed_out + 1, min(batch.runs, batch.handed_out + batch.chunk)
        worker.pipe.send((batch.key, records, batch.forecast.seed, range(first, batch.handed_out + 1)))
        worker.busy += 1


class Search(Protocol):
    """Work that decides from its forecasts so far which to run next."""

    done: bool

    def advance(self, workers: Workers) -> None:
        """Called between polls until `done`."""


def _serve(pipe: Any, low_priority: bool) -> None:
    # Ctrl+C reaches the whole group, and is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if low_priority:
        _give_way()
    # A run makes much short-lived garbage and few cycles, so the collector need seldom look.
    gc.freeze()
    gc.set_threshold(50_000)
    positions: dict[int, Battle] = {}
    try:
        pipe.send(None)
        while True:
            key, records, seed, numbers = pipe.recv()
            if records is not None:
                positions[key] = Battle()
                positions[key].apply(records)
            pipe.send(_play(positions[key], key, seed, numbers))
    except (EOFError, OSError):
        return  # the parent has gone


def _give_way() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(10)


def _play(position: Battle, key: int, seed: int, numbers: range) -> object:
    start, outcomes = time.perf_counter(), []
    for number in numbers:
        try:
            outcomes.append(outcome(position, seed, number))
        except Exception as error:
            return f"Run {number} of seed {seed} failed ({type(error).__name__}: {error})."
    return key, outcomes, time.perf_counter() - start
