"""What stands in for the desktop: its clipboard, its downloads and its window."""

from io import BytesIO

from game.newton.drawing.glass import GLASS
from game.newton.ui.services import Offer

SWITCH = (-8, 50)


class FakeClipboard:
    text = ""

    def copy(self, text, on_done):
        self.text = text
        on_done(True)

    def paste(self, on_text):
        on_text(self.text)


class FakeTray:
    place, opens_pages = "Downloads", True

    def __init__(self):
        self.files = {}

    def put_out(self, name, data):
        self.files[name] = data
        return name

    def show(self, name, html):
        return self.put_out(name, html), self.opens_pages

    def ask_for_backups(self, on_offers):
        zips = [(name, data) for name, data in reversed(self.files.items()) if name.endswith(".zip")]
        on_offers([Offer(name, len(data), lambda data=data: BytesIO(data)) for name, data in zips])


class BareGlass:
    def under_mouse(self, position):
        return position

    def is_on_the_switch(self, point):
        return point == SWITCH

    def under_finger(self, x, y):
        return round(x * GLASS.width), round(y * GLASS.height)
