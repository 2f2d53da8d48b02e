"""The browser's host, through the events that the page sends, against a fake page."""

import json

import pygame
import pytest
from pygame import Rect

from game.newton.drawing.glass import PALETTES
from game.newton.host.browser import tab
from game.newton.host.browser.hands import key_name
from game.newton.host.noises import RATE, samples_of
from game.newton.ui.services import Sound
from game.saves.prefs import COLOURS
from tests.driver import BALLS, LANGUAGES, code_of, port
from tests.helpers.browser import ADDRESS, Browser
from tests.helpers.fakes import SWITCH
from tests.helpers.notes import TO_THE_NOTEPAD


def test_a_marker_is_drawn_sounded_and_saved_before_the_lift_returns(web):
    web.down(point := web.point(port("T2")))
    web.up(point)
    assert web.round.shots == Browser(web.storage).round.shots == 1
    assert pygame.image.tobytes(web.shown, "RGB") == pygame.image.tobytes(web.canvas.surface, "RGB")
    assert web.calls["play"][-1] == (samples_of(Sound.HIT).tobytes(), RATE)


def test_the_page_gets_the_chosen_colours(web):
    web.prefs.set(COLOURS, "contrast")
    web.tap(port("T2"))
    assert web.shown.get_at((1, 100)) == (*PALETTES["contrast"][1], 255)


def test_no_frame_is_drawn_while_nothing_changes():
    web = Browser()
    drawn = len(web.calls["draw"])
    web.wait(45)
    assert len(web.calls["draw"]) == drawn and web.event("tick") == tab.IDLE


def test_work_waits_for_the_frame_and_then_has_the_page_to_itself(web):
    steps = []
    web.pad.jobs.start(web, (steps.append(step) for step in range(10_000)))
    assert web.event("down", 1, "touch", 0, 100, 100) == tab.AT_ONCE and not steps
    assert web.event("tick") == tab.AT_ONCE and steps


def test_a_cancelled_touch_fires_nothing(web):
    web.down(point := web.point(port("T2")))
    web.event("cancel", 1)
    web.up(point)
    assert web.round.shots == 0 and not web.pad.press


@pytest.mark.parametrize("palm_lands_first", [True, False])
def test_a_palm_is_ignored_while_a_stylus_is_down(web, palm_lands_first):
    palm, tip = web.point(port("B4")), web.point(BALLS[0])
    landings = [(palm, 1, "touch"), (tip, 2, "pen")]
    for landing in landings if palm_lands_first else reversed(landings):
        web.down(*landing)
    web.up(tip, pointer=2)
    web.up(palm)
    assert web.round.shots == 0 and web.round.marks.cells == (BALLS[0],)
    web.wait(1)
    web.tap(port("B4"))
    assert web.round.shots == 1


@pytest.mark.parametrize("button", [1, 2])
def test_the_right_button_holds_and_the_middle_one_does_nothing(web, button):
    web.down(point := web.point(port("T2")), kind="mouse", button=button)
    assert bool(web.pad.press and web.pad.press.held) == (button == 2)
    web.up(point)
    assert web.round.shots == 0


def test_a_lost_focus_drops_the_pen(web):
    web.down(point := web.point(port("T2")))
    web.event("blur")
    web.up(point)
    assert web.round.shots == 0


def test_a_hidden_tab_stops_the_clock_and_draws_nothing(web):
    web.tap(port("T2"), pause=3)
    web.event("hidden", True)
    seconds, drawn = web.scene.sitting.seconds, len(web.calls["draw"])
    web.wait(30)
    assert (web.scene.sitting.seconds, len(web.calls["draw"]), web.event("tick")) == (seconds, drawn, tab.HIDDEN)
    web.event("hidden", False)
    web.wait(2)
    assert web.scene.sitting.seconds == pytest.approx(seconds + 2)


def test_one_commit_is_out_at_a_time_and_the_moves_made_meanwhile_follow_it(web):
    web.is_slow = True
    web.tap(port("T2"), port("B4"), port("T7"))
    assert len(web.calls["exchange"]) == 1
    web.is_slow = False
    web.event("leaving")
    assert Browser(web.storage).round.shots == 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_power_off_is_sleep_and_a_tap_only_wakes(language):
    web = Browser(locales=["xx", f"{language}-XX"])
    web.event("link", code_of())
    web.tap("Extras", "Power Off")
    assert web.pad.is_on and web.pad.is_asleep and web.pad.banner and web.calls["dress"][-1][2]
    web.tap(port("T2"))
    assert not web.pad.is_asleep and web.round.shots == 0


def test_the_switch_and_its_preference_are_there_only_where_the_case_has_room(web):
    for has_room in (False, True):
        web.event("room", has_room)
        web.tap("Extras", "Prefs")
        assert ("Show the case" in web.labels) == has_room
        web.tap("Close")
        web.down(SWITCH)
        web.up(SWITCH)
        assert web.pad.is_asleep == has_room


def test_full_screen_follows_the_browser_and_never_outlasts_a_reload(web):
    web.tap("Extras", "Full Screen")
    web.event("fullscreen", True)
    assert web.calls["fill_screen"] == [(True,)] and web.shell.settings.fullscreen
    again = Browser(web.storage)
    assert not again.shell.settings.fullscreen and not again.calls["fill_screen"]
    web.event("fullscreen", False)
    assert web.calls["fill_screen"] == [(True,)] and not web.shell.settings.fullscreen


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_refused_full_screen_says_what_to_do(language):
    web = Browser(locales=[language])
    web.tap("Extras", "Full Screen")
    web.event("fullscreen", False, True)
    assert web.pad.banner and not web.shell.settings.fullscreen and not web.canvas.overflows


@pytest.mark.parametrize(
    ("key", "code", "modifiers", "name"),
    [
        ("Q", "KeyA", "shift", "q"),
        ("\u0444", "KeyA", "", "a"),
        ("\u044f", "KeyZ", "ctrl", "ctrl+z"),
        ("Z", "KeyZ", "ctrl shift", "ctrl+shift+z"),
        ("\xe9", "Digit2", "", "2"),
        ("1", "Digit1", "shift", "1"),
        ("+", "Digit1", "shift", "+"),
        ("5", "Numpad5", "", "5"),
        ("Tab", "Tab", "shift", ""),
        ("ArrowUp", "ArrowUp", "shift", "shift+up"),
        ("ArrowLeft", "Numpad4", "", "left"),
        ("r", "KeyR", "ctrl", ""),
        ("Tab", "Tab", "ctrl", ""),
        ("F5", "F5", "", ""),
        ("Shift", "ShiftLeft", "shift", ""),
    ],
)
def test_keys_are_named_as_on_the_desktop_and_the_browser_keeps_its_own(key, code, modifiers, name):
    assert key_name(key, code, "ctrl" in modifiers, "shift" in modifiers) == name


def test_the_key_that_opens_find_is_not_typed_there_even_if_it_repeats(web):
    web.event("keydown", "f", "KeyF", False, False, False)
    web.strike("f", "KeyF", is_repeat=True)
    for key in ("7", "x", "y"):
        web.strike(key)
    web.strike("Backspace", is_repeat=True)
    kept = len(web.calls["keep_key"])
    web.strike("r", "KeyR", has_ctrl=True)
    assert web.scene.entry.text.lower() == "7x" and len(web.calls["keep_key"]) == kept == 6


def test_small_turns_of_the_wheel_add_up(web):
    steps = []
    web.device.controls.scroll = steps.append
    for pixels in (15, 15, 15, -120):
        web.event("wheel", pixels)
    assert steps == [1, -1]


def test_ctrl_v_needs_no_permission_and_the_button_asks(web):
    web.tap("Find", "Paste")
    web.event("pasted", "first")
    assert web.scene.entry.text == "first"
    web.event("paste", "second")
    assert web.scene.entry.text == "second" and len(web.calls["paste"]) == 1


def test_copy_hands_the_page_a_link(web):
    web.tap("Find", "Send", "Copy Code")
    web.event("copied", True)
    assert web.calls["copy"] == [(f"{ADDRESS}#9EGH9-Q7Q64",)] and web.pad.banner == "Copied."


def test_a_warning_names_the_cause_of_the_moment_and_goes_once_all_is_stored(web):
    causes = {"QuotaExceededError": "is full", "UnknownError": "does not answer", "SecurityError": "refuses"}
    for (web.storage.error, words), name in zip(causes.items(), ("T0", "T2", "B4"), strict=True):
        web.tap(port(name), pause=2.5)
        assert [each for each in causes.values() if each in web.words] == [words]
    web.storage.error = ""
    web.wait(2.5)
    assert "Can't save" not in web.words and Browser(web.storage).round.shots == 3


def test_a_connection_that_is_back_at_the_second_try_is_no_news(web):
    web.is_slow = True
    web.tap(port("T2"))
    web.is_slow, _request = False, web.calls["exchange"].pop()
    web.event("exchanged", json.dumps([web.storage.version, [], "InvalidStateError"]))
    assert Browser(web.storage).round.shots == 1 and "Can't save" not in web.words


def test_only_the_player_puts_away_a_warning_that_is_still_true():
    web = Browser()
    web.storage.error = "QuotaExceededError"
    web.tap("3", "Up", Rect(5, 5, 1, 1))
    assert "is full" in web.words
    web.event("link", code_of())
    web.tap(*BALLS, "Guess")
    assert "is full" in web.words
    web.tap("Close", pause=5)
    assert "is full" not in web.words and "You found them all!" in web.words


def test_a_backup_goes_from_a_browser_to_a_desktop_and_on_to_another_browser(web, launch):
    web.tap(port("T2"), "Extras", "Prefs", "Back Up")
    desktop = launch()
    desktop.tray.put_out(*web.calls["download"][0])
    desktop.tap(
        "Extras", "Prefs", "Restore", "Restore", "Close", "Back to Your Game", port("B4"), "Extras", "Prefs", "Back Up"
    )
    other, data = Browser(), list(desktop.tray.files.values())[-1]
    other.tap("Extras", "Prefs", "Restore")
    assert other.calls["pick_file"]
    other.event("file", "any.zip", len(data), memoryview(data))
    other.wait(1)
    other.tap("Restore", pause=1)
    assert Browser(other.storage).round.shots == 2


@pytest.mark.parametrize(("size", "words"), [(10, "can't read that file"), (1 << 30, "at most 256 MiB")])
def test_a_file_that_the_page_did_not_read_is_refused_for_its_cause(web, size, words):
    web.event("file", "any.zip", size, None)
    web.wait(0.2)
    assert words in " ".join(web.words.split())


def test_an_error_is_logged_among_the_saves_and_the_newton_goes_on(web):
    web.event("move", 1)
    assert "something went wrong" in web.words and b"TypeError" in web.storage.files["errors.log"]


def test_the_welcome_note_stays_binned():
    web = Browser()
    web.tap("Close", "Close", "Crumple")
    again = Browser(web.storage)
    assert again.showing == "NotepadScene" and not len(again.player.notebook)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_browser_that_makes_no_promise_is_told_of_once_when_there_is_a_weeks_play(web, language):
    web.tap(*BALLS, "Guess")
    offers = []
    for days in (6, 2, 1):
        web.clock.advance(days * 24 * 3600)
        web = Browser(web.storage, [language], web.clock)
        web.event("no promise", False)
        offers.append(web.showing == "Notice")
        if offers[-1]:
            web.tap(Rect(5, 5, 1, 1), "Home Screen", "Close")
            web.show()
            web.tap("Back Up")
            assert web.calls["download"]
    assert offers == [False, True, False]


@pytest.mark.parametrize(("lasted", "stall", "shots"), [(0.45, 0, 0), (0.05, 0.5, 1), (0.45, 0.5, 0)])
def test_a_press_is_timed_by_its_own_stamps_however_late_they_come(web, lasted, stall, shots):
    point = web.point(port("T2"))
    web.event("down", 1, "touch", 0, *point, 100)
    web.wait(stall)
    web.event("up", 1, *point, 100 + lasted)
    assert web.round.shots == shots


@pytest.mark.parametrize("stylus", ["hovers", "comes near", "has lifted"])
def test_a_palm_beside_a_stylus_that_is_not_down_does_nothing(web, stylus):
    if stylus == "hovers":
        web.event("hover", True)
        web.wait(2)
    elif stylus == "has lifted":
        web.down(tip := web.point(BALLS[0]), 2, "pen")
        web.up(tip, 2)
        web.wait(0.4)
    web.down(palm := web.point(port("B4")))
    if stylus == "comes near":
        web.event("hover", True)
    web.up(palm)
    assert web.round.shots == 0
    web.event("hover", False)
    web.wait(1)
    web.tap(port("B4"))
    assert web.round.shots == 1


@pytest.mark.parametrize(
    "event", [("glass moved",), ("cancel", 1), ("blur",), ("keydown", "e", "KeyE", False, False, False)]
)
def test_a_stroke_stays_as_drawn_whatever_comes_in_the_middle_of_it(web, event):
    web.tap(*TO_THE_NOTEPAD)
    web.down((30, 200))
    web.move((60, 200))
    web.event(*event)
    web.move((90, 230))
    web.up((90, 230))
    (stroke,) = web.player.notebook.note(1, web.clock.now()).strokes
    assert list(stroke[::2]) == ([30, 60, 90] if event[0] == "keydown" else [30, 60])
