"""Which finished puzzles move a player on the ladder."""

from datetime import datetime
from types import SimpleNamespace

import pytest

from game.player.ladder import RUNGS, Ladder
from game.rules import BLACK_BOX, Setup
from game.rules.kinds import RoundKind
from game.saves.codec import Finish
from game.saves.games import Source
from tests.driver import code_of


def level_after(level, rung, finish):
    ladder, (grade, balls) = Ladder(), RUNGS[rung]
    kind = RoundKind.of(Setup(BLACK_BOX, 8, 8, balls), grade=grade)
    ending = SimpleNamespace(finish=finish, date=datetime(2026, 1, 1))
    ladder.level = level
    ladder.add(SimpleNamespace(kind=kind, ending=ending, source=Source.DEAL, assisted=False, puzzle=code_of()), False)
    return ladder.level


@pytest.mark.parametrize(("rung", "level"), [(0, 5), (4, 5), (5, 6), (6, 6), (9, 6)])
def test_a_clean_solve_moves_you_up_one_unless_it_was_below_your_rung(rung, level):
    assert level_after(5, rung, Finish.WIN) == level


@pytest.mark.parametrize(("rung", "level"), [(0, 4), (4, 4), (5, 4), (6, 5), (9, 5)])
def test_a_miss_moves_you_down_one_unless_it_was_above_your_rung(rung, level):
    assert level_after(5, rung, Finish.LOSS) == level
