from functools import reduce

import pytest

from game.rules import BLACK_BOX, RICOCHET, Layout
from game.rules.errors import MAX_MOVES, IllegalMove
from game.rules.match import count_of
from game.rules.moves import Fire, GiveUp, Guess, MoveBall, SetNotes, Settle, SquareNote, ToggleBall
from game.rules.puzzle import puzzle_of
from game.rules.round import Round
from game.rules.score import judge, points, score_of
from tests.driver import BALLS, port


def after(*moves, balls=BALLS, rules=BLACK_BOX, from_memory=False):
    return Round(puzzle_of(rules, Layout(8, 8, frozenset(balls))), from_memory).replay(moves)


def test_an_exit_settles_both_its_ports():
    with pytest.raises(IllegalMove):
        after(Fire(port("T0")), Fire(port("L5")))


def test_from_memory_every_probe_is_a_try():
    round_ = after(Fire(port("T0")), Fire(port("L5")), Fire(port("T0")), rules=RICOCHET, from_memory=True)
    assert (round_.shots, len(round_.clues)) == (3, 1)


def test_only_black_box_limits_the_marks():
    five = [ToggleBall((0, col)) for col in range(5)]
    assert len(after(*five, rules=RICOCHET).balls) == 5
    with pytest.raises(IllegalMove, match="no ball is left"):
        after(*five)


def test_a_ball_covers_a_note_and_notes_pass_balls_by():
    row = tuple((0, col) for col in range(3))
    round_ = after(ToggleBall((0, 0)), SetNotes(row, SquareNote.EMPTY), MoveBall((0, 0), (0, 1)))
    assert (round_.balls, round_.marks.notes_in_view) == ({(0, 1)}, {(0, 2): SquareNote.EMPTY})
    assert round_.play(ToggleBall((0, 1))).marks.notes_in_view.keys() == {(0, 1), (0, 2)}


def test_squares_that_are_settled_together_are_undone_together():
    before = after(ToggleBall((0, 0)))
    settled = before.play(Settle(lifted=((0, 0),), empty=((0, 0), (0, 1)), balls=((2, 2),)))
    assert (settled.balls, settled.marks.notes.keys()) == ({(2, 2)}, {(0, 0), (0, 1)})
    assert settled.undo().marks == before.marks


def test_undo_takes_back_marks_and_never_shots():
    round_ = after(ToggleBall((0, 0)), Fire(port("T0"))).undo()
    assert (round_.balls, round_.shots) == (frozenset(), 1)
    with pytest.raises(IllegalMove):
        round_.undo()


def test_nothing_follows_the_end():
    with pytest.raises(IllegalMove, match="over"):
        after(Guess(), Fire(port("T0")))


def test_a_twin_is_fully_right():
    judged = judge(after(*map(ToggleBall, [(0, 2), (7, 0), (7, 2)]), Guess(), balls=[(0, 0), (0, 2), (7, 2)]))
    assert judged.won and judged.by_twin and len(judged.found) == 3 and not judged.missed


def test_marking_everything_in_ricochet_is_no_win():
    judged = judge(after(*map(ToggleBall, [*BALLS, (4, 4)]), Guess(), rules=RICOCHET))
    assert (judged.won, judged.wrong) == (False, {(4, 4)})


def test_the_score_follows_its_formula():
    assert points(hidden=4, found=4, shots=10, possible=26, seconds=120) == (400, 123, 133)
    assert points(hidden=5, found=3, shots=20, possible=25, seconds=200).total == 210


def test_giving_up_scores_nothing_even_with_every_ball_right():
    round_ = after(*map(ToggleBall, BALLS), GiveUp())
    assert score_of(round_, 10).total == 0 and not judge(round_).won


def test_the_board_game_counts_markers_and_missed_balls():
    round_ = after(Fire(port("T0")), Fire(port("T2")), *map(ToggleBall, BALLS[:3]), Guess())
    assert count_of(round_) == 3 + 5


def test_a_round_past_the_limit_opens_and_can_be_undone_and_ended_but_not_lengthened():
    full = after(*[ToggleBall((0, 0))] * (MAX_MOVES - 1)).play(Fire(port("T0")))
    with pytest.raises(IllegalMove, match="limit is 10,000 moves"):
        full.play(ToggleBall((1, 1)))
    assert full.undo().play(ToggleBall((1, 1))).balls == {(1, 1)}
    assert full.replay([*full.moves, ToggleBall((1, 1))]).play(Guess()).is_over


def test_a_replay_gives_what_playing_move_by_move_gives():
    moves = [
        Fire(port("T0")),
        SetNotes(((0, 0), (0, 1)), SquareNote.MAYBE),
        ToggleBall((0, 0)),
        MoveBall((0, 0), (2, 2)),
    ]
    played, replayed = reduce(Round.play, moves, after()), after(*moves)
    assert (played, played.marks) == (replayed, replayed.marks)
