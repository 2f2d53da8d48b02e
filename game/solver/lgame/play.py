"""Playing the L game from its table: the four opponents, the best moves and the puzzles."""

import random
from hashlib import sha256

from ...rules.lgame.position import LMove, LPosition
from ...rules.lgame.round import PERSON, TOP_LEVEL
from ...work import Work
from .study import CORNERS
from .table import LTable, Value

PUZZLES_PER_GOAL = 10
# How many plies ahead each level sees a win, and a loss. The first sees nothing.
_SIGHT = {1: (0, 0), 2: (1, 0), 3: (3, 2)}


def best_moves(table: LTable, position: LPosition) -> list[LMove]:
    """The shortest wins; or else the draws; or else the longest resistance."""
    best = table.verdict(position)
    return [move for move in position.moves() if table.after(position, move) == best]


def simplest_best_move(table: LTable, position: LPosition) -> LMove:
    """A best move: if it can, one that keeps off the corners as the help advises, and leaves the discs alone."""
    return min(best_moves(table, position), key=lambda move: (bool(move.piece & CORNERS), move.discs != position.discs))


def safe_moves(table: LTable, position: LPosition) -> list[LMove]:
    """The moves that don't lose."""
    return [move for move in position.moves() if table.after(position, move).value is not Value.LOSS]


def choose_move(table: LTable, position: LPosition, level: int, rng: random.Random) -> Work[LMove]:
    if level == TOP_LEVEL:
        return rng.choice((yield from _trickiest(table, position)))
    sees_win, sees_loss = _SIGHT[level]

    def looks(move: LMove) -> tuple[int, int]:
        worth = table.after(position, move)
        is_seen = (worth.plies or 0) <= (sees_win if worth.value is Value.WIN else sees_loss)
        return worth.rank if is_seen else (0, 0)

    ranks = {move: looks(move) for move in position.moves()}
    best = max(ranks.values())
    return rng.choice([move for move, rank in ranks.items() if rank == best])


def accepts_draw(table: LTable, position: LPosition, level: int) -> bool:
    """Whether the opponent takes the mover's offer of a draw. It declines if it sees that it has won."""
    verdict = table.verdict(position)
    if level == PERSON or verdict.value is not Value.LOSS:
        return True
    return level != TOP_LEVEL and (verdict.plies or 0) - 1 > _SIGHT[level][0]


def _trickiest(table: LTable, position: LPosition) -> Work[list[LMove]]:
    """The best moves; in a draw, those that leave the most ways to go wrong."""
    moves = best_moves(table, position)
    if table.verdict(position).value is not Value.DRAW:
        return moves
    traps = {}
    for move in moves:
        after = position.play(move)
        traps[move] = len(after.moves()) - len(safe_moves(table, after))
        yield
    most = max(traps.values())
    # Within a tenth counts as equal, or every game would open the same way.
    return [move for move in moves if traps[move] >= 0.9 * most]


def puzzles(table: LTable, goal: int) -> list[LPosition]:
    """Positions won in exactly `goal` moves. Progress is kept by position, so the choice is fixed."""
    pairs = zip(table.positions, table.verdicts, strict=True)
    wins = [position for position, verdict in pairs if verdict.value is Value.WIN and verdict.moves == goal]
    return sorted(wins, key=lambda position: sha256(str(position).encode()).digest())[:PUZZLES_PER_GOAL]
