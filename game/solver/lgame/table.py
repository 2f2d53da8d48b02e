"""The L game, solved by working backward from the blocked positions."""

from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import combinations, count

from ...rules.lgame.position import SQUARES, LMove, LPosition, cells_in, l_shapes, mask_of
from ...work import Work, finish


class Value(Enum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class Verdict:
    """How a position ends for the mover with best play, and after how many single moves."""

    value: Value
    plies: int | None

    @property
    def moves(self) -> int:
        """How many of those the winner makes."""
        return ((self.plies or 0) + 1) // 2

    @property
    def rank(self) -> tuple[int, int]:
        """A number that is higher the better for the mover: quick wins, slow ones, draws, slow losses, quick ones."""
        sign = {Value.WIN: 1, Value.DRAW: 0, Value.LOSS: -1}[self.value]
        return sign, -sign * (self.plies or 0)


_DRAWN = Verdict(Value.DRAW, None)


def _key(mover: int, other: int, discs: int) -> int:
    return mover << 32 | other << 16 | discs


@dataclass(frozen=True)
class LTable:
    positions: list[LPosition]  # one for each set of turned and mirrored copies
    verdicts: list[Verdict]
    numbers: dict[int, int]  # every arrangement's place in those lists

    def number(self, position: LPosition) -> int:
        """Its turned and mirrored copies have the same."""
        return self.numbers[_key(position.mover, position.other, position.discs)]

    def verdict(self, position: LPosition) -> Verdict:
        return self.verdicts[self.number(position)]

    def after(self, position: LPosition, move: LMove) -> Verdict:
        """What `move` is worth to the player who makes it."""
        reply = self.verdicts[self.numbers[_key(position.other, move.piece, move.discs)]]
        if reply.plies is None:
            return reply
        return Verdict(Value.WIN if reply.value is Value.LOSS else Value.LOSS, reply.plies + 1)


@cache
def _images(mask: int) -> list[int]:
    """The eight turns and mirrors of a piece."""
    cells, images = cells_in(mask), []
    for _ in range(4):
        cells = [(col, 3 - row) for row, col in cells]
        images += [mask_of(cells), mask_of((row, 3 - col) for row, col in cells)]
    return images


def solve() -> Work[LTable]:
    positions: list[LPosition] = []
    numbers: dict[int, int] = {}
    for mover in l_shapes():
        for other in (other for other in l_shapes() if not mover & other):
            free = [square for square in SQUARES if not square & (mover | other)]
            for discs in map(sum, combinations(free, 2)):
                if _key(mover, other, discs) not in numbers:
                    copies = map(_key, _images(mover), _images(other), _images(discs))
                    numbers |= dict.fromkeys(copies, len(positions))
                    positions.append(LPosition(mover, other, discs))
            yield

    # Sets of positions are masks too, with a bit for each.
    leads_to = []
    for position in positions:
        leads_to.append(sum(1 << each for each in {numbers[_key(position.other, *move)] for move in position.moves()}))
        yield

    verdicts, won, lost = [_DRAWN] * len(positions), 0, 0
    for plies in count():
        verdict = Verdict(Value.WIN if plies % 2 else Value.LOSS, plies)
        open_ones = (number for number, known in enumerate(verdicts) if known is _DRAWN)
        not_won = ~won
        if verdict.value is Value.WIN:
            decided = [number for number in open_ones if leads_to[number] & lost]
            won |= sum(1 << number for number in decided)
        else:
            decided = [number for number in open_ones if not leads_to[number] & not_won]
            lost |= sum(1 << number for number in decided)
        if not decided:
            break
        for number in decided:
            verdicts[number] = verdict
        yield
    return LTable(positions, verdicts, numbers)


@cache
def solved() -> LTable:
    return finish(solve())


def evaluate(position: LPosition) -> Verdict:
    """How `position` ends for the mover: `.value`, and `.plies`, which is None in a draw.

    >>> verdict = evaluate(LPosition.parse("NMM..OM..OM..OON"))
    >>> str(verdict.value), verdict.plies
    ('draw', None)
    """
    if not isinstance(position, LPosition):
        raise ValueError("evaluate() takes an LPosition; make one with LPosition.parse.")
    return solved().verdict(LPosition.parse(str(position)))
