"""Composing, by itself or beside a past commit's."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from .figures import Row, against, ms
from .past import ROOT, Past

_BOARDS = {
    "4 balls": "BLACK_BOX, 8, 8, 4",
    "8 balls": "BLACK_BOX, 8, 8, 8",
    "Ricochet": "RICOCHET, 10, 10, 5",
}
_TIMING = """
import json, os, random, time
from game.rules import *
from game.rules.grades import Grade
if os.path.exists("game/solver/composing.py"):  # where earlier commits have it
    from game.solver.composing import compose_within_budget
else:
    from game.solver.puzzles.composing import compose_within_budget
times = []
for seed in range(20):
    started = time.perf_counter()
    list(compose_within_budget(Setup({board}), Grade({grade!r}), random.Random(seed)))
    times.append(time.perf_counter() - started)
print(json.dumps(times))
"""


def _times(folder: Path, board: str, grade: str) -> list[float]:
    command = [sys.executable, "-c", _TIMING.format(board=board, grade=grade)]
    return list(json.loads(subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout))


def puzzles(scratch: Path, beside: Past | None = None) -> Iterator[Row]:
    """An Expert puzzle stands beside a Hard one, since not every commit has that grade."""
    for name, board in _BOARDS.items():
        theirs = _times(beside.folder, board, "what-if") if beside else []
        orders = {f"a Hard puzzle, {name}": (board, "what-if")}
        if name == "4 balls":
            orders["an Expert puzzle, 5 balls"] = "BLACK_BOX, 8, 8, 5", "expert"
        for what, order in orders.items():
            ours = _times(ROOT, *order)
            if beside:
                figure = against(mean(ours), mean(theirs))
                baseline = f"{beside.name}, Hard, {name}: {ms(mean(theirs))}; at most {ms(max(theirs))}"
            else:
                figure, baseline = ms(mean(ours)), "none without --beside"
            yield f"composing {what}", f"{figure}; at most {ms(max(ours))}", baseline
        if name == "4 balls":
            longest = max(_times(ROOT, "BLACK_BOX, 12, 12, 8", "expert"))
            baseline = f"the mean on 8x8 with 5 balls, {ms(mean(ours))}"
            yield "the longest wait for an Expert puzzle, 12x12, 8 balls", against(longest, mean(ours)), baseline
