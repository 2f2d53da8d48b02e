import pytest

from game.player.notebook import SHAPES_PER_CHARACTER, Hand
from game.rules.short_code import grouped
from tests.helpers.strokes import neatly, zigzag

CODE = "9EGH9Q7Q64"


@pytest.fixture
def find(launch):
    newton = launch()
    newton.tap("Find")
    return newton


def box(newton, number):
    return newton.scene.field.boxes.boxes[number]


def test_a_written_code_opens_only_when_asked(find):
    find.write(CODE)
    find.wait(5)
    assert find.scene.entry.text == grouped(CODE) and "That is a puzzle" in find.words
    find.tap("Open")
    assert find.round.puzzle.code == CODE and not Hand(find.prefs).samples


def test_a_misread_character_mends_itself_and_is_learnt_once_agreed(find):
    find.write("9E6H9Q7Q64")
    assert find.scene.entry.text == grouped(CODE) and "G for 6" in find.words and not Hand(find.prefs).samples
    find.tap("Open")
    assert find.round.puzzle.code == CODE and [each for each, _ in Hand(find.prefs).samples] == ["G"]


def test_ink_waits_for_the_pen_to_rest_and_a_slow_stroke_still_joins(find):
    bar, stem = neatly("T", box(find, 0))
    find.stroke(stem)
    find.wait(0.3)
    assert find.scene.entry.text == ""
    find.wait(1)
    assert find.scene.entry.text == "1"
    find.stroke(bar)
    find.wait(4)
    assert find.scene.entry.text == "T"
    find.write("3")
    assert find.scene.entry.text == "3"


@pytest.mark.parametrize("is_dot", [True, False])
def test_a_dot_or_a_scribble_is_not_guessed_at(find, is_dot):
    find.stroke([box(find, 0).center] if is_dot else zigzag(box(find, 0).inflate(-6, -6), 10))
    find.wait(0.6)
    assert "couldn't read that" in find.words and find.scene.entry.text == ""
    find.write("7")
    assert find.scene.entry.text == "7"


def test_a_scrub_rubs_a_letter_out_and_the_keys_go_on_from_there(find):
    find.write("ABC")
    find.stroke(zigzag(box(find, 1).inflate(-6, -6)))
    find.tap("Keys", "7", "Write")
    assert find.scene.entry.text == "AC7" and find.scene.field.boxes.text == "AC7"


def test_a_correction_is_remembered_for_that_player_until_it_is_forgotten(find, launch):
    def reading(*flags):
        newton = launch(*flags)
        newton.tap("Find")
        newton.write("S")
        return newton.scene.entry.text

    find.write("S")
    find.tap(box(find, 0), "5")
    assert (find.scene.entry.text, reading(), reading("--player", "Other")) == ("5", "5", "S")
    launch("--player", "player 1").tap("Extras", "Prefs", "Forget My Writing")
    assert reading() == "S"


def test_only_the_latest_shapes_of_a_character_are_kept(find):
    inks = [(((0, 0), (size, 30)),) for size in range(6)]
    for ink in inks:
        Hand(find.prefs).learn(("1", ink))
    Hand(find.prefs).learn(("7", inks[-1]))
    assert Hand(find.prefs).samples == [*(("1", ink) for ink in inks[-SHAPES_PER_CHARACTER:-1]), ("7", inks[-1])]


def test_a_letter_written_over_another_takes_its_place(find):
    find.write("A")
    find.write("0")
    assert find.scene.entry.text == "0"
