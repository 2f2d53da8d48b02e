"""Everyone who plays on this Newton, and whose turn it is to hold it."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from ..saves.games import Codecs
from ..saves.members import FIRST, Member, everyone_in, new_member
from ..saves.names import name_at
from ..saves.prefs import PLAYER, WINDOW_PREFS, Prefs
from ..store.joining import family_of
from ..store.records import ASIDE, GAME, NEWTON, Key
from ..store.saves import News, Saves
from .names import MOST_PLAYERS, BadName, NameFault, is_same_name, tidy_name
from .player import Player
from .sitting import TimeSource

# Where releases up to 1.5 kept theirs, in the data folder.
_OLD_SAVES = "prefs.json player.json hidden.json hand.json playing finished notes players removed"


class Household:
    def __init__(self, saves: Saves, codecs: Codecs, clock: TimeSource, unnamed: Callable[[int], str]) -> None:
        """`unnamed` says what to call a player who has given no name, by their place."""
        self.saves, self.codecs, self._clock, self._unnamed = saves, codecs, clock, unnamed
        self._values: dict[Key, Any] = {}
        self.prefs = Prefs(saves, NEWTON, self._values)
        self._players: dict[str, Player] = {}
        if paths := [path for top in _OLD_SAVES.split() for path in saves.files.under(top) if path.endswith(".json")]:
            from .old_files import take_in

            take_in(saves, codecs, paths, clock.now())
        self._list_members()
        ids = [member.id for member in self.members + self.removed]
        if asides := [Key(id_, ASIDE, name) for id_ in ids for name in saves.names(id_, ASIDE)]:
            from .old_files import take_in_asides

            take_in_asides(saves, codecs, asides)

    def _list_members(self) -> None:
        everyone = everyone_in(self.saves)
        self.members = [member for member in everyone if not member.is_removed]
        self.removed = [member for member in everyone if member.is_removed]
        if not self.members:  # somebody must play
            self._save(everyone[0]._replace(is_removed=False) if everyone else Member(1, FIRST))

    def _save(self, member: Member) -> Member:
        self.saves.put(*member.record)
        self._list_members()
        return member

    def take_news(self, news: News) -> None:
        names = [pref.name for pref in WINDOW_PREFS]
        for key in news:
            if key.name not in names:
                self._values.pop(family_of(key), None)
        if any(key.owner == NEWTON for key in news):
            self._list_members()
        for id_, player in self._players.items():
            player.take_news({key: ours for key, ours in news.items() if key.owner == id_})

    @property
    def current(self) -> Member:
        return self.member(self.prefs[PLAYER]) or self.members[0]

    @property
    def player(self) -> Player:
        return self.player_of(self.current)

    @property
    def others(self) -> list[Member]:
        return [member for member in self.members if member != self.current]

    def member(self, id_: str) -> Member | None:
        return next((member for member in self.members if member.id == id_), None)

    def player_of(self, member: Member) -> Player:
        """A member's games and notes, which are read when they are first wanted."""
        if member.id not in self._players:
            prefs = Prefs(self.saves, member.id, self._values)
            self._players[member.id] = Player(self.saves, member.id, prefs, self.codecs, self._clock)
        return self._players[member.id]

    def name_of(self, member: Member) -> str:
        return member.name or self._unnamed(member.place)

    def _called(self, name: str) -> Member | None:
        return next((member for member in self.members if is_same_name(self.name_of(member), name)), None)

    def switch_to(self, member: Member) -> None:
        self.prefs.set(PLAYER, member.id)

    def sign_in(self, text: str) -> None:
        """Switch to the player of that name, who is added if need be. Raises BadName."""
        member = self._called(tidy_name(text))
        if not member and self.members == [Member(1, FIRST)] and not any(self.saves.keys_of(FIRST)):
            member = self.rename(self.current, text)
        self.switch_to(member or self.add(text))

    def add(self, text: str) -> Member:
        self._check_room()
        return self.rename(new_member(self.members + self.removed), text)

    def rename(self, member: Member, text: str) -> Member:
        self._check_name(name := tidy_name(text), member)
        return self._save(member._replace(name=name))

    def _check_room(self) -> None:
        if len(self.members) >= MOST_PLAYERS:
            raise BadName(NameFault.TOO_MANY)

    def _check_name(self, name: str, member: Member) -> None:
        if self._called(name) not in (None, member):
            raise BadName(NameFault.TAKEN)

    def remove(self, member: Member) -> None:
        """All that is theirs stays, out of sight."""
        self._save(member._replace(is_removed=True))

    def bring_back(self, removed: Member) -> None:
        """Raises BadName."""
        self._check_room()
        self._check_name(self.name_of(removed), removed)
        self.switch_to(self.current)  # who may be so only by coming first
        self._save(removed._replace(is_removed=False))

    def erase(self, removed: Member) -> None:
        for key in (*self.saves.keys_of(removed.id), removed.record[0]):
            self.saves.put(key, None)
        self._list_members()

    def has_played_before(self, time: datetime) -> bool:
        """Whether anyone had finished a game by then. It reads none."""
        since = name_at(time)
        return any(name < since for member in self.members for name in self.saves.names(member.id, GAME))

    def save_now(self) -> None:
        """Save all that there is, with the clocks. The next start goes on from the window that was left last."""
        if self.player.rounds:  # or a window that has never left the home would come back to one of them
            self.player.note_shown()
        for pref in WINDOW_PREFS:
            self.player.prefs.set(pref, self.player.prefs[pref])
        for player in self._players.values():
            for sitting in player.rounds:
                sitting.keep_time(is_in_view=False)
        self.saves.look()

    def close(self) -> bool:
        """False if something could not be saved."""
        self.save_now()
        return self.saves.close()
