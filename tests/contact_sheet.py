"""Writes every screen of the tour into one picture: python -m tests.contact_sheet OUT.png"""

import sys
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "build"))

sys.path.insert(0, str(Path(sys.path[0]) / "handwriting"))

from pictures import still, tiled

from game.newton.host.window import start_pygame
from tests.driver import Driver
from tests.helpers.storage import Storage
from tests.tour import WALKS


def frames():
    for walk in WALKS:
        for newton, _ in walk(partial(Driver, Storage(), "--bare")):
            yield still(newton.device)


if __name__ == "__main__":
    start_pygame(headless=True)
    tiled(list(frames()), columns=10).quantize(4).save(sys.argv[1], optimize=True)
