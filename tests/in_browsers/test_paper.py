"""Pages to print, as a browser lays them out."""

from io import BytesIO

import pytest
from PIL import Image

from tests.driver import LANGUAGES, code_of

BOX = "(shape) => (({ x, y, width, height }) => [x, y, x + width, y + height])(shape.getBBox())"
TALLEST = 240 * 96 / 25.4  # pixels: what WebKit gets on Letter


@pytest.fixture
def page(tabs):
    desk = {"viewport": {"width": 800, "height": 1100}, "is_mobile": False}
    return tabs(**desk, color_scheme="dark").page


def show(page, newton, *taps):
    newton.tap(*taps)
    page.set_content(newton.tray.files.popitem()[1].decode())
    newton.tap("Close")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_page_is_too_tall_for_letter(page, launch, language):
    newton = launch("--language", language, "--code", code_of())
    for taps in (["Send", "Print Worksheet...", "Print"], ["Help", "Send", "Print Help"]):
        show(page, newton, *taps)
        assert max(each.bounding_box()["height"] for each in page.locator("section").all()) <= TALLEST


def test_a_page_is_black_on_white_under_forced_dark_and_its_borders_are_whole(page, newton):
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    show(page, newton, "Send", "Print Puzzle", "Print")
    board = page.locator(".puzzle svg")
    picture = Image.open(BytesIO(board.screenshot())).convert("L")
    assert picture.getpixel((4, 4)) == 255
    frame = board.locator("rect[fill=none]").first.evaluate(BOX)
    left, top, right, foot = (edge + half for edge, half in zip(frame, (-0.5, -0.5, 0.5, 0.5), strict=True))  # its line
    blanks = [each.evaluate(BOX) for each in board.locator("rect[fill='#fff']").all()]
    assert blanks and all(x1 <= left or y1 <= top or x0 >= right or y0 >= foot for x0, y0, x1, y1 in blanks)
