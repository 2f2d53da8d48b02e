"""What a screen reader is given, and can do, against a fake page."""

import pytest

from game.saves.prefs import SOUND
from tests.driver import code_of
from tests.helpers.browser import Unsighted
from tests.helpers.notes import TO_THE_NOTEPAD


@pytest.fixture
def web():
    web = Unsighted()
    web.event("link", code_of())
    return web


def test_squares_are_named_by_number_place_and_marker_and_keep_their_keys(web):
    before = web.named("Edge 32,")
    web.use("Edge 32,", "Row 2, column 3")
    assert web.named("Edge 32,")[::2] == (before.key, "Edge 32, above column 1: out at the left of row 6", before.box)
    assert web.named("Row 2, column 3").text == "Row 2, column 3, ball"
    assert web.caption == ["Above column 1: out at the left of row 6.", "Row 2, column 3: ball."]


def test_tools_do_what_gestures_do_and_a_test_is_told_in_words(web):
    assert (
        web.use("Row 2, column 3", "Test a ray", "Edge 1,") == "Test ray: turns at Row 1, column 2; out above column 2."
    )
    assert web.use("Edge 2,") == "Test ray: runs into Row 2, column 3 (hit)." and not web.round.shots
    web.use("Hatch", "Edge 8,", "Rub out", "Row 8, column 1", "Row 2, column 3")
    assert web.caption[0] == "Hatched as empty: Row 8, columns 2, 3, 4, 5, 6, 7, 8."


def test_a_hints_picture_and_a_lost_game_are_told(web):
    said = web.use("Edge 32,", "Edge 31,", "Edge 30,", "Edge 13,", "Edge 2,", "Assist", "Assist", "More")
    assert said.count("Ray: in ") == len(web.scene.assist_card.assist.shown.overlay.rays) > 0
    web.use("Row 1, column 1", "Give Up")
    said = web.keys("q")
    assert "You gave up. You found 0 of 4 balls." in said and "Row 1, column 1: placed wrongly." in said
    assert "Missed: Row 2, column 3; Column 6, rows 4, 8; Row 7, column 2." in said


def test_a_check_box_is_checked_just_when_its_preference_is_on(web):
    web.use("Extras", "Prefs")
    for is_on in (True, False):
        assert web.prefs[SOUND] is is_on
        assert web.named("Sound").attributes == {"role": "checkbox", "aria-checked": is_on}
        web.use("Sound")


def test_a_row_that_is_out_of_view_can_be_pressed():
    web = Unsighted()
    web.use("Custom", "Balls")
    last = web.labels[-1]
    assert web.named(last).box == [0, 0, 0, 0]
    web.use(last)
    assert web.named("Balls").text == f"Balls: {last}"


def test_a_turn_of_the_l_game_needs_no_gesture():
    web = Unsighted()
    web.use("Extras", "L Game", "New Game")
    assert web.caption[0] == "Black L: Row 1, column 2; Column 3, rows 1, 2, 3."
    web.use(*(f"Row {at}" for at in ("1, column 3", "2, column 3", "3, column 3", "3, column 4")), "Done")
    assert web.round.moves


def test_the_pen_never_waits_for_the_description(web):
    before = web.told and len(web.calls["describe"])
    web.down(point := web.point("Edge 5"))
    web.up(point)
    web.event("tick")
    assert len(web.calls["describe"]) == before and "left of row 5: " in web.named("Edge 5,").text


@pytest.mark.parametrize("name", ["Zo\xeb", "Jean-Luc", "\u82b1\u5b50"])
def test_a_name_comes_from_the_pages_own_line_however_it_was_edited(name):
    web = Unsighted()
    web.use("Names", "Players", "Add a Player")
    for text in ("hanako", "hako", f"h{name}o", name):
        web.event("typed", text, 1, 1)
        assert web.scene.field.entry.text == text and web.told["selection"] == [1, 1]
    web.use("Add")
    assert web.household.members[-1].name == name


def test_return_presses_a_button_that_destroys_once_the_focus_has_been_put_on_it(web):
    web.tap(*TO_THE_NOTEPAD)
    before = len(web.scene.paper.shown())
    web.keys("Enter", "Enter")
    assert len(web.scene.paper.shown()) == before
    note = web.scene.paper.shown()[0].note
    web.event("focus", web.named("Crumple").key)
    web.keys("Enter")
    assert note not in [each.note for each in web.scene.paper.shown()]


def test_a_digit_picks_a_row_again_after_the_focus_has_moved(web):
    web.keys("3")
    web.event("focus", web.named("Row 6, column 6").key)
    web.keys("4")
    assert web.focused == "Row 4, column 6"
