import pytest
from pygame import Rect

from game.player import notebook
from game.saves.notes import MOST_POINTS
from tests.driver import port
from tests.helpers.fakes import SWITCH
from tests.helpers.notes import ACROSS, HIGH, LOW, TO_THE_NOTEPAD, strokes
from tests.helpers.strokes import neatly, zigzag

PAPER = Rect(0, 0, 240, 314)


@pytest.fixture
def pad(launch):
    return launch("--game", "notepad")


def test_closing_an_app_lands_on_the_notepad_and_stays_there(newton):
    newton.tap("Close", "Close")
    assert newton.showing == "Extras" and "Extras, below" in newton.words
    newton.tap("Close")
    assert newton.showing == "NotepadScene"


def test_ink_and_dots_are_there_after_a_kill(pad, launch):
    blank = pad.pixels(PAPER)
    pad.stroke(HIGH)
    pad.stroke([(100, 200)])
    inked, again = pad.pixels(PAPER), launch()
    again.tap("Up")
    assert again.pixels(PAPER) == inked != blank and strokes(again) == [0, 2]


def test_a_line_across_starts_a_note_and_moves_no_ink(pad):
    pad.stroke(HIGH)
    pad.stroke(LOW)
    low = pad.pixels(Rect(20, 258, 80, 14))
    pad.stroke(ACROSS)
    assert strokes(pad) == [0, 1, 1] and pad.pixels(Rect(20, 258, 80, 14)) == low
    pad.stroke([(8, 175), (232, 175)])
    assert strokes(pad) == [0, 1, 0, 1]
    pad.tap("Undo", "Undo")
    assert strokes(pad) == [0, 2]


def test_a_scrub_takes_only_what_is_under_it_and_undo_brings_it_back(pad):
    pad.stroke(HIGH)
    pad.stroke(LOW)
    before = pad.pixels(PAPER)
    pad.stroke(zigzag(Rect(28, 145, 66, 20)))
    assert strokes(pad) == [0, 1] and pad.pad.effects
    pad.wait(1)
    pad.tap("Undo")
    assert pad.pixels(PAPER) == before
    pad.key("ctrl+y")
    assert strokes(pad) == [0, 1]


def test_writing_close_together_rubs_nothing_out(pad):
    boxes = [Rect(10 + 22 * place, 140, 22, 34) for place in range(9)]
    pad.write("BMWMW8RNB", boxes)
    assert strokes(pad) == [0, sum(len(neatly(each, boxes[0])) for each in "BMWMW8RNB")]


def test_a_crumpled_note_comes_back_by_undo_and_the_welcome_stays_gone(pad, launch):
    pad.stroke(HIGH)
    pad.tap("Crumple", "Crumple")
    assert strokes(pad) == []
    pad.tap("Undo")
    assert strokes(launch()) == [1]


def test_the_overview_leads_to_a_note_and_reads_only_its_page(pad, launch, monkeypatch):
    for number in range(40):
        pad.tap("New Note", pause=0)
        pad.stroke([*HIGH, (100 + number, 150)])
    read, decode = [], notebook.decode_note
    monkeypatch.setattr(notebook, "decode_note", lambda data: read.append(data) or decode(data))
    newton = launch("--game", "blackbox")
    assert not read
    newton.tap("Close", "Close", "Overview", "Previous page")
    newton.tap(newton.buttons[1].rect)
    assert newton.player.notebook.top == 25 and len(read) == 17


def test_a_full_note_or_notepad_says_so_and_drops_nothing(pad, monkeypatch):
    monkeypatch.setattr(notebook, "MOST_NOTES", 2)
    pad.stroke([(20 + n % 200, 150 + n // 200) for n in range(MOST_POINTS - 1)])
    pad.stroke(LOW)
    assert "This note is full" in pad.words
    pad.stroke(ACROSS)
    assert "Notepad is full" in pad.words
    pad.tap("New Note")
    pad.stroke(HIGH)
    assert "Notepad is full" in pad.words and strokes(pad) == [0, 1]


def test_it_lies_under_a_games_home_and_the_clock_stands_meanwhile(newton):
    newton.tap(port("T0"))
    sitting = newton.scene.sitting
    assert "Notepad" not in newton.labels
    newton.tap(*TO_THE_NOTEPAD)
    seconds = sitting.seconds
    newton.stroke(HIGH)
    newton.wait(30)
    newton.tap("Extras", "Black Box", pause=0)
    assert newton.round.shots == 1 and newton.scene.sitting.seconds == seconds and strokes(newton) == [0, 1]


def slide_switch(newton, seconds=0.1):
    newton.down(SWITCH)
    newton.wait(seconds)
    newton.up(SWITCH)
    newton.settle()


def test_the_switch_blanks_the_screen_and_stops_the_clock(newton):
    newton.tap(port("T0"))
    slide_switch(newton)
    seconds = newton.scene.sitting.seconds
    newton.tap(port("T3"), "Names", pause=20)
    assert len(set(newton.pixels(Rect(0, 0, 240, 336)))) == 3  # the paper's red, green and blue
    assert (newton.scene.sitting.seconds, newton.round.shots) == (seconds, 1)
    slide_switch(newton)
    slide_switch(newton, seconds=5)  # a thumb that holds the case
    newton.tap(port("T3"))
    assert newton.round.shots == 2 and newton.scene.sitting.seconds > seconds


def test_a_grid_is_a_drawing_and_belongs_to_the_note_that_has_most_of_it(pad):
    pad.stroke([(30, 100), (30, 300)])
    pad.stroke(ACROSS)
    assert strokes(pad) == [0, 2]


def test_it_opens_on_the_last_note_with_ink(pad, launch):
    pad.stroke(HIGH)
    pad.stroke(ACROSS)
    assert strokes(pad) == [0, 1, 0] and launch().player.notebook.top == 1


def test_new_ink_leaves_nothing_to_redo(pad):
    pad.stroke(HIGH)
    pad.tap("Undo")
    pad.stroke(LOW)
    before = pad.pixels(PAPER.move(0, 20).clip(PAPER))
    pad.key("ctrl+y")
    assert pad.pixels(PAPER.move(0, 20).clip(PAPER)) == before and "nothing to redo" in pad.words
