import random

import pytest

from game.newton.drawing.regions import BOARD
from game.rules.lgame import cells_in, mask_of
from game.rules.lround import BLACK, STRIPED
from game.saves.l_game import L_CODEC
from game.solver.lplay import best_moves, safe_moves
from game.solver.ltable import solved
from scenes.lgame import program
from tests.strokes import shaky

NEW_L = [(0, 2), (1, 2), (2, 2), (2, 3)]


@pytest.fixture(autouse=True)
def _solve_once(monkeypatch):
    def solve():
        yield
        return solved()

    monkeypatch.setattr(program, "solve", solve)


@pytest.fixture
def against(launch):
    def start(opponent, *more):
        newton = launch("--game", "lgame")
        newton.tap("Against", opponent, *more, "New Game")
        return newton

    return start


def play_best(newton, most=40):
    while not newton.round.is_over and len(newton.round.moves) < most:
        newton.play_l(best_moves(solved(), newton.round.position)[0])


def test_any_l_can_be_drawn_by_a_shaky_hand_from_either_end(against):
    newton, rng = against("Another person"), random.Random(1)
    for piece in newton.round.position.places() * 6:
        cells = cells_in(piece)
        end = rng.choice([a for a in cells if sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for b in cells) == 1])
        cells.sort(key=lambda cell, end=end: abs(cell[0] - end[0]) + abs(cell[1] - end[1]))
        corners = [(x + rng.randint(-12, 12), y + rng.randint(-12, 12)) for x, y in map(newton.point, cells)]
        newton.stroke(shaky(rng, corners, step=rng.choice([3, 30])), rng.choice([0.15, 2]))
        assert newton.scene.turn.chosen == piece


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ([(0, 3), (2, 3)], "not an L"),
        ([(1, 0), (1, 2), (0, 2)], "another piece"),
        ([(0, 1), (0, 2), (2, 2)], "not moved"),
    ],
)
def test_an_illegal_l_is_refused_with_the_reason_and_nothing_changes(against, path, reason):
    newton = against("Beginner")
    before = newton.pixels(BOARD)
    newton.drag(*path)
    assert reason in newton.words and newton.pixels(BOARD) == before and "Done" not in newton.labels


def test_a_second_tap_lets_a_square_go(against):
    newton = against("Beginner")
    newton.tap((0, 3), *NEW_L[:2], (0, 3), *NEW_L[2:])
    assert newton.scene.turn.move.piece == mask_of(NEW_L)


def test_one_disc_moves_and_drawing_again_puts_it_back(against):
    newton = against("Another person")
    turn = newton.scene.turn
    newton.tap(*NEW_L)
    newton.drag((0, 0), (3, 0))
    assert cells_in(turn.discs) == [(3, 0), (3, 3)]
    newton.tap((3, 3), (0, 3))
    assert cells_in(turn.discs) == [(0, 0), (0, 3)]
    newton.drag((0, 1), (0, 3), (1, 3))
    assert cells_in(turn.discs) == [(0, 0), (3, 3)]
    newton.tap("Done")
    assert newton.round.side == STRIPED and "Striped to move" in newton.words


def test_the_computer_can_start_and_its_move_is_shown_step_by_step(against):
    newton = against("Sharp", "First move", "The Newton")
    assert len(newton.round.moves) == 1
    newton.tap(*cells_in(safe_moves(solved(), newton.round.position)[0].piece))
    newton.tap("Done", pause=0.01)
    frames = {newton.wait(0.14) or newton.pixels(BOARD) for _ in range(9)}
    assert len(newton.round.moves) == 3 and len(frames) >= 4


def test_undo_takes_back_the_half_turn_and_then_the_whole_one(against):
    newton = against("Perfect")
    newton.tap(*NEW_L, "Undo")
    assert not newton.scene.turn.chosen
    newton.tap(*NEW_L, "Done", "Undo")
    assert not newton.round.moves


def test_beating_the_beginner_goes_on_the_record(against):
    newton = against("Beginner")
    play_best(newton)
    assert "You win!" in newton.words and "1 won, 0 drawn, 0 lost" in newton.words


def test_perfect_play_ends_with_the_draw_button(against):
    newton = against("Perfect")
    while "Draw" not in newton.labels:
        newton.play_l(safe_moves(solved(), newton.round.position)[0])
    newton.tap("Draw", "Draw")
    assert "0 won, 1 drawn, 0 lost" in newton.words


def test_review_marks_the_move_that_threw_it_away(against):
    newton = against("Perfect")
    newton.play_l(safe_moves(solved(), newton.round.position)[0])
    position = newton.round.position
    newton.play_l(next(move for move in position.moves() if move not in safe_moves(solved(), position)))
    play_best(newton)
    assert "The Newton wins." in newton.words
    newton.tap("Review")
    assert "You threw it away at move 2." in newton.words
    newton.tap("The Mistake", "right")
    assert newton.scene.pages[newton.scene.page].move in safe_moves(solved(), position)


def test_assist_tells_the_verdict_then_the_safe_moves_then_a_best_one(against):
    newton = against("Perfect")
    newton.tap("Assist", "Assist")
    assert "a draw" in newton.words
    newton.tap("More")
    assert "36 of 65" in newton.words and not newton.scene.turn.move
    newton.tap("More")
    assert newton.scene.turn.move in safe_moves(solved(), newton.round.position)


@pytest.mark.parametrize("goal", range(1, 6))
def test_a_puzzle_is_won_in_its_moves_and_stays_solved(launch, goal):
    newton = launch("--game", "lgame")
    newton.tap("Puzzles")
    newton.tap(newton.scene.controls()[10 * (goal - 1)].rect)
    play_best(newton)
    assert "Solved!" in newton.words and (newton.round.winner, len(newton.round.moves)) == (BLACK, 2 * goal - 1)
    newton.power_off()
    newton = launch()
    newton.tap("Puzzles")
    assert [place for place, control in enumerate(newton.scene.controls()[:50]) if control.chosen] == [10 * (goal - 1)]


def test_a_question_goes_when_the_computer_wins_behind_it(against):
    newton = against("Perfect")
    while not newton.player.current(L_CODEC).round.is_over:
        newton.scene.turn.set_up(
            min(newton.round.position.moves(), key=lambda move: solved().after(newton.round.position, move).rank)
        )
        newton.tap("Done", "Assist", pause=0)
        newton.wait(2)
        if newton.showing == "Question":
            assert not newton.player.current(L_CODEC).round.is_over
            newton.tap("Keep Playing")
    assert "The Newton wins." in newton.words


def test_the_l_game_opens_again_after_solving_it_has_failed_once(launch, monkeypatch):
    attempts = iter([lambda: 1 / 0, solved])

    def solve():
        yield
        return next(attempts)()

    monkeypatch.setattr(program, "solve", solve)
    newton = launch()
    with pytest.raises(ZeroDivisionError):
        newton.tap("Extras", "L Game")
    newton.tap("Extras", "L Game", "Puzzles")
    assert len(newton.scene.puzzles) == 5


def test_review_lists_every_page_of_a_long_game(against):
    newton = against("Another person")
    for _ in range(42):
        newton.scene.play(safe_moves(solved(), newton.round.position)[0])
    newton.tap("Draw", "Draw", "Review", "Overview", "21. Striped")
    assert "page 43 of 43" in newton.words


def test_dragging_ones_own_l_slides_it_or_says_how_to_move_it(against):
    newton = against("Another person")
    newton.drag((1, 2), (3, 2))
    assert "draw it in its new place" in newton.words and not newton.scene.turn.chosen
    newton.drag((1, 2), (1, 3))
    assert cells_in(newton.scene.turn.move.piece) == [(0, 2), (0, 3), (1, 3), (2, 3)]


def test_a_disc_has_clear_paper_around_it_where_the_l_was(against):
    newton = against("Another person")
    newton.tap(*NEW_L, (0, 0), (1, 0))
    on_paper = newton.pixels(newton.square((1, 0)).inflate(-4, -4))
    newton.tap((1, 0), (0, 1))
    assert newton.pixels(newton.square((0, 1)).inflate(-4, -4)) == on_paper


def test_the_keys_cursor_shows_on_the_black_l(against):
    newton = against("Another person")
    inside = newton.square((0, 1)).inflate(-16, -16)
    black = newton.pixels(inside)
    newton.key("right", "right")
    assert newton.pixels(inside) != black
