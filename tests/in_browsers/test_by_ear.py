"""The site as Orca speaks it, where that is installed."""

import re

import pytest

from game.rules import BLACK_BOX, Setup
from game.rules.grid import Port, cells_of
from game.rules.rays import HIT, REFLECT, Outcome
from game.solver.layouts.census import few_layouts
from game.solver.layouts.squares import Squares
from game.work import finish
from tests.driver import code_of
from tests.in_browsers.orca import orca_with

pytestmark = pytest.mark.parametrize("browser", ["chromium", "firefox-esr"])

SIDES = {"above column": "T", "below column": "B", "left of row": "L", "right of row": "R"}
SIDE_KEYS = {"T": "shift+Up", "B": "shift+Down", "L": "shift+Left", "R": "shift+Right"}
EDGE = rf"({'|'.join(SIDES)}) (\d)"
NINE_SHOTS = ("T0", "T3", "T6", "L1", "L3", "L6", "B3", "R4", "R7")


def port_in(side, number):
    return Port(SIDES[side.lower()], int(number) - 1)


def outcome_in(said):
    if way_out := re.search(f"Out (?:at the )?{EDGE}", said):
        return Outcome(port_in(*way_out.groups()))
    return {"Hit": HIT, "Came back": REFLECT}[re.match("Hit|Came back", said)[0]]


def place(ear, cell, until):
    ear.key(str(cell[0] + 1))
    ear.key(str(cell[1] + 1), f"Row {cell[0] + 1}, column {cell[1] + 1}")
    return ear.key("Return", until)


def test_a_game_of_nine_shots_is_won_from_speech_alone_in_45_keys_and_400_words(browser, host, tmp_path):
    with orca_with(browser, f"{host.address}#{code_of()}", tmp_path) as ear:
        opening, clues = ear.listen("Find 4 balls"), {}
        ear.transcript.clear()
        for port in map(Port.parse, NINE_SHOTS):  # each by the longest way, from its side's key
            ear.key(SIDE_KEYS[port.side])
            ear.key(str(port.index + 1), f"{port.index + 1}")
            clues[port] = outcome_in(ear.key("Return", "Out|Hit|Came back"))
        (layout,) = finish(few_layouts(Setup(BLACK_BOX, 8, 8, 4), clues, Squares(), 2))
        for ball in sorted(layout.balls):
            place(ear, ball, "Ball")
        assert re.match(r"You found them all! .*That makes 3 over par\.", ear.key("g", "Assist would need"))
    heard = [re.search("(8 by 8|Edge 32).*", opening)[0], *(said for _key, said in ear.transcript)]  # less the loading
    keys, words = len(ear.transcript), len(" ".join(heard).split())
    print(f"{keys} keys, {words} words", *heard, sep="\n")
    assert keys <= 45 and words <= 400


def test_a_lesson_is_done_from_speech_alone(browser, host, tmp_path):
    with orca_with(browser, host.address, tmp_path) as ear:
        ear.listen("New here")
        ear.press("Teach Me", "A first game")
        ear.press("Skip", "of 17 done")
        said = ear.press("The simplest way", "Rays turn away")
        while "Well done" not in said:
            if "Press the ball's square" in said:
                assert "Right." in place(ear, the_ball_in(said), "Ball|ball")
            said = ear.key("Page_Down", "The simplest way")


def the_ball_in(said):
    """The one new ball that joins the highlighted markers, on a lesson's board."""
    one, other = (port_in(*each) for each in re.findall(EDGE, said.partition("Highlighted:")[2]))
    known = [(int(row) - 1, int(col) - 1) for row, col in re.findall(r"Row (\d), column (\d): ball", said)]
    setup = Setup(BLACK_BOX, 6, 6, len(known) + 1)
    free = (cell for cell in cells_of(6, 6) if cell not in known)
    (ball,) = (cell for cell in free if BLACK_BOX.fire(setup.layout([*known, cell]), one).exit == other)
    return ball


def test_a_press_through_the_accessibility_interface_counts_once(browser, host, tmp_path):
    with orca_with(browser, f"{host.address}#{code_of()}", tmp_path) as ear:
        ear.listen("Find 4 balls")
        assert "Cleared" not in ear.press("Row 2, column 3", "3 balls to go")
        assert "You gave up" not in ear.press("Give Up", "Press Q for Give Up")
        ear.key("Escape", "Black Box")
        ear.key("shift+m", "Row 2, column 3: ball")
        ear.key("shift+a", "Row 2, column 3: ball")


def test_an_answer_is_heard_though_most_squares_change_at_once(browser, host, tmp_path):
    with orca_with(browser, f"{host.address}#{code_of()}", tmp_path) as ear:
        ear.listen("Find 4 balls")
        for _column in range(7):
            ear.key("x", "Hatched")
            ear.key("Right")
        ear.key("c", "Cleared")
        ear.key("u", "Undone")
        for _time in range(3):
            ear.key("shift+a", "Undone")
