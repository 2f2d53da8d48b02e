"""How the L game speaks of its opponents and its verdicts."""

from __future__ import annotations

from collections import Counter

from game.player.records import Records, Table
from game.saves.codec import Finish
from game.solver.ltable import Value, Verdict

from ..words.figures import counted

OPPONENTS = ("Another person", "Beginner", "Casual", "Sharp", "Perfect")


def outcomes_against(records: Records, level: int) -> Counter[Finish]:
    return records.games["lgame"].tables.get((level, 0), Table()).outcomes


def record_against(records: Records, level: int) -> str:
    outcomes = outcomes_against(records, level)
    won, drawn, lost = (outcomes[finish] for finish in Finish)
    return f"Against {OPPONENTS[level]}: {won} won, {drawn} drawn, {lost} lost."


def worth(verdict: Verdict) -> str:
    """Such as "a win in 2 moves"."""
    if verdict.value is Value.DRAW:
        return "a draw"
    return f"a {verdict.value} in {counted(verdict.moves, 'move')}"
