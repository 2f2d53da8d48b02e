import pytest

from game.newton.drawing.regions import BOARD
from tests.driver import code_of, port

WAYS = [
    lambda newton: newton.key("ctrl+y"),
    lambda newton: newton.key("ctrl+shift+z"),
    lambda newton: newton.tap("Redo"),
]


@pytest.mark.parametrize("redo", WAYS)
@pytest.mark.parametrize("flags", [("--code", code_of()), ("--game", "sandbox")])
def test_redo_follows_undo(launch, flags, redo):
    newton, boards = launch(*flags), []
    for cell in [(0, 0), (1, 1), (3, 3)]:
        newton.tap(cell)
        boards.append(newton.pixels(BOARD))
    newton.tap("Undo", "Undo")
    for board in boards[1:]:
        redo(newton)
        assert newton.pixels(BOARD) == board
    assert "Redo" not in newton.labels
    newton.key("ctrl+z")
    assert newton.pixels(BOARD) == boards[1]


@pytest.mark.parametrize("move", [(5, 5), port("T0")])
def test_a_new_move_leaves_nothing_to_redo(newton, move):
    newton.tap((0, 0), "Undo", move)
    newton.key("ctrl+y")
    assert "nothing to redo" in newton.words and (0, 0) not in newton.round.balls


def test_a_redone_mark_is_saved(newton, launch):
    newton.tap((0, 0), "Undo", "Redo")
    assert launch().round.balls == {(0, 0)}


def test_the_l_game_redoes_a_turn_with_its_answer(launch):
    newton = launch("--game", "lgame")
    newton.tap("New Game")
    newton.play_l(newton.round.position.moves()[0])
    played = newton.round
    newton.tap("Undo", "Redo")
    assert newton.round == played
