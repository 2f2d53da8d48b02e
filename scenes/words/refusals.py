"""Why the rules have refused a move."""

from collections.abc import Mapping
from enum import Enum

from game.newton.ui import Phrase
from game.rules.errors import MAX_MOVES, IllegalMove, Refusal
from game.rules.lgame.position import LRefusal
from game.rules.moves import RayRefusal

Refusals = Mapping[Enum, Phrase]

_IN_ANY_GAME: Refusals = {
    Refusal.GAME_OVER: Phrase("This game is over."),
    Refusal.NOTHING_TO_REDO: Phrase("There is nothing to redo."),
    Refusal.TOO_MANY_MOVES: Phrase("A game's limit is {limit:,} moves."),
}
RAY_REFUSALS: Refusals = {
    RayRefusal.ALREADY_FIRED: Phrase("That edge square has its marker already."),
    RayRefusal.RAYS_ARE_GIVEN: Phrase("No more rays: these are all that you need."),
    RayRefusal.NO_BALL_LEFT: Phrase("No ball is left to place. Lift one first."),
    RayRefusal.SQUARE_TAKEN: Phrase("That square is taken."),
    RayRefusal.NO_CHANGE: Phrase("Nothing to change there."),
    RayRefusal.PENCIL_OUT_OF_TURN: Phrase("Nothing to change there."),
    RayRefusal.NO_MARK_TO_UNDO: Phrase("No mark to undo. What is fired stays fired."),
}
L_REFUSALS: Refusals = {
    LRefusal.NOT_AN_L: Phrase("That is not an L."),
    LRefusal.OVERLAPS: Phrase("That L lies on another piece."),
    LRefusal.NOT_MOVED: Phrase("That L has not moved."),
    LRefusal.TWO_DISCS: Phrase("Only one disc may move."),
    LRefusal.DISC_BLOCKED: Phrase("A disc needs a free square."),
    LRefusal.EARLY_DRAW: Phrase("It is too soon for a draw."),
    LRefusal.NO_MOVE_TO_UNDO: Phrase("No move to undo."),
}


def why_refused(error: IllegalMove, own: Refusals) -> str:
    """The reason for a refusal, in words. `own` holds those that belong to the game."""
    return {**_IN_ANY_GAME, **own}[error.reason](limit=MAX_MOVES)
