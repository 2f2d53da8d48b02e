"""The kinds of round of rays, and what follows from each. scenes/rays/words/kinds.py has their words."""

from __future__ import annotations

from typing import NamedTuple

from .grades import Grade
from .puzzle import Setup


class RoundKind(NamedTuple):
    """All that sets one kind of round apart. Rounds of one kind share a table of records."""

    rows: int
    cols: int
    balls: int
    from_memory: bool = False
    fewest: int = 0  # where only a range is told, of which `balls` is the top
    grade: Grade | None = None  # where the rays are given

    @classmethod
    def of(cls, setup: Setup, from_memory: bool = False, grade: Grade | None = None) -> RoundKind:
        fewest = setup.counts.start if setup.is_ranged else 0
        return cls(setup.rows, setup.cols, setup.ball_count, from_memory, fewest, grade)

    @property
    def may_fire(self) -> bool:
        return not self.grade

    @property
    def is_timed(self) -> bool:
        """Whether only the time counts, so that there is no score and no par."""
        return bool(self.grade)

    @property
    def keeps_markers(self) -> bool:
        """Whether old markers stay in view. If not, a port can be fired again, and that counts."""
        return not self.from_memory

    @property
    def tells_count(self) -> bool:
        """Whether the player is told the number of balls. If not, nothing that is shared may give it away."""
        return not self.fewest

    @property
    def shares_score(self) -> bool:
        return self.tells_count and not self.is_timed
