"""Searches that would take minutes or years, interrupted from another thread."""

import signal
import subprocess
import sys
import threading

import pytest

from pions import connect4, mastermind

HUGE = connect4.Rules(12, 12)
EMPTY = connect4.Position(HUGE)


@pytest.fixture(autouse=True)
def ctrl_c_is_heard():
    """A shell's background job starts with SIGINT ignored, as would the programs that it runs."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(
    "endless",
    [
        lambda: connect4.Solver(HUGE).solve(EMPTY),
        lambda: connect4.Solver(HUGE).columns([EMPTY] * 5000),
        lambda: connect4.Solver(HUGE).analyze(EMPTY, seconds=float("inf")),
        lambda: connect4.evaluate("expert", rules=HUGE, seconds=1e9),
        lambda: mastermind.Breaker(mastermind.Rules(5, 6)).advise(seconds=1e9),
    ],
)
def test_other_threads_run_and_ctrl_c_stops_the_search(endless):
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless()


def test_ctrl_c_ends_the_wait_for_a_solver_that_another_thread_holds():
    program = """if True:
        import os, signal, threading
        from pions.connect4 import Position, Rules, Solver

        solver = Solver(Rules(12, 12), threads=1)
        threading.Thread(target=solver.solve, args=[Position(solver.rules)]).start()
        try:
            threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
            while True:
                solver.nodes
        except KeyboardInterrupt:
            os._exit(7)
    """
    assert subprocess.run([sys.executable, "-c", program], timeout=600).returncode == 7


def test_threads_can_share_a_solver():
    solver, scores = connect4.Solver(), []
    position = connect4.Position.parse("4445555433")
    threads = [
        threading.Thread(target=lambda: scores.append(solver.solve(position))) for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert scores == [connect4.Solver().solve(position)] * 4
