"""Telling which files are copies of one round, as sync tools and people leave them."""

from collections.abc import Iterable
from typing import Any

from .games import SavedGame
from .names import name_within


def group_copies(games: Iterable[SavedGame[Any]]) -> list[list[SavedGame[Any]]]:
    """A list for each round, in which the copy that is furthest on comes first."""
    rounds: dict[object, list[SavedGame[Any]]] = {}
    by_puzzle: dict[object, object] = {}
    # A copy whose name says nothing joins a round of the same puzzle.
    for game in sorted(games, key=lambda game: not name_within(game.name)):
        puzzle = game.codec.game, game.codec.puzzle_of(game.round)
        identity = name_within(game.name) or by_puzzle.get(puzzle, puzzle)
        by_puzzle.setdefault(puzzle, identity)
        rounds.setdefault(identity, []).append(game)
    return [sorted(copies, key=_progress, reverse=True) for copies in rounds.values()]


def _progress(game: SavedGame[Any]) -> tuple[float, ...]:
    """What can't be undone counts first. Of two alike, the file with the plainer name."""
    shots = game.codec.moves_that_stand(game.round)
    return bool(game.ending), shots, game.assisted, game.seconds, len(game.round.moves), -len(game.name)
