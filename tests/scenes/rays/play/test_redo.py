import pytest

from game.newton.drawing.glass import BOARD
from game.rules import BLACK_BOX, RICOCHET
from tests.driver import LANGUAGES, code_of, port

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


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", [BLACK_BOX, RICOCHET])
def test_undo_straight_after_a_shot_says_what_a_second_one_would_do(launch, rules, language):
    newton = launch("--language", language, "--code", code_of(rules=rules))
    newton.hold((5, 5))
    newton.tap((3, 3), port("T0"))
    ball, marks = newton.pixels((3, 3)), newton.round.marks
    newton.tap("Undo")
    assert newton.round.marks == marks and newton.pixels((3, 3)) != ball
    assert newton.scene.board.line == newton.scene.style.words.shot_stays()
    newton.tap("Undo", port("T2"), "Undo")
    assert not newton.round.balls and newton.scene.board.line == newton.scene.style.words.shot_stays_mark()
    newton.tap("Undo")
    assert not newton.round.marks.notes and newton.round.shots == 2
