"""The site without sight."""

import re
from functools import partial
from itertools import takewhile

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.driver import BALLS, code_of
from tests.helpers.browser import outline_of
from tests.helpers.storage import Storage
from tests.in_browsers.looking import DESKTOP, SHOTS
from tests.tour import WALKS

FOCUSED = "document.activeElement.textContent"
MOVES = "[len(scene.round.balls), len(scene.round.moves)]"
# As Chromium sends a reader's press: all in one task, each event stamped as it is made.
AS_A_MOUSE = """(element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const how = { bubbles: true, pointerType: "mouse", pointerId: 1, clientX: x + width / 2, clientY: y + height / 2 };
    for (const type of ["pointerdown", "pointerup", "click"]) {
        element.dispatchEvent(new PointerEvent(type, { ...how, buttons: Number(type !== "pointerup") }));
        for (const end = performance.now() + 500; performance.now() < end; );
    }
}"""
OFF_THEIR_PLACES = """(json) => (describe(json), [...words.querySelectorAll("button")].filter((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    const isAMarkOnASquare = button.closest("[aria-roledescription]") && hit.matches("button:not(.unseen)");
    return hit !== button && !isAMarkOnASquare; // the pen gives that mark any press of the square
}).map((button) => button.textContent))"""
NOTE_SPEECH = """() => {
    window.spoken = [];
    const note = ({ addedNodes }) => spoken.push(...[...addedNodes].map((each) => each.textContent));
    new MutationObserver((changes) => changes.forEach(note)).observe(voice, { childList: true });
}"""


def button(web, name):
    return web.page.locator("#words button").filter(has_text=re.compile(f"^{name}")).last


def press(web, *names):
    """As Firefox sends a reader's press: a click, and no pointer."""
    for name in names:
        button(web, name).evaluate("(element) => element.click()")


def touch(web, *names):
    """As VoiceOver does."""
    for name in names:
        box = button(web, name).bounding_box()
        web.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        web.page.wait_for_timeout(400)


def hear(web, *keys):
    """What the page says to the last of them."""
    for key in keys:
        web.page.evaluate("() => { spoken.length = 0; window.before = document.activeElement; }")
        web.page.keyboard.press(key)
        web.page.wait_for_function("spoken.length || document.activeElement !== before", timeout=10_000)
        web.page.wait_for_timeout(350)
    web.page.wait_for_function("spoken.length", timeout=10_000)
    return " ".join(web.page.evaluate("spoken.splice(0)")).strip()


@pytest.fixture
def desk(tabs, host):
    web = tabs(**DESKTOP, has_touch=False).open(f"{host.address}#{code_of()}")
    web.page.wait_for_function("voice.textContent.includes('New here')")
    web.page.evaluate(NOTE_SPEECH)
    return web


def test_axe_finds_nothing_on_any_screen_of_the_tour(phone, launch):
    faults, count = {}, 0
    phone.page.evaluate("handle = null")
    phone.page.evaluate(Axe().axe_script)
    check = "async (json) => (describe(json), (await axe.run()).violations.map(({ id, nodes }) => [id, nodes[0].html]))"
    for newton, name in (screen for walk in WALKS for screen in walk(partial(launch, folder=Storage()))):
        count += 1
        if found := phone.page.evaluate(check, outline_of(newton)):
            faults[name] = found
    assert not faults and count > 150
    assert phone.page.evaluate(check, outline_of(newton).replace('"Undo"', '""'))  # it can fail


def test_on_a_slow_device_a_press_counts_once_and_is_no_hold(phone):
    phone._input.send("Emulation.setCPUThrottlingRate", {"rate": 6})
    button(phone, "Row 2, column 3").evaluate(AS_A_MOUSE)
    button(phone, "Give Up").evaluate(AS_A_MOUSE)
    phone.page.wait_for_timeout(1500)
    assert phone.showing == "Question" and not phone.ask("[*newton.navigator][0].round.is_over")
    press(phone, "Close")
    assert phone.ask(MOVES) == [1, 1]


def test_a_click_after_a_touch_or_a_mouse_on_the_same_button_is_a_press_of_its_own(phone):
    touch(phone, "Row 2, column 3")
    press(phone, "Row 2, column 3")
    phone.page.mouse.click(*phone.point("Row 2, column 3"), delay=50)
    phone.page.wait_for_timeout(400)
    assert phone.ask(MOVES) == [1, 3]
    press(phone, "Row 2, column 3")
    assert phone.ask(MOVES) == [0, 4]


def test_on_every_screen_of_the_tour_a_touch_at_a_buttons_place_lands_on_it(phone, launch):
    phone.page.evaluate("handle = null")
    screens = (screen for walk in WALKS for screen in walk(partial(launch, folder=Storage())))
    missed = {name: phone.page.evaluate(OFF_THEIR_PLACES, outline_of(newton)) for newton, name in screens}
    assert not {name: buttons for name, buttons in missed.items() if buttons} and len(missed) > 150


def test_a_touch_at_its_place_presses_a_tool_or_a_row_that_is_out_of_view_but_a_finger_does_not(phone):
    touch(phone, "Hatch", "Edge 8,", "Rub out", "Row 8, column 1")
    assert phone.ask("len(scene.round.marks.notes)") == 7
    box = button(phone, "Fire or pin").bounding_box()
    phone.page.touchscreen.tap(box["x"] + 5, box["y"] + 1)
    finger = {"x": box["x"] + 1, "y": box["y"] + 1, "radiusX": 9, "radiusY": 9}
    for kind, points in (("touchStart", [finger]), ("touchEnd", [])):
        phone._input.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    phone.page.mouse.click(finger["x"], finger["y"], delay=50)
    assert phone.ask("device.pen.tool") == 3
    touch(phone, "Close", "Custom", "Balls")
    last = phone.page.locator("[role=dialog] button.unseen").last.text_content()
    touch(phone, last)
    assert phone.page.evaluate(FOCUSED) == f"Balls: {last}"


def test_on_a_touch_screen_a_long_press_tests_or_hatches_with_no_tool(phone):
    phone.page.wait_for_function("voice.textContent.includes('New here')")
    phone.page.evaluate(NOTE_SPEECH)
    button(phone, "Edge 1,").dispatch_event("contextmenu")  # as a reader asks for one with no touch
    phone.page.wait_for_function("spoken.at(-1)?.startsWith('Test ray: out at the right of row 1.')")
    phone.touch("Start", "Row 3, column 3")
    phone.until("newton.press.held")
    button(phone, "Row 3, column 3").dispatch_event("contextmenu")  # as Android sends with a touch
    phone.touch("End")
    phone.page.wait_for_function("spoken.at(-1)?.startsWith('Hatched as empty.')")
    assert phone.ask(MOVES) == [0, 1] and phone.ask("device.pen.tool") == 0


def test_a_new_screen_says_what_it_is_and_what_to_do(desk):
    assert hear(desk, "F1").startswith("The aim. Help 1 of 17. Find the balls hidden in the box.")
    assert hear(desk, "Escape") == "Black Box."
    hear(desk, "Escape")
    desk.page.wait_for_timeout(600)
    assert re.search(r"Black Box\. .* Find 4 balls\. Return on an edge square fires", hear(desk, "Enter"))


def test_only_what_has_changed_is_said_in_one_set_of_coordinates(desk):
    assert hear(desk, "Enter") == "Out at the left of row 6."
    assert desk.page.evaluate(FOCUSED) == "Edge 32, above column 1: out at the left of row 6"
    assert hear(desk, "Shift+ArrowUp", "3", "Enter") == "Hit."
    assert hear(desk, "q") == "Give up, and see where the balls are? Press Q for Give Up."
    assert not desk.page.locator("[role=grid], [role=table], [role=row]").count()


def test_every_press_is_answered_in_a_text_that_differs_from_the_last(desk):
    hear(desk, "2", "2", "x", "3", "3", "x", "4", "4", "x")
    assert hear(desk, "Delete") == "Row 4, column 4: cleared."
    assert hear(desk, "u").endswith("Undone.") and hear(desk, "u") == "Row 4, column 4: cleared."
    texts = [(hear(desk, "Delete"), desk.page.evaluate("voice.lastChild.textContent")) for _ in range(3)]
    assert all(said.startswith("Nothing to change there.") for said, _text in texts) and texts[1] != texts[2]


def test_hints_name_keys_and_a_win_is_whole_sentences(desk):
    keys = [key for row, col in BALLS for key in (str(row + 1), str(col + 1), "Enter")]
    assert hear(desk, "Enter", *keys).count("Press G for Guess when you are sure.") == 1
    assert hear(desk, "g").startswith("You found them all! That makes ")


def test_the_focus_stays_on_the_board_after_done_and_on_new_game_while_it_deals(tabs, host):
    web = tabs(**DESKTOP).open(host.address)
    web.page.evaluate("seen = []; addEventListener('focusin', ({ target }) => seen.push(target.textContent))")
    press(web, "8", "New Game")
    web.page.wait_for_function(f"{FOCUSED}.startsWith('Edge')")
    assert web.page.evaluate("seen.slice(-3)") == ["8", "Dealing a fair puzzle...", "Edge 32, above column 1"]
    squares = (f"Row {at}" for at in ("1, column 3", "2, column 3", "3, column 3", "3, column 4"))
    press(web, "Extras", "L Game", "New Game", *squares, "Done")
    web.page.wait_for_timeout(300)
    assert web.page.evaluate(FOCUSED).startswith("Row 3, column 4")


def test_quick_keys_move_and_read(desk):
    def after(*keys):
        for key in keys:
            desk.page.keyboard.press(key)
        desk.page.wait_for_timeout(400)
        return desk.page.evaluate(FOCUSED)

    assert [after("3", "5"), after("Home"), after("End")] == [f"Row 3, column {col}" for col in (5, 1, 8)]
    sides = [after(f"Shift+Arrow{way}").partition(", ")[2] for way in ("Up", "Left", "Down", "Right")]
    assert sides == ["above column 8", "left of row 1", "below column 1", "right of row 8"]
    assert hear(desk, "Shift+ArrowLeft", "2", "Enter", "4", "4", "Enter", "Shift+R") == "Row 4, column 4: ball."
    assert hear(desk, "Shift+ArrowLeft", "Shift+C") == "Left of row 2: hit." == hear(desk, "Shift+A")
    assert hear(desk, "Shift+M") == "Left of row 2: hit. Row 4, column 4: ball."
    assert "Home, End: go to the row's ends." in hear(desk, "Shift+K") and desk.ask(MOVES) == [1, 2]


def test_tab_reaches_the_tools_comes_back_to_its_square_and_leaves_the_page(desk):
    def tab(key="Tab"):
        desk.page.keyboard.press(key)
        desk.page.wait_for_timeout(150)
        return desk.page.evaluate(f"words.contains(document.activeElement) && {FOCUSED}")

    hear(desk, "3", "5", "x")
    assert tab("Shift+Tab") == "Rub out" and desk.page.locator(":focus").bounding_box()["width"] > 200
    desk.page.keyboard.press("Enter")
    assert tab() == "Row 3, column 5, hatched as empty" and hear(desk, "Enter").startswith("Cleared.")
    stops = [*takewhile(bool, (tab() for _ in range(40)))]
    assert stops[-1] == "Assist" and len(stops) == len({*stops}) and "Guess" in stops


def test_the_focus_and_the_keys_cursor_follow_each_other(desk):
    button(desk, "Edge 3,").focus()
    hear(desk, "Enter", "ArrowRight", "g")
    assert desk.page.evaluate("document.activeElement.closest('[role=dialog]') !== null")
    hear(desk, "Escape")
    assert desk.ask("[*map(str, scene.round.fired)]") == ["L2"] and desk.page.evaluate(FOCUSED) == "Row 3, column 1"
    assert desk.ask(SHOTS) == 1


def test_what_a_hider_heard_is_gone_when_the_seeker_comes(tabs, host):
    web = tabs(**DESKTOP).open(host.address)
    web.page.evaluate(NOTE_SPEECH)
    press(web, "For Two", "Play", "Ready")
    keys = [key for row, col in BALLS for key in (str(row + 1), str(col + 1), "Enter")]
    assert "Row 7, column 2" in hear(web, *keys, "Shift+M")
    hear(web, "g")
    assert "column" not in hear(web, "Shift+A") + web.page.evaluate("document.getElementById('newton').textContent")


def test_letters_go_to_the_line_wherever_the_focus_was(phone):
    phone.tap("Find", "Keys")
    button(phone, "Paste").focus()
    for key in ("Shift+M", "a", "Shift+R", "k"):
        phone.page.keyboard.press(key)
    assert phone.page.locator("input:focus").input_value().upper() == "MARK" == phone.ask("scene.entry.text").upper()


def test_a_reading_key_wakes_a_newton_that_sleeps(desk):
    press(desk, "Extras", "Power Off")
    button(desk, "Wake").wait_for()
    desk.page.keyboard.press("Shift+M")
    assert not desk.ask("newton.is_asleep")
