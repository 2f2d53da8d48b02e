"""A phone's own habits, against a fake page."""

from functools import partial

import pygame
import pytest

from game.newton.drawing.glass import PALETTES
from tests.driver import port
from tests.helpers.browser import Browser
from tests.helpers.notes import TO_THE_NOTEPAD

ERASER = 5


def test_back_shuts_a_list_a_slip_help_and_then_the_game():
    web = Browser()
    assert web.calls["keep_history"] == [(0,)]
    web.tap("New Game", "Help", "Extras", "Prefs", "Screen")
    seen = [(web.showing, *web.calls["keep_history"][-1])]
    for _ in range(3):
        web.event("back")
        seen.append((web.showing, *web.calls["keep_history"][-1]))
    assert seen == [("PickList", 4), ("PrefsSlip", 3), ("HelpSheets", 2), ("PlayScene", 1)]
    web.event("back")
    assert web.showing != "PlayScene"


def test_the_screen_stays_on_while_the_clock_runs_for_five_minutes_after_a_touch(web):
    assert not web.calls["keep_awake"]
    web.tap(port("T0"))
    web.clock.advance(295)
    web.frame()
    assert web.calls["keep_awake"] == [(True,)]
    web.wait(6)
    assert web.calls["keep_awake"][1:] == [(False,)]
    web.tap((3, 3), "Help")
    assert web.calls["keep_awake"][2:] == [(True,), (False,)]


def paper_of(web):
    return pygame.transform.average_color(web.shown, (1, 100, 1, 1))[:3]


def test_dark_and_still_follow_the_system_until_prefs_say_otherwise(web):
    web.event("looks", True, True)
    assert paper_of(web) == PALETTES["dark"][1] and web.pad.is_still
    web.tap("Extras", "Prefs", "No animations or flashing", "Screen", "Classic", "Close")
    again = Browser(web.storage)
    again.event("looks", True, True)
    assert paper_of(again) == PALETTES["classic"][1] and not again.pad.is_still
    again.tap("Extras", "Prefs", "Screen", "As the system", "Close")
    assert paper_of(again) == PALETTES["dark"][1]


def draw(web, points, kind="pen", button=0):
    web.down(points[0], kind=kind, button=button)
    for point in points[1:]:
        web.move(point)
    web.up(points[-1])
    web.wait(1)


def strokes(web):
    return [each[0] for each in web.scene.paper.shown()[-1].note.strokes]


def test_an_eraser_rubs_out_marks_and_fires_nothing(web):
    web.tap((0, 0), (0, 3), (5, 5))
    web.hold((0, 1))
    draw(web, [web.point(port("T4"))], button=ERASER)
    draw(web, [web.point(each) for each in (port("L0"), (0, 3))], button=ERASER)
    assert [*web.round.marks.cells] == [(5, 5)] and not web.round.shots
    draw(web, [web.point((5, 5))], button=ERASER)
    assert not web.round.marks.cells


def test_an_eraser_rubs_out_the_ink_that_it_crosses_and_a_letter(web):
    web.tap(*TO_THE_NOTEPAD, "New Note")
    for x in (40, 120):
        draw(web, [(x, 150), (x, 200)])
    draw(web, [(20, 170), (60, 175)], button=ERASER)
    assert strokes(web) == [120]
    web.tap("Undo", "Find")
    web.event("paste", "AB")
    draw(web, [web.scene.field.boxes.boxes[0].center], button=ERASER)
    assert web.scene.entry.text == "B"


def test_an_eraser_takes_back_an_l():
    web = Browser()
    web.tap("Extras", "L Game", "New Game", (0, 2), (1, 2))
    draw(web, [web.point((1, 2))], button=ERASER)
    assert not web.scene.turn.chosen


def test_once_a_stylus_is_used_fingers_tap_but_do_not_ink_until_prefs_say_so(web):
    web.tap("Extras", "Prefs")
    assert "Fingers ink, as the stylus does" not in web.labels
    web.tap("Close", *TO_THE_NOTEPAD, "New Note")
    for x, kind in ((40, "touch"), (60, "pen"), (80, "touch")):
        draw(web, [(x, 150), (x, 200)], kind)
    assert strokes(web) == [40, 60] and "stylus" in web.pad.banner
    web.tap("Extras", "Prefs", "Fingers ink, as the stylus does", "Close")
    for x, kind in ((100, "pen"), (120, "touch")):
        draw(web, [(x, 150), (x, 200)], kind)
    assert strokes(web) == [40, 60, 100, 120]


@pytest.mark.parametrize("browser_takes_it", [True, False])
@pytest.mark.parametrize("on_paper", [True, False])
def test_a_pinch_fires_and_inks_nothing(web, on_paper, browser_takes_it):
    if on_paper:
        web.tap(*TO_THE_NOTEPAD, "New Note")
    (x, y), saved = web.point(port("T2")) if not on_paper else (80, 100), web.storage.bodies
    web.down((x, y), pointer=1)
    web.down((x + 50, y), pointer=2)
    web.move((x, y + 60), pointer=1)
    if browser_takes_it:
        web.event("cancel", 1)
    else:
        web.move((x + 50, y + 60), pointer=2)
    web.up((x, y + 60), pointer=1)
    web.up((x + 50, y if browser_takes_it else y + 60), pointer=2)
    web.wait(1)
    assert web.storage.bodies == saved


def test_a_chore_waits_for_a_quiet_moment(web):
    done = []
    web.tap((1, 1))
    web.tab.chores += [partial(done.append, number) for number in range(2)]
    web.down((100, 100))
    web.wait(3)
    web.up((100, 100))
    web.wait(1)
    assert not done
    web.wait(1)
    assert done == [0, 1]


@pytest.mark.parametrize(
    ("way", "target", "buzzes"),
    [
        (["New Game"], "Edge 5", 1),
        (["New Game"], "Help", 0),
        (["Extras"], "Prefs", 1),
        (["Extras", "L Game", "New Game"], "Row 1, column 2", 0),
    ],
)
def test_the_device_vibrates_once_for_a_hold_that_is_more_than_a_slow_tap(way, target, buzzes):
    web = Browser()
    web.tap(*way)
    web.press(target)
    web.wait(1)
    assert len(web.calls["vibrate"]) == buzzes
