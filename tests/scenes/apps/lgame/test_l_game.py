import random

import pytest

from game.newton.drawing.glass import BOARD
from game.rules.lgame import round as lround
from game.rules.lgame.position import LPosition, cells_in, mask_of
from game.rules.lgame.round import STRIPED, LRound
from game.saves.games import Source
from game.saves.l_game import L_CODEC
from game.solver.lgame.play import best_moves, safe_moves
from game.solver.lgame.study import atlas_of
from game.solver.lgame.table import solved
from scenes.apps.lgame import program
from tests.helpers.l_game import play_best, worst_move
from tests.helpers.strokes import shaky

NEW_L = [(0, 2), (1, 2), (2, 2), (2, 3)]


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
    assert "You win!" in newton.words and "1 won, 0 drawn, 0\xa0lost" in newton.words


def test_perfect_play_ends_with_the_draw_button(against):
    newton = against("Perfect")
    while "Call It Even" not in newton.labels:
        newton.play_l(safe_moves(solved(), newton.round.position)[0])
    assert not BOARD.collidepoint(newton.point("Call It Even")) and "Draw" not in newton.labels
    newton.tap("Call It Even", "Call It Even")
    assert "0 won, 1 drawn, 0\xa0lost" in newton.words


def test_review_marks_the_move_that_threw_it_away(against):
    newton = against("Perfect")
    newton.play_l(safe_moves(solved(), newton.round.position)[0])
    position = newton.round.position
    newton.play_l(next(move for move in position.moves() if move not in safe_moves(solved(), position)))
    play_best(newton)
    assert "The Newton wins." in newton.words
    newton.tap("Review")
    assert "You threw it away at move 2." in newton.words
    newton.tap("The Mistake", "Next page")
    assert newton.scene.pages[newton.scene.page].move in safe_moves(solved(), position)


def test_assist_tells_the_verdict_then_the_safe_moves_then_a_best_one(against):
    newton = against("Perfect")
    newton.tap("Assist", "Assist")
    assert "a draw" in newton.words
    newton.tap("More")
    assert "36 of 65" in newton.words and not newton.scene.turn.move
    newton.tap("More")
    assert newton.scene.turn.move in safe_moves(solved(), newton.round.position)


def test_a_question_goes_when_the_computer_wins_behind_it(against):
    newton = against("Perfect")
    while not newton.player.shown.round.is_over:
        newton.scene.turn.choose(
            *min(newton.round.position.moves(), key=lambda move: solved().after(newton.round.position, move).rank)
        )
        newton.tap("Done", "Assist", pause=0)
        newton.wait(2)
        if newton.showing == "Question":
            assert not newton.player.shown.round.is_over
            newton.tap("Close")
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
    assert len(newton.scene._places.puzzles) == 50


def test_review_lists_every_page_of_a_long_game(against):
    newton = against("Another person")
    for _ in range(42):
        newton.scene.take(safe_moves(solved(), newton.round.position)[0])
    newton.pad.is_stale = True
    newton.tap("Call It Even", "Call It Even", "Review", "Overview", "21. Striped")
    assert "Review 43 of 43" in newton.words


def test_dragging_ones_own_l_slides_it_or_says_how_to_move_it(against):
    newton = against("Another person")
    newton.drag((1, 2), (3, 2))
    assert "Draw it in its new place" in newton.words and not newton.scene.turn.chosen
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


LOSING_L = [(0, 2), (0, 3), (1, 3), (2, 3)]


def test_assist_speaks_of_the_move_that_is_laid_out(against):
    newton = against("Perfect")
    newton.tap(*LOSING_L, "Assist", "Assist")
    assert "This move loses in 1 move." in newton.words and "better place" in newton.words
    newton.tap("Undo", "Assist")
    assert "Your position is a draw." in newton.words


def test_undo_after_a_loss_offers_practice_and_the_result_stands(against, launch):
    newton = against("Perfect")
    newton.play_l(safe_moves(solved(), newton.round.position)[0])
    before = newton.round
    newton.play_l(worst_move(before.position))
    play_best(newton)
    newton.tap("Undo", "Go On")
    assert newton.round == before and "Practice" in newton.words
    newton.tap("Give Up", "Give Up")
    newton = launch()
    newton.tap("New Game")
    newton.lose_l()
    assert "0 won, 0 drawn, 2\xa0lost" in newton.words


@pytest.mark.parametrize(
    ("level", "moves", "accepts"), [(4, 4, False), (3, 2, False), (3, 3, True), (2, 1, False), (1, 1, True)]
)
def test_an_opponent_declines_a_draw_if_it_sees_a_win(against, level, moves, accepts, monkeypatch):
    monkeypatch.setattr(lround, "_DRAW_FROM_MOVE", 1)
    newton, lost = against("Perfect"), {verdict.moves: each for each, verdict in atlas_of(solved()).losses.items()}
    newton.player.turn_to(newton.player.begin(L_CODEC, LRound(lost[moves], level), Source.DEAL))
    newton.tap("Extras", "L Game", "Call It Even", "Call It Even")
    assert newton.round.is_over == accepts and ("declines" in newton.words) != accepts


def test_review_plays_the_losing_line_and_lets_the_better_move_be_tried(against):
    newton = against("Perfect")
    newton.tap(*LOSING_L, "Done", pause=1.5)
    newton.tap("Review", "The Mistake", "Watch")
    newton.wait(3)
    assert "Black is blocked" in newton.words
    newton.tap("Close", "Next page")
    better = newton.scene.pages[newton.scene.page].move
    newton.tap("Try It")
    assert newton.round.moves[0] == better and len(newton.round.moves) == 2 and "Practice" in newton.words


def test_the_last_sheet_tells_how_to_place_an_l_by_keys(launch):
    newton = launch("--game", "lgame", "--sheets")
    newton.tap("Overview", "Icons and keys")
    assert "four squares" in newton.words and "shot" not in newton.words and "hatch" not in newton.words


def test_the_newtons_better_move_is_not_offered_to_be_tried(launch):
    newton, win = launch(), LPosition.parse("MMNOM.NOM.OO....")
    newton.player.turn_to(newton.player.begin(L_CODEC, LRound(win, 1, STRIPED).play(worst_move(win)), Source.DEAL))
    newton.player.shown.play(lround.Call.GIVE_UP)
    newton.tap("Extras", "L Game", "Review", "Next page", "Next page")
    assert "this was better" in newton.words and "Watch" in newton.labels and "Try It" not in newton.labels


@pytest.mark.parametrize("opponent", ["Beginner", "Casual", "Sharp"])
def test_a_position_gets_one_reply_in_a_game_however_often_it_is_undone(against, launch, opponent):
    newton, replies = against(opponent), set()
    move = best_moves(solved(), newton.round.position)[0]
    for seed in range(5):
        newton.play_l(move)
        replies.add(newton.round.moves[-1])
        newton.tap("Undo")
        newton = launch(seed=seed) if seed % 2 else newton
    assert len(replies) == 1


def test_the_next_game_may_get_another_reply(against):
    newton, replies = against("Beginner"), set()
    for _ in range(4):
        newton.lose_l()
        replies.add(newton.round.moves[1])
        newton.tap("New Game")
    assert len(replies) > 1


@pytest.mark.parametrize("first", ["You", "The Newton"])
def test_a_game_that_you_never_moved_in_is_no_loss(against, first):
    newton = against("Beginner", "First move", first)
    newton.wait(2)
    newton.key("q", "q", "escape")
    assert newton.showing == "LHome" and not newton.player.rounds and not any(newton.player.latest_results())


def test_no_record_is_shown_before_it_has_been_read(against):
    newton = against("Beginner")
    newton.lose_l()
    assert "1\xa0lost" in newton.words
    newton.player._counted = 0
    assert "0 won" not in newton.words
