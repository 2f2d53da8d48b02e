"""Every frame of the tour as a window or a page would be handed it. This also runs inside the built site."""

import zlib
from functools import partial

import pygame

from game.newton.drawing.glass import GLASS
from game.newton.host.picture import Painter
from game.newton.host.viewport import Viewport
from tests.driver import Driver
from tests.helpers.storage import Storage
from tests.tour import WALKS


def frames_of(walk):
    """Each screen's name, with a digest of it in light and in dark."""
    frames, picture = [], pygame.Surface(GLASS.size, depth=32)
    for newton, name in WALKS[walk](partial(Driver, Storage(), "--bare")):
        for colours in ("classic", "dark"):
            Painter(newton.canvas).paint(picture, Viewport(GLASS.size, case=False), colours)
            frames.append([name, colours, zlib.crc32(pygame.image.tobytes(picture, "RGB"))])
    return frames
