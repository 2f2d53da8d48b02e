"""A player's folder: which file holds what."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, takewhile
from pathlib import PurePath
from typing import Any

from .files import ROOT, Files
from .games import Codecs, Result, SavedGame, decode_game, decode_result, encode_game
from .names import name_within, tag_of
from .prefs import DEVICE_PREFS, Pref, Prefs, decode_prefs, encode_prefs
from .seen import Seen, decode_seen, encode_seen
from .store import Remove, Write

_RECENT_GAMES = 1_000  # among which a nameless copy's round is looked for


class DataFolder:
    def __init__(self, files: Files, codecs: Codecs, prefs: Sequence[Pref[Any]], home: PurePath = ROOT) -> None:
        self.files, self._codecs, self._known_prefs = files, codecs, prefs
        self.home = home
        self._playing, self._finished = self.home / "playing", self.home / "finished"
        self._spare_copies: dict[str, list[SavedGame[Any]]] = {}  # by the name of the one that is played
        self._renamed: dict[str, PurePath] = {}  # finished games that are not where we would have put them

    def load_prefs(self, device: Prefs | None = None) -> Prefs:
        """The preferences, which save themselves when they change."""
        path = self.home / "prefs.json"
        known = [pref for pref in self._known_prefs if not (device and pref in DEVICE_PREFS)]
        stored, problems = self.files.read(path, partial(decode_prefs, known)) or ({}, [])
        values = {pref: pref.default for pref in known} | stored

        def save() -> None:
            self.files.write(path, encode_prefs(values))

        if problems:
            self.files.set_aside(path, ValueError(problems[0]))
            save()
        return Prefs(values, save, device)

    def load_seen(self) -> Seen:
        return self.files.read(self.home / "hidden.json", decode_seen) or Seen(set(), set(), {})

    def save_seen(self, seen: Seen) -> None:
        self.files.write(self.home / "hidden.json", encode_seen(seen))

    def load_playing(self) -> list[SavedGame[Any]]:
        games = (
            self.files.read(self._playing / f"{name}.json", partial(decode_game, self._codecs, name))
            for name in self.files.saves_in(self._playing)
        )
        playing = []
        for best, *spares in group_copies(filter(None, games)):
            self._spare_copies[best.name] = spares
            if self._is_left_over(best):
                spares.append(best)
                self._set_copies_aside(best)
            else:
                playing.append(best)
        return sorted(playing, key=lambda game: game.order)

    def load_results(self) -> Iterator[Result | None]:
        """The finished games, oldest first and each once, a file a step. None stands for a step that gave none."""
        counted = set()
        for month in self.files.listing(self._finished):
            results = []
            for name in self.files.saves_in(self._finished / month):
                if result := self._read_result(self._finished / month / f"{name}.json"):
                    results.append(result)
                yield None
            for result in sorted(results, key=lambda result: (result.ending.name, result.ending.par is None)):
                if result.ending.name not in counted:
                    counted.add(result.ending.name)
                    yield result

    def load_latest_results(self) -> Iterator[Result | None]:
        """The finished games as `load_results` gives them, but from the latest back. A copy may come twice."""
        for month in reversed(self.files.listing(self._finished)):
            for name in reversed(self.files.saves_in(self._finished / month)):
                yield self._read_result(self._finished / month / f"{name}.json")

    def load_finished(self, name: str) -> SavedGame[Any] | None:
        """A finished game with its moves. None if its file has gone, or can't be read."""
        paths = filter(None, (self._finished_path(name), self._renamed.get(name)))
        return next(
            filter(None, (self.files.read(path, partial(decode_game, self._codecs, name)) for path in paths)), None
        )

    def finished_names(self) -> Iterator[str]:
        """The finished games' names, from the latest back, without opening a file."""
        for month in reversed([month for month in self.files.listing(self._finished) if month.isdigit()]):
            yield from sorted(filter(None, map(name_within, self.files.listing(self._finished / month))), reverse=True)

    def save_game(self, game: SavedGame[Any], is_in_hand: bool) -> None:
        """Write a round to its file among those being played and, once it has ended, among the finished."""
        data, paths = encode_game(game), [self._playing_path(game)] if is_in_hand else []
        if game.ending:
            paths.append(self._finished_path(game.ending.name))
        self.files.change(*(Write(path, data) for path in paths))

    def has_finished(self, game: SavedGame[Any]) -> bool:
        return bool(game.ending and self._read_result(self._finished_path(game.ending.name)))

    def remove_game(self, game: SavedGame[Any]) -> None:
        self._set_copies_aside(game)
        copies = [Write(self._finished_path(game.ending.name), encode_game(game))] if game.ending else []
        self.files.change(*copies, Remove(self._playing_path(game)))

    def _read_result(self, path: PurePath) -> Result | None:
        result = self.files.read(path, partial(decode_result, self._codecs))
        if result and (path.stem, path.parent.name) != (result.ending.name, result.ending.name[:6]):
            self._renamed[result.ending.name] = path
        return result

    def _is_left_over(self, game: SavedGame[Any]) -> bool:
        """Whether this is a copy of a round that has since been finished and put away."""
        name = name_within(game.name)
        if not name:
            return self._was_played_to_its_end(game)
        if game.ending and name == game.name:
            return False
        since = takewhile(lambda finished: finished > name, self.finished_names())
        return tag_of(name) in map(tag_of, since)

    def _was_played_to_its_end(self, game: SavedGame[Any]) -> bool:
        """Whether a recent finished game went on from this copy, whose name says nothing."""
        codec, puzzle = game.codec, game.codec.encode(game.round)[game.codec.puzzle_field]
        recent = filter(None, islice(self.load_latest_results(), _RECENT_GAMES))
        alike = (
            each for each in recent if (each.codec, each.puzzle) == (codec, puzzle) and each.seconds >= game.seconds
        )
        return any(
            codec.is_spoiled_by_playing or ended.round.moves[: len(game.round.moves)] == game.round.moves
            for ended in filter(None, (self.load_finished(each.ending.name) for each in alike))
        )

    def _set_copies_aside(self, game: SavedGame[Any]) -> None:
        for spare in self._spare_copies.pop(game.name, []):
            self.files.move(self._playing_path(spare), "copies")

    def _playing_path(self, game: SavedGame[Any]) -> PurePath:
        return self._playing / f"{game.name}.json"

    def _finished_path(self, name: str) -> PurePath:
        return self._finished / name[:6] / f"{name}.json"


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
    """How far on a copy is. What can't be undone counts first; of two alike, the plainer name wins."""
    shots = game.codec.moves_that_stand(game.round)
    return bool(game.ending), shots, game.assisted, game.seconds, len(game.round.moves), -len(game.name)
