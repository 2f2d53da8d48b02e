"""Measures speed and memory, each beside a baseline taken in the same run. Give names to run only some."""

import shutil
import sys
import tempfile
from pathlib import Path

_BUILD = Path(__file__).resolve().parent.parent
sys.path[:1] = [str(_BUILD.parent), str(_BUILD)]  # in place of this folder, whose web.py would hide the project's web

from bench.headless import growth, hints, long_round, par, recent, solver
from bench.puzzles import puzzles
from bench.web import web
from bench.window import four_k, history, idle, launch, notes, pen

_IN_A_WINDOW = (launch, pen, idle, four_k, history, notes)
_HEADLESS = (growth, long_round, solver, hints, puzzles, recent, par)
MEASURES = {each.__name__: each for each in (*_IN_A_WINDOW, *_HEADLESS, web)}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - MEASURES.keys():
        sys.exit(f"No measure is called {unknown.pop()}. There are: {', '.join(MEASURES)}.")
    if not shutil.which("Xvfb"):
        sys.exit("The benchmark needs Xvfb. On Debian or Ubuntu, install the package xvfb.")
    print("| measure | figure | baseline |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or MEASURES:
            for row in MEASURES[name](Path(folder)):
                print(f"| {' | '.join(row)} |", flush=True)
