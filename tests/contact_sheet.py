"""Writes every screen of the tour into one picture: python -m tests.contact_sheet OUT.png"""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "build"))

sys.path.insert(0, str(Path(sys.path[0]) / "handwriting"))

from pictures import still, tiled

from game.newton.host.window import start_pygame
from tests.driver import Driver
from tests.tour import WALKS


def frames():
    for walk in WALKS:
        # A relative folder keeps this machine's paths off the error slip.
        for newton, _ in walk(partial(Driver, Path(walk.__name__, "saves"), "--bare")):
            yield still(newton.device)
            newton.files.flush()


if __name__ == "__main__":
    target = Path(sys.argv[1]).resolve()
    start_pygame(headless=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        tiled(list(frames()), columns=10).quantize(4).save(target, optimize=True)
        os.chdir(target.parent)
