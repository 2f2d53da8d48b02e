"""A phone's own habits."""

import pytest
from pygame import Rect

from game.newton.drawing.glass import PALETTES
from tests.driver import BALLS, code_of
from tests.helpers.notes import TO_THE_NOTEPAD
from tests.in_browsers.looking import DESKTOP, SHOTS, pixels

CORNER = "[...glass.getContext('2d').getImageData(1, 100, 1, 1).data].slice(0, 3)"
SHARE_SHEET = "navigator.share = async (what) => { window.shared = what; }; navigator.canShare = () => true;"
NOTE_ENTRIES = """{
    const push = history.pushState.bind(history);
    window.entriesAt = [];
    history.pushState = (...values) => (entriesAt.push(window.event?.type), push(...values));
}"""
NO_CLIPBOARD = "delete Navigator.prototype.clipboard"
PASTE = """([type, text]) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(type, text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def travel(web, steps):
    web.page.evaluate("steps => history.go(steps)", steps)
    web.page.wait_for_timeout(400)


def test_back_closes_one_thing_at_a_time_and_only_then_leaves(tabs, host):
    phone = tabs().open(host.address)
    phone.tap("Help", "Extras", "Prefs", "Screen")
    for scene in ("PrefsSlip", "HelpSheets", "RayHome"):
        travel(phone, -1)
        assert phone.showing == scene
    phone.tap("Help", "Close")
    travel(phone, 1)
    assert phone.showing == "RayHome"
    phone.page.go_back()
    assert phone.page.url == "about:blank"


@pytest.mark.parametrize("is_resumed", [False, True])
def test_back_from_a_linked_or_resumed_game_has_an_entry_that_was_made_at_the_first_touch(tabs, host, at, is_resumed):
    if is_resumed:
        tabs().open(f"{host.address}#{code_of()}").tap(at("T2"))
    phone = tabs(restart=is_resumed)
    phone.page.add_init_script(NOTE_ENTRIES)
    phone.open(host.address if is_resumed else f"{host.address}#{code_of()}")
    assert phone.showing == "PlayScene" and phone.page.evaluate("entriesAt") == []
    phone.tap(at("T0"))
    assert phone.page.evaluate("entriesAt") == ["pointerup"]
    travel(phone, -1)
    assert phone.showing == "RayHome"


def test_neither_a_reload_nor_forward_deals_a_links_puzzle_afresh(phone, host, at):
    phone.page.evaluate("code => (location.hash = code)", code_of(BALLS[:3]))
    phone.tap(at("T0"), "Give Up", "Give Up")
    for steps in (-1, 1):
        travel(phone, steps)
    phone.page.reload()
    games = "device.system._player.shown"
    assert phone.ready().page.url == host.address
    assert not phone.ask(f"(each := {games}) and each.round.setup.balls == 3 and not each.round.is_over")


def test_share_opens_the_share_sheet_with_a_link_a_result_or_a_backup(tabs, host, at):
    phone = tabs()
    phone.page.add_init_script(SHARE_SHEET)
    phone.open(f"{host.address}#{code_of()}").tap("Send", "Share")
    assert phone.page.evaluate("shared") == {"url": f"{host.address}#9EGH9-Q7Q64"}
    phone.tap(at("T0"), *map(at, BALLS), "Guess", "Send", "Share", "Skip")
    assert phone.page.evaluate("shared.text").startswith("Black Box: 5 under par")
    phone.tap("Extras", "Prefs", "Back Up")
    assert "Share" not in phone.words  # Chromium would refuse a zip
    phone.page.evaluate("delete Navigator.prototype.userAgentData")  # as in other browsers
    phone.tap("Close", "Back Up", "Share")
    assert phone.page.evaluate("shared.files[0].name").endswith(".zip")


def test_without_a_clipboard_the_text_is_shown_selected_and_can_be_pasted_into_a_box(tabs, host):
    phone, link = tabs(), f"{host.address}#9EGH9-Q7Q64"
    phone.page.add_init_script(NO_CLIPBOARD)
    phone.open(link).tap("Send", "Copy Code")
    selected = "({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd)"
    assert phone.page.locator("textarea:focus").evaluate(selected) == link
    phone.tap("Close", "Find", "Paste")
    phone.page.locator("textarea:focus").wait_for()
    phone.page.keyboard.insert_text(link)
    assert phone.ask("scene.entry.text") == "9EGH9-Q7Q64"


def test_a_link_with_no_plain_text_is_pasted_by_key_or_by_button(phone, host):
    link = f"{host.address}#9EGH9-Q7Q64"
    phone.tap("Find")
    phone.page.evaluate(PASTE, ["text/uri-list", link])
    assert phone.ask("scene.entry.text") == "9EGH9-Q7Q64"
    item = "{ types: ['text/uri-list'], getType: async () => new Blob([link]) }"
    phone.page.evaluate(f"link => {{ navigator.clipboard.read = async () => [{item}]; }}", link)
    phone.tap("Clear", "Paste")
    assert phone.ask("scene.entry.text") == "9EGH9-Q7Q64"


@pytest.mark.parametrize("options", [{}, DESKTOP | {"has_touch": False}], ids=["phone", "desktop"])
def test_names_in_any_script_are_typed_on_the_devices_own_keyboard(tabs, host, options):
    web = tabs(**options).open(host.address)
    for label in ("Names", "Players", "Add a Player"):
        web.page.mouse.click(*web.point(label))
        web.page.wait_for_timeout(400)
    line = web.page.locator("input:focus").bounding_box()
    assert line["y"] + line["height"] < web.page.viewport_size["height"] / 3
    assert web.ask("scene.field.shows_keys") == (not options)  # a phone has no boxes to write in
    web.page.keyboard.type("Zoë\nJeanLuc")
    for key in ("ArrowLeft",) * 3 + ("-", "Enter"):
        web.page.keyboard.press(key)
    web._input.send("Input.imeSetComposition", {"text": "はなこ", "selectionStart": 3, "selectionEnd": 3})
    web.page.keyboard.insert_text("花子")
    web.page.keyboard.press("Enter")
    assert web.ask("[each.name for each in scene._household.members[1:]]") == ["Zoë", "Jean-Luc", "花子"]


def test_a_name_is_written_on_a_phone_if_the_player_asks_or_has_used_a_stylus(phone):
    phone.tap("Names", "Players", "Add a Player", "Write")
    assert "Write a capital" in phone.words and not phone.page.locator("input:focus").count()
    for kind in ("Pressed", "Released"):
        phone.stylus(kind, (120, 30))
    phone.page.wait_for_timeout(800)  # or a touch is taken for a palm
    phone.tap("Close", "Add a Player")
    assert "Write a capital" in phone.words and not phone.page.locator("input:focus").count()


def test_a_signed_result_from_the_keyboards_clipboard_key_is_taken_as_if_pasted(phone):
    phone.tap("Find", "Keys")
    phone.page.keyboard.insert_text("Black Box: Par.\n\u2b1c\u2b1b\nX00H9-YHV3F [1/5/120/60/0] \xabZo\xeb\xbb")
    phone.until("scene.field.message")
    assert (
        "That is a friend's result." in phone.words
        and phone.page.locator("#words input").input_value() == "X00H9-YHV3F"
    )
    phone.tap("Open")
    assert "Zo\xeb dares you:" in phone.words


def test_two_fingers_zoom_and_fire_nothing_and_then_one_still_plays(phone, at):
    phone.touch("Start", at("L3"), (110, 120))
    fingers = [phone.point(at("L3")), phone.point((110, 120))]
    for step in range(1, 12):
        points = [{"x": x + 12 * step * number, "y": y, "id": number} for number, (x, y) in enumerate(fingers)]
        phone._input.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": points})
    phone.touch("End")
    phone.page.wait_for_timeout(500)
    assert phone.page.evaluate("visualViewport.scale") > 1.4 and not phone.ask("len(scene.round.moves)")
    phone.tap(at((3, 3)))
    assert phone.ask("[*scene.round.balls]") == [[3, 3]]


def test_an_eraser_rubs_out_and_after_a_stylus_a_finger_does_not_ink(phone, at):
    phone.tap(at((3, 3)))
    x, y = phone.point(at((3, 3)))
    for kind, buttons in (("pointerdown", 32), ("pointerup", 0)):
        eraser = {"pointerType": "pen", "pointerId": 9, "button": 5, "buttons": buttons, "clientX": x, "clientY": y}
        phone.page.locator("#glass").dispatch_event(kind, eraser)
    assert phone.ask("[len(scene.round.balls), len(scene.round.moves)]") == [0, 2]
    phone.page.wait_for_timeout(900)
    phone.tap(*TO_THE_NOTEPAD, "New Note")
    phone.stroke([(60, 160), (90, 190)])
    assert not phone.ask("len(scene.paper.shown()[-1].note.strokes)")


def test_dark_mode_and_reduced_motion_are_followed_from_the_start_and_as_they_change(tabs, host):
    phone = tabs(color_scheme="dark", reduced_motion="reduce").open(host.address)
    assert phone.page.evaluate(CORNER) == [*PALETTES["dark"][1]] and phone.ask("newton.is_still")
    phone.page.emulate_media(color_scheme="light", reduced_motion="no-preference")
    phone.until("not newton.is_still")
    assert phone.page.evaluate(CORNER) == [*PALETTES["classic"][1]]


def test_the_screen_is_kept_on_while_the_clock_runs(phone, at):
    lock = "{ released: false, async release() { this.released = true; } }"
    phone.page.evaluate(
        f"() => {{ locks = []; navigator.wakeLock.request = async () => locks[locks.push({lock}) - 1]; }}"
    )
    phone.tap(at("T0"), at("T2"))
    assert phone.page.evaluate("locks.map((lock) => lock.released)") == [False] and phone.ask(SHOTS) == 2
    phone.tap("Help")
    assert phone.page.evaluate("locks.map((lock) => lock.released)") == [True]


def test_the_download_link_and_the_file_input_are_in_the_page(phone):
    phone.page.evaluate("addEventListener('click', ({ target }) => (window.clicked ??= []).push(target.localName))")
    phone.tap("Extras", "Prefs", "Back Up", "Close")
    with phone.page.expect_file_chooser():
        phone.tap("Restore")
    assert phone.page.evaluate("clicked") == ["a", "input"]


def hold(phone, target):
    phone.touch("Start", target)
    phone.until("newton.press.held")
    phone.touch("End")
    phone.page.wait_for_timeout(400)


def test_a_hold_on_a_list_reads_it_and_a_slow_press_on_a_button_presses_it(phone):
    phone.tap("Extras", "Prefs", "Language")
    hold(phone, "Fran\xe7ais")
    assert phone.showing == "LargeType" and "[Fran\xe7ais]" in phone.words
    hold(phone, "Close")
    assert phone.showing == "PickList" and phone.page.evaluate("document.documentElement.lang") == "en"


def test_in_dark_mode_the_black_l_is_solid_black_on_a_lighter_board(tabs, host):
    phone = tabs(color_scheme="dark").open(host.address)
    phone.tap("Extras", "L Game", "New Game")
    black, free = (Rect(phone.ask(f"[*scene.board.rect({cell})]")).inflate(-10, -10) for cell in ((1, 2), (1, 3)))
    assert pixels(phone, black) == bytes(PALETTES["dark"][1]) * black.w * black.h
    assert pixels(phone, free).count(bytes(PALETTES["dark"][0])) > free.w * free.h / 5


def test_one_short_vibration_tells_that_a_hold_has_taken_unless_the_sound_is_off(phone, at):
    phone.page.evaluate("() => { buzzes = []; navigator.vibrate = (length) => buzzes.push(length); }")
    phone.tap(at("T0"))
    phone.touch("Start", at((3, 3)))
    assert phone.page.wait_for_function("buzzes.length") and phone.ask("len(scene.round.moves)") == 1  # before the lift
    phone.touch("End")
    hold(phone, "Extras")  # which is only a slow press
    phone.tap("Prefs", "Sound", "Close")
    hold(phone, at((4, 4)))
    assert phone.page.evaluate("buzzes") == [15] and phone.ask("len(scene.round.marks.notes)") == 2
