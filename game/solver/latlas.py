"""What the solved L game adds up to."""

from collections import Counter
from typing import NamedTuple

from ..rules.lgame import LPosition, mask_of
from .ltable import LTable, Value, Verdict

CORNERS = mask_of((row, col) for row in (0, 3) for col in (0, 3))
MIDDLE = mask_of((row, col) for row in (1, 2) for col in (1, 2))
KILLERS = 0xFFFF & ~CORNERS & ~MIDDLE
_MOVES_A_PLACE = 1 + 2 * 6  # leave the discs, or move either to one of the six free squares


class Atlas(NamedTuple):
    """The solved game's totals. But for `arrangements`, turned and mirrored copies count once."""

    arrangements: int
    totals: Counter[Verdict]
    losses: dict[LPosition, Verdict]  # the quickest first
    choices: list[int]  # the number of moves in each position that has any

    def total(self, value: Value) -> int:
        return sum(count for verdict, count in self.totals.items() if verdict.value is value)

    @property
    def blocked(self) -> list[LPosition]:
        return [position for position, verdict in self.losses.items() if not verdict.plies]

    @property
    def doomed(self) -> list[LPosition]:
        """The positions that are lost, but not blocked yet."""
        return [position for position, verdict in self.losses.items() if verdict.plies]

    @property
    def on_a_corner(self) -> int:
        return sum(bool(position.mover & CORNERS) for position in self.losses)

    @property
    def winner_in_the_middle(self) -> int:
        """How many losses have the winner on two of the four middle squares, or more."""
        return sum((position.other & MIDDLE).bit_count() >= 2 for position in self.losses)

    @property
    def without_a_killer(self) -> list[LPosition]:
        return [position for position in self.losses if not position.discs & KILLERS]


def atlas_of(table: LTable) -> Atlas:
    losses = [pair for pair in zip(table.positions, table.verdicts, strict=True) if pair[1].value is Value.LOSS]
    losses.sort(key=lambda pair: pair[1].rank)
    choices = [_MOVES_A_PLACE * len(places) for position in table.positions if (places := position.places())]
    return Atlas(len(table.numbers), Counter(table.verdicts), dict(losses), choices)
