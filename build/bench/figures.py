"""What the benchmark's measures share: a board, and how a figure is written."""

from __future__ import annotations

import random
import time
from pathlib import Path

import psutil

from game.newton.host.clock import FakeClock
from game.player.household import Household
from game.rules import BLACK_BOX, Puzzle, Setup
from game.solver.deals.fair import deal_by_chance
from game.store.database import Database
from game.store.saves import Saves
from scenes.apps import CODECS

Row = tuple[str, str, str]  # what was measured, our figure, and the baseline

CLASSIC = Setup(BLACK_BOX, 8, 8, 4)
GUESS, SCORE = (190, 326), (33, 278)


def puzzle_for(setup: Setup, seed: int = 1) -> Puzzle:
    return deal_by_chance(setup, random.Random(seed))


def household_in(folder: Path, clock: FakeClock) -> Household:
    return Household(Saves(Database(folder), time.monotonic), CODECS, clock, str)


def ms(seconds: float) -> str:
    return f"{1000 * seconds:.1f} ms" if seconds < 0.02 else f"{1000 * seconds:.0f} ms"


def mib(process: psutil.Process) -> str:
    return f"{process.memory_info().rss / 2**20:.1f} MiB"


def against(seconds: float, baseline: float) -> str:
    return f"{ms(seconds)}, {seconds / baseline:.2f}x"
