"""The one owner of everything that is kept."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import replace
from datetime import date
from typing import Any

from ..rules.grid import Layout
from ..rules.puzzle import puzzle_of
from ..rules.rays import BLACK_BOX
from ..saves.codec import R
from ..saves.folder import DataFolder
from ..saves.games import CODECS, Result, SavedGame, Source, result_of
from ..saves.names import finished_name, round_name
from .match import Change, Match, TimeSource
from .records import Records

# These are dropped if they are untouched.
_EASILY_HAD_AGAIN = (Source.DEAL, Source.UNPROVEN, Source.TWIN, Source.CHANCE, Source.PUZZLE)


class Player:
    def __init__(self, folder: DataFolder, clock: TimeSource) -> None:
        self.folder, self._clock = folder, clock
        self.prefs = folder.load_prefs()
        self._hidden = folder.load_hidden()
        self.records = Records()
        self.has_records = False  # until read_history() has run
        self._fresh: dict[str, Result] = {}  # games finished before then
        self._latest_ending = ""
        self._matches = [self._match_of(saved) for saved in folder.load_playing()]
        for match in [match for match in self._matches if match.saved.ending]:
            if not folder.has_finished(match.saved):  # stopped between a game's two files
                self._keep(match, Change.ENDING)
            if self.has_one_waiting(match.saved.game):
                self.put_away(match)
        folder.report_troubles()

    def _match_of(self, saved: SavedGame[R]) -> Match[R]:
        return Match(saved, self._clock, self._keep, self._name_ending)

    def _name_ending(self, round_name: str) -> str:
        latest = self._latest_ending or self.folder.latest_finished()
        self._latest_ending = finished_name(self._clock.now(), round_name, latest)
        return self._latest_ending

    def change_prefs(self, **changes: Any) -> None:
        prefs = replace(self.prefs, **changes)
        if prefs != self.prefs:
            self.prefs = prefs
            self.folder.save_prefs(prefs)

    def note_hidden(self, layout: Layout) -> None:
        """This layout was made a puzzle in the Sandbox."""
        if _code_of(layout) not in self._hidden:
            self._hidden.add(_code_of(layout))
            self.folder.save_hidden(self._hidden)

    def has_hidden(self, layout: Layout) -> bool:
        return layout == self.prefs.sandbox or _code_of(layout) in self._hidden

    def claim_folder(self) -> Generator[None, None, None]:
        """A job, so that it comes after the first frame."""
        self.folder.claim()
        yield

    def read_history(self) -> Generator[None, None, None]:
        """Fill in the records, a file a step, so that no length of history slows the launch."""
        for result in self.folder.load_results():
            if result and result.ending.name not in self._fresh:
                self.records.add(result)
            yield
        for result in self._fresh.values():
            self.records.add(result)
        self._fresh, self.has_records = {}, True
        self.folder.report_troubles()

    def _rounds_of(self, game: str) -> list[Match[Any]]:
        return [match for match in self._matches if match.saved.game == game]

    def current(self, game: str) -> Match[Any] | None:
        """The round in hand. A finished one stays until it is put away."""
        return next(reversed(self._rounds_of(game)), None)

    def has_one_waiting(self, game: str) -> bool:
        return len(self._rounds_of(game)) > 1

    def is_playing(self, day: date) -> bool:
        return any(match.saved.day == day and match.round.moves and not match.saved.ending for match in self._matches)

    def begin(self, game: str, round_: R, source: Source, day: date | None = None) -> Match[R]:
        """Start `round_`, or go back to it if it is under way. A round that this interrupts waits its turn."""
        codec, order = CODECS[game], max((match.saved.order for match in self._matches), default=0) + 1
        puzzle = codec.puzzle_of(round_)
        same = None
        for match in self._rounds_of(game):
            if match.saved.ending or (not match.round.moves and match.saved.source in _EASILY_HAD_AGAIN):
                self.put_away(match)
            elif codec.puzzle_of(match.round) == puzzle:
                same = match
                self._matches.remove(match)
        saved = SavedGame(round_name(self._clock.now()), game, round_, source, order, day)
        match = same or self._match_of(saved)
        self._matches.append(match)
        match.bring_forward(order, day)
        return match

    def put_away(self, match: Match[Any]) -> None:
        """Done with a finished or untouched round. Any that waits comes back."""
        self._matches.remove(match)
        self.folder.remove_game(match.saved)

    def close(self) -> bool:
        """False if something could not be saved."""
        for match in self._matches:
            match.keep_time(is_in_view=False)
        return self.folder.close()

    def _keep(self, match: Match[Any], change: Change) -> None:
        if match in self._matches:
            self.folder.save_game(match.saved)
        if match.saved.ending:
            self.folder.save_finished(match.saved)
            result = result_of(match.saved)
            if not self.has_records and (change is Change.ENDING or result.ending.name in self._fresh):
                self._fresh[result.ending.name] = result
            elif change is Change.ENDING:
                self.records.add(result)
            else:
                self.records.amend(result)


def _code_of(layout: Layout) -> str:
    """A layout that is known is known under any rules."""
    return puzzle_of(BLACK_BOX, layout).code
