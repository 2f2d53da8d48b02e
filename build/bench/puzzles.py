"""Composing, beside release 1.3.0, which is taken from the repository's history."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from .figures import Row, against, ms

_ROOT = Path(__file__).resolve().parents[2]
_RELEASE = "529afbd"
_BOARDS = {
    "4 balls": "BLACK_BOX, 8, 8, 4",
    "8 balls": "BLACK_BOX, 8, 8, 8",
    "Ricochet": "RICOCHET, 10, 10, 5",
}
_TIMING = """
import json, random, time
from game.rules import *
from game.rules.grades import Grade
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


def puzzles(scratch: Path) -> Iterator[Row]:
    archive = scratch / "release.tar"
    if subprocess.run(["git", "archive", "-o", archive, _RELEASE, "game"], cwd=_ROOT, check=False).returncode:
        yield "composing", "not measured", "it needs the repository's history"
        return
    shutil.unpack_archive(archive, release := scratch / "release")
    for name, board in _BOARDS.items():
        theirs, orders = _times(release, board, "what-if"), {f"a Hard puzzle, {name}": (board, "what-if")}
        if name == "4 balls":
            orders["an Expert puzzle, 5 balls"] = "BLACK_BOX, 8, 8, 5", "expert"
        for what, order in orders.items():
            ours = _times(_ROOT, *order)
            figure = f"{against(mean(ours), mean(theirs))}; at most {ms(max(ours))}"
            yield f"composing {what}", figure, f"1.3.0, Hard, {name}: {ms(mean(theirs))}; at most {ms(max(theirs))}"
