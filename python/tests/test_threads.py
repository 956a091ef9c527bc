"""Each of these works would take minutes, or for ever, if it did not answer Ctrl-C."""

import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import mazewing

# The timer's thread can run only if the work has released the GIL.
INTERRUPTED = """
import signal, threading, gymnasium, mazewing, mazewing.gym
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
try:
    {}
except KeyboardInterrupt:
    print("interrupted", mazewing.generate(2).rows)
"""


@pytest.mark.parametrize(
    "work",
    [
        "mazewing.generate(8000, algorithm='aldous-broder')",
        "mazewing.dataset(100_000, 12, spider=True)",
        "gymnasium.make_vec('mazewing/Maze-v0', num_envs=50_000, size=12, spider=True).reset()",
    ],
)
def test_long_work_releases_the_gil_and_answers_ctrl_c(work):
    program = [sys.executable, "-c", INTERRUPTED.format(work)]
    done = subprocess.run(program, capture_output=True, text=True, timeout=60, check=False)
    assert (done.stdout, done.stderr, done.returncode) == ("interrupted 2\n", "", 0)


def codes(seed):
    return mazewing.dataset(50, 6, seed=seed, threads=2).codes


def test_threads_share_a_maze():
    maze = mazewing.generate(200, seed=1)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: maze.solve(), range(8))) == [maze.solve()] * 8


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
def test_it_works_in_a_forked_process():
    expected = codes(1)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(codes, [1]).get(60) == expected
