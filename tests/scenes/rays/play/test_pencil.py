import pytest

from game.rules import RICOCHET
from game.rules.moves import Pencil, SquareNote
from game.saves.ray_prefs import TICK_MARKERS
from tests.driver import BALLS, code_of, port


@pytest.fixture
def trying(newton):
    """A ball and a note in ink. In pencil, that ball has moved, and there is another, a note and a shot."""
    newton.tap((1, 2))
    newton.hold((0, 0))
    newton.tap("Pencil", (4, 4), port("T0"))
    newton.drag((1, 2), (2, 2))
    newton.hold((7, 7))
    return newton


def test_discard_brings_back_the_marks_and_leaves_the_shots(trying):
    trying.tap("Discard")
    assert (trying.round.balls, trying.round.marks.notes) == ({(1, 2)}, {(0, 0): SquareNote.EMPTY})
    assert trying.round.shots == 1 and "Keep" not in trying.labels and not trying.scene.sitting.saved.assisted


def test_pencil_looks_unlike_ink_until_it_is_kept(trying):
    def looks():
        return [trying.pixels(trying.square(cell).inflate(-2, -2)) for cell in ((4, 4), (7, 7), (0, 0))]

    ball, note, inked_note = looks()
    trying.tap("Keep")
    kept_ball, kept_note, same_note = looks()
    assert ball != kept_ball and note != kept_note and inked_note == same_note
    assert trying.round.balls == {(2, 2), (4, 4)}


@pytest.mark.parametrize("end", ["Keep", "Discard", "Clear All"])
def test_each_of_its_buttons_is_one_step_for_undo_and_redo(trying, end):
    before = trying.round
    trying.tap(end)
    after = trying.round
    trying.tap("Undo")
    assert (trying.round.marks, trying.round.pencilled) == (before.marks, {(2, 2), (4, 4), (7, 7)})
    trying.tap("Redo")
    assert (trying.round.marks, trying.round.pencilled) == (after.marks, after.pencilled)


def test_the_pencil_survives_a_restart(trying, launch):
    trying.power_off()
    newton = launch()
    assert newton.round.pencilled == {(2, 2), (4, 4), (7, 7)}
    newton.tap("Discard")
    assert newton.round.balls == {(1, 2)}


def test_a_second_tap_puts_an_unused_pencil_down_but_loses_nothing(trying):
    trying.tap("Pencil")
    assert "or discard it" in trying.words and trying.round.pencilled
    trying.tap("Keep", "Pencil", "Pencil")
    assert not trying.round.before_pencil


def test_ticks_and_guess_take_pencilled_balls_as_they_stand(newton):
    newton.prefs.set(TICK_MARKERS, True)
    newton.tap(port("T2"))
    unticked = newton.pixels(port("T2"))
    newton.tap("Pencil", *BALLS)
    assert newton.pixels(port("T2")) != unticked
    newton.tap("Guess")
    assert "You found them all!" in newton.words and not newton.round.pencilled


def test_give_up_offers_to_clear_all_which_undo_takes_back(newton):
    newton.tap((1, 2), port("T0"))
    newton.hold((0, 0))
    marks = newton.round.marks
    newton.tap("Clear All")
    assert not (newton.round.marks.cells or newton.round.is_over)
    newton.tap("Undo")
    assert newton.round.marks == marks


@pytest.mark.parametrize(("rows", "cols"), [(4, 4), (4, 16), (16, 4), (10, 10), (15, 15), (16, 16)])
def test_its_button_covers_no_square_of_any_board(launch, rows, cols):
    newton = launch("--code", code_of([(1, 1)], rows, cols, RICOCHET))
    (button,) = newton.rects_of("Pencil")
    assert button.collidelist(newton.pad.board.area.stops()) < 0 and min(button.size) >= 12
    newton.tap("Pencil", (0, 0))
    assert newton.round.pencilled == {(0, 0)}


def test_a_game_can_still_be_put_back_after_a_look_at_the_pencil(newton):
    newton.tap("Pencil", "Pencil", "Close")
    assert "New Game" in newton.labels and not any(newton.player.latest_results())


def test_a_second_pencil_is_refused_in_words(trying):
    assert not trying.scene.take(Pencil.TAKE_UP)
    assert "Keep what you pencilled, or discard it." in trying.words
