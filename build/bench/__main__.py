"""Measures speed and memory, each beside a baseline taken in the same run. Give names to run only some."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

_BUILD = Path(__file__).resolve().parent.parent
sys.path[:1] = [str(_BUILD.parent), str(_BUILD)]  # in place of this folder, whose web.py would hide the project's web

from bench.headless import growth, hints, long_round, par, recent, solver
from bench.past import check_out
from bench.puzzles import puzzles
from bench.web import web
from bench.window import four_k, history, idle, launch, notes, pen

_IN_A_WINDOW = (launch, pen, idle, four_k, history, notes)
_HEADLESS = (growth, long_round, solver, hints, puzzles, recent, par)
MEASURES = {each.__name__: each for each in (*_IN_A_WINDOW, *_HEADLESS, web)}
_COMPARING = {"history": history, "puzzles": puzzles}


def run() -> None:
    parser = argparse.ArgumentParser(prog="tasks.py bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(MEASURES))
    parser.add_argument("--beside", metavar="COMMIT", help=f"the baseline for {' and '.join(_COMPARING)}")
    options = parser.parse_intermixed_args()
    if unknown := set(options.names) - MEASURES.keys():
        sys.exit(f"No measure is called {unknown.pop()}. There are: {', '.join(MEASURES)}.")
    if not shutil.which("Xvfb"):
        sys.exit("The benchmark needs Xvfb. On Debian or Ubuntu, install the package xvfb.")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        beside = check_out(options.beside, scratch / "beside") if options.beside else None
        print("| measure | figure | baseline |\n|---|---|---|")
        for name in options.names or MEASURES:
            for row in _COMPARING[name](scratch, beside) if name in _COMPARING else MEASURES[name](scratch):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    run()
