"""The built site under fingers and a stylus."""

import time
from io import BytesIO

import pytest
from PIL import Image
from pygame import Rect

from game.newton.drawing.glass import INK, PAPER
from tests.driver import BALLS, code_of, port
from tests.helpers.notes import TO_THE_NOTEPAD
from tests.helpers.strokes import neatly
from tests.in_browsers.looking import SHOTS, pixels


def test_a_game_with_a_hold_looks_as_on_the_desktop_and_outlasts_a_reload(phone, newton, at):
    board = Rect(4, 20, 231, 231)
    phone.tap(at("T0"), at("T2"), *map(at, BALLS))
    newton.tap(port("T0"), port("T2"), *BALLS)
    phone.touch("Start", at("T1"))
    newton.press(port("T1"))
    phone.until("newton.press.held and not newton.effects")
    assert pixels(phone, board) == newton.pixels(board)
    phone.touch("End")
    assert phone.ask(SHOTS) == 2 and phone.page.evaluate("audio.state") == "running"
    phone.page.touchscreen.tap(*phone.point(at("B4")))
    phone.page.reload()
    assert phone.ready().ask(SHOTS) == 3
    phone.tap("Guess")
    assert "4 of 4" in phone.words and phone.ask("scene.sitting.saved.ending.points") > 0


def test_the_screen_comes_back_with_a_canvas_that_the_browser_has_dropped(phone):
    before = pixels(phone, board := Rect(4, 20, 231, 231))
    phone.page.evaluate("glass.getContext('2d').reset(), glass.dispatchEvent(new Event('contextrestored'))")
    assert pixels(phone, board) == before


def test_a_cancelled_touch_and_a_palm_under_a_stylus_fire_nothing(phone, at):
    phone.touch("Start", at("T0"))
    phone.touch("Cancel")
    phone.stylus("Pressed", at(BALLS[0]))
    phone.touch("Start", at("B4"))
    phone.touch("End")
    phone.stylus("Released", at(BALLS[0]))
    assert phone.ask(f"[{SHOTS}, len(scene.round.marks.cells)]") == [0, 1]


def test_a_palm_under_a_hovering_stylus_and_a_hold_across_a_stall_fire_nothing(phone, at):
    x, y = phone.point(at("T0"))
    phone.page.evaluate("setTimeout(() => { for (const end = performance.now() + 900; performance.now() < end; ); })")
    now = time.time()
    for kind, fingers, stamp in (("touchStart", [{"x": x, "y": y}], now), ("touchEnd", [], now + 0.45)):
        phone._input.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, "timestamp": stamp})
    phone.until("'only a test' in scene.board.line")
    phone._input.send("Input.dispatchMouseEvent", {"type": "mouseMoved", "x": x, "y": y, "pointerType": "pen"})
    phone.page.wait_for_timeout(1000)
    phone.tap(at("B4"))
    assert phone.ask(SHOTS) == 0


def test_turning_the_phone_in_mid_stroke_leaves_the_stroke_as_drawn(phone):
    phone.tap(*TO_THE_NOTEPAD)
    phone.touch("Start", (60, 200))
    phone.touch("Move", (90, 200))
    phone.until("newton.press.strayed")
    phone.page.set_viewport_size({"width": 664, "height": 390})
    phone.page.wait_for_timeout(200)
    phone.touch("Move", (20, 280))
    phone.touch("End")
    assert phone.ask("[[*each[::2]] for each in scene.paper.shown()[-1].note.strokes]") == [[60, 90]]


def test_ink_is_drawn_kept_and_scrubbed_out(phone, tabs, host):
    area = Rect(50, 140, 100, 60)
    phone.tap(*TO_THE_NOTEPAD, "New Note")
    blank = pixels(phone, area)
    phone.stroke([(60 + 8 * step, 160 + step) for step in range(10)])
    inked = pixels(phone, area)
    assert inked.count(bytes(INK)) > blank.count(bytes(INK)) + 70
    phone.page.close()
    phone = tabs().open(host.address)
    assert pixels(phone, area) == inked
    phone.stroke([(55 + 12 * step, 150 + 30 * (step % 2)) for step in range(8)])
    phone.until("not newton.effects")
    assert pixels(phone, area) == blank


def test_a_code_is_written_by_finger(tabs, host):
    phone, code = tabs().open(host.address), code_of()
    phone.tap("Find")
    for character, box in zip(code[:3], phone.ask("[[*box] for box in scene.field.boxes.boxes]"), strict=False):
        for stroke in neatly(character, Rect(box)):
            phone.stroke(stroke)
    phone.until(f"scene.entry.text == {code[:3]!r}")


@pytest.mark.parametrize("notch", [0, 47])
def test_the_glass_is_as_large_as_fits_either_way_up_and_has_two_colours(phone, notch):
    phone._input.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": notch}})
    for width, height in ((390, 664), (664, 390)):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.wait_for_timeout(200)
        box = phone.page.locator("#glass").bounding_box()
        assert box["width"] == pytest.approx(min(width, (height - notch) * 240 / 384), abs=0.1) and box["y"] >= notch
        inside = {"x": box["x"] + 2, "y": box["y"] + 2, "width": box["width"] - 4, "height": box["height"] - 4}
        shown = Image.open(BytesIO(phone.page.screenshot(clip=inside))).convert("RGB")
        assert {colour for _, colour in shown.getcolors()} == {INK, PAPER}


def test_a_letter_that_our_fonts_lack_is_drawn_in_the_browsers(phone):
    assert phone.ask("newton.canvas.width_of('\u592a\u90ce')") <= 26
    phone.tap("Names", "Players", "Add a Player")
    blank = pixels(phone, line := Rect(11, 45, 60, 22))
    phone.page.evaluate("send('paste', '\u592a\u90ce')")
    written = pixels(phone, line)
    assert written.count(bytes(INK)) > blank.count(bytes(INK)) + 10 and {*written} == {*INK, *PAPER}
