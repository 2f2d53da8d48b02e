"""Why a move or a code has been refused."""

from collections.abc import Mapping
from enum import Enum

from game.newton.ui import Phrase
from game.rules.errors import MAX_MOVES, BadCode, CodeFault, IllegalMove, Refusal

Refusals = Mapping[Enum, Phrase]

_IN_ANY_GAME: Refusals = {
    Refusal.GAME_OVER: Phrase("This game is over."),
    Refusal.NOTHING_TO_REDO: Phrase("There is nothing to redo."),
    Refusal.TOO_MANY_MOVES: Phrase("A game's limit is {limit:,} moves."),
}


def why_refused(error: IllegalMove, own: Refusals) -> str:
    """The reason for a refusal, in words. `own` holds those that belong to the game."""
    return {**_IN_ANY_GAME, **own}[error.reason](limit=MAX_MOVES)


_FAULTS = {
    CodeFault.EMPTY: Phrase("The code is empty."),
    CodeFault.TOO_LONG: Phrase("That is too long: {length:,} characters, of {limit:,} at most."),
    CodeFault.NO_CODE: Phrase("There is no puzzle code in that text."),
    CodeFault.SEVERAL: Phrase("That holds {number} different puzzles. Give one code at a time."),
    CodeFault.STRAY: Phrase("A code has only digits and letters, and never {stray}."),
    CodeFault.LENGTH: Phrase("A code has {shortest} to {longest} characters, and this has {length}."),
    CodeFault.ODD_LENGTH: Phrase("This code has a character too few, or one too many."),
    CodeFault.TYPO: Phrase("This code has a typo. Check each character, and their order."),
    CodeFault.TYPO_AT: Phrase("This code has a typo. Check character {place}, the {letter}."),
    CodeFault.NEWER: Phrase("This code was made by a newer version of the game."),
    CodeFault.SEED: Phrase("An ID with # is a random seed. Ask for its other form, which has a colon."),
    CodeFault.ID_HEAD: Phrase("A game ID starts like w8h8m5M5, not {head}."),
    CodeFault.ID_STRAY: Phrase("After its colon a game ID has only 0-9 and a-f, not {stray}."),
    CodeFault.ID_LENGTH: Phrase("This game ID is cut short, or has digits to spare."),
    CodeFault.ID_DIGITS: Phrase("The digits are not those of a board of {rows} by {cols}. Is one wrong or missing?"),
    CodeFault.ID_COUNT: Phrase("This game ID promises {fewest} to {most} balls, but holds {balls}."),
    CodeFault.ID_TWICE: Phrase("This game ID gives the same ball twice."),
    CodeFault.ID_OFF_BOARD: Phrase("This game ID has a ball off the board."),
    CodeFault.SIZE: Phrase("A board has {least} to {most} squares a side, not {rows} by {cols}."),
    CodeFault.BALLS: Phrase("A board of {rows} by {cols} can hide from 1 to {most}, not {balls}."),
    CodeFault.L_STRAY: Phrase("An L position has only M, O, N and dots, not {stray}."),
    CodeFault.L_LENGTH: Phrase("An L position has 16 squares, and this has {length}."),
    CodeFault.L_SHAPE: Phrase("The squares marked {letter} don't make an L."),
    CodeFault.L_DISCS: Phrase("An L position has two discs, marked N, not {discs}."),
}


def what_is_wrong(error: BadCode) -> str:
    return _FAULTS[error.fault](1, **error.details)
