"""Looking into the L game: what each move is worth, where a game went wrong, and what it all adds up to."""

from collections import Counter
from typing import NamedTuple

from ...rules.lgame.position import LMove, LPosition, mask_of
from ...rules.lgame.round import PERSON, LRound
from .table import LTable, Value, Verdict


def worth_of_moves(table: LTable, position: LPosition, piece: int) -> dict[LMove, Verdict]:
    """The value of each move that puts the L on `piece`."""
    return {move: table.after(position, move) for move in position.moves() if move.piece == piece}


def worth_of_places(table: LTable, position: LPosition) -> dict[int, Verdict]:
    """Each place for the L, with the best that a disc can make of it. The best come first."""
    worths = ((move.piece, table.after(position, move)) for move in position.moves())
    places: dict[int, Verdict] = {}
    for piece, worth in sorted(worths, key=lambda pair: pair[1].rank, reverse=True):
        places.setdefault(piece, worth)
    return places


def mistakes(table: LTable, round_: LRound) -> list[int]:
    """The plies that gave up a win or a draw. In a puzzle, a slower win is a mistake too."""
    plies = []
    for ply, (position, move) in enumerate(zip(round_.positions, round_.turns_played, strict=False)):
        could, did = table.verdict(position), table.after(position, move)
        if did.value is not could.value or (round_.goal and did != could and could.value is Value.WIN):
            plies.append(ply)
    return plies


def decisive_mistake(table: LTable, round_: LRound) -> int | None:
    """The last by a side that didn't win; in a puzzle, the first."""
    plies = [ply for ply in mistakes(table, round_) if round_.side_at(ply) != round_.winner]
    return plies[0 if round_.goal else -1] if plies else None


def before_the_mistake(table: LTable, round_: LRound) -> LRound:
    """A lost round, taken back to where the loser could have done better, or else to their last turn."""
    ply = decisive_mistake(table, round_)
    if ply is None:
        open_plies = range(len(round_.later) + bool(round_.call))
        ply = max((ply for ply in open_plies if round_.side_at(ply) != round_.winner), default=0)
    return round_.up_to(ply)


def line_of(round_: LRound) -> LRound:
    """A round as a line of study: just its moves, which no opponent, goal or resignation ends."""
    return LRound(round_.start, PERSON, round_.first, moves=round_.turns_played, later=round_.later)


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
