"""The site without sight."""

from functools import partial

from axe_playwright_python.sync_playwright import Axe

from tests.helpers.browser import outline_of
from tests.helpers.storage import Storage
from tests.in_browsers.looking import DESKTOP, SHOTS
from tests.tour import WALKS

FOCUSED = "document.activeElement.textContent"


def press(web, name, role="button"):
    """As a screen reader does: with the focus and a click, and no pointer."""
    web.page.get_by_role(role, name=name).last.evaluate("(element) => (element.focus(), element.click())")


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


def test_the_focus_stays_on_a_square_goes_to_a_slip_and_comes_back(phone):
    press(phone, "Edge 32, above column 1")
    assert phone.page.evaluate(FOCUSED) == "Edge 32, above column 1: out at edge 6" and phone.ask(SHOTS) == 1
    assert "matching marker" in phone.page.get_by_role("status").last.inner_text()
    assert phone.page.get_by_role("grid").get_by_role("row").count() == 10
    press(phone, "Guess")
    assert phone.page.evaluate("document.activeElement.closest('[role=dialog]').ariaLabel").startswith(
        "You have placed"
    )
    press(phone, "Close")
    assert phone.page.evaluate(FOCUSED) == "Guess"


def test_a_press_counts_once_whether_or_not_it_comes_as_a_pointer_too(tabs, host, phone):
    square = phone.page.get_by_role("button", name="Row 2, column 3")
    phone.page.mouse.click(*phone.point("Row 2, column 3"))
    phone.until("scene.round.moves")  # input waits while the page looks for other tabs' changes
    phone.page.wait_for_timeout(400)
    assert phone.ask("[len(scene.round.balls), len(scene.round.moves)]") == [1, 1]
    for kind in ("pointerdown", "pointerup", "click"):  # with no place
        square.dispatch_event(kind)
    assert phone.ask("[len(scene.round.balls), len(scene.round.moves)]") == [0, 2]


def test_the_focus_and_the_keys_cursor_follow_each_other(tabs, host, at):
    web = tabs(**DESKTOP).open(host.address)
    press(web, "New Game")
    web.page.get_by_role("button", name="Edge 3,").focus()
    web.page.keyboard.press("Enter")
    web.page.keyboard.press("ArrowRight")
    web.page.wait_for_timeout(400)
    assert web.ask("[*map(str, scene.round.fired)]") == ["L2"] and web.page.evaluate(FOCUSED) == "Row 3, column 1"
