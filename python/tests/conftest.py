import os
import subprocess

import pytest


@pytest.fixture
def command():
    """Runs the program that MAZEWING names, and returns its output."""
    program = os.environ.get("MAZEWING")
    if program is None:
        pytest.skip("set MAZEWING to the program, to compare with it")

    def run(*arguments):
        done = subprocess.run([program, *map(str, arguments)], capture_output=True, check=True)
        return done.stdout

    return run
