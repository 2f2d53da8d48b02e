"""Everyone who plays on this Newton, and whose turn it is to hold it."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from ..saves.files import ROOT, Files
from ..saves.folder import DataFolder
from ..saves.games import Codecs
from ..saves.members import FIRST, Member, Removed, Roster, plain_id
from ..saves.names import is_before
from ..saves.prefs import DEVICE_PREFS, PLAYER, Pref
from ..saves.restoring import finish_restoring, swap_in
from .names import MOST_PLAYERS, BadName, NameFault, is_same_name, tidy_name
from .player import Player
from .sitting import TimeSource


class Household:
    def __init__(
        self, files: Files, codecs: Codecs, prefs: Sequence[Pref[Any]], clock: TimeSource, unnamed: Callable[[int], str]
    ) -> None:
        """`unnamed` says what to call a player who has given no name, by their number."""
        self.files, self._codecs, self._known_prefs, self._clock, self._unnamed = files, codecs, prefs, clock, unnamed
        finish_restoring(files, clock.now())
        self._players: dict[str, Player] = {}
        self._load()

    def _load(self) -> None:
        for player in self._players.values():
            player.retire()
        self._roster = Roster(self.files)
        self.members = self._roster.load()
        self._removed: list[Removed] | None = None  # until they are wanted
        # The device's, and the first player's.
        self.prefs = DataFolder(self.files, self._codecs, self._known_prefs).load_prefs()
        self._players = {}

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
        return next((member for each in (id_, plain_id(id_)) for member in self.members if member.id == each), None)

    def player_of(self, member: Member) -> Player:
        """A member's games and notes, whose files are read when they are first wanted."""
        if member.id not in self._players:
            folder = DataFolder(self.files, self._codecs, self._known_prefs, self._roster.home_of(member.id))
            prefs = self.prefs if folder.home == ROOT else folder.load_prefs(device=self.prefs)
            self._players[member.id] = Player(folder, self._clock, prefs)
        return self._players[member.id]

    def name_of(self, member: Member) -> str:
        return member.name or self._unnamed(self.members.index(member) + 1)

    def _called(self, name: str) -> Member | None:
        return next((member for member in self.members if is_same_name(self.name_of(member), name)), None)

    def switch_to(self, member: Member) -> None:
        self.prefs.set(PLAYER, member.id)

    def sign_in(self, text: str) -> None:
        """Switch to the player of that name, who is added if need be. Raises BadName."""
        member = self._called(tidy_name(text))
        if not member and self.members == [Member(FIRST)] and self._roster.is_untouched:
            member = self.rename(self.current, text)
        self.switch_to(member or self.add(text))

    def add(self, text: str) -> Member:
        if len(self.members) >= MOST_PLAYERS:
            raise BadName(NameFault.TOO_MANY)
        member = Member(self._roster.new_id(self.members), self._free_name(text))
        self.members.append(member)
        self._roster.save(member)
        return member

    def rename(self, member: Member, text: str) -> Member:
        renamed = member._replace(name=self._free_name(text, but_for=member))
        self.members[self.members.index(member)] = renamed
        self._roster.save(renamed)
        return renamed

    def _free_name(self, text: str, but_for: Member | None = None) -> str:
        name = tidy_name(text)
        if self._called(name) not in (None, but_for):
            raise BadName(NameFault.TAKEN)
        return name

    def remove(self, member: Member) -> bool:
        """Remove anyone but the last. False if their files could not be set aside, and then they stay."""
        player = self._players.get(member.id)
        if player:
            player.stop_clocks()
        if len(self.members) < 2 or not self._roster.set_aside(member):
            return False
        if player:
            self._players.pop(member.id).retire()
        self.members.remove(member)
        self._removed = None
        self.switch_to(self.current)
        return True

    @property
    def removed(self) -> list[Removed]:
        if self._removed is None:
            self._removed = self._roster.load_removed()
        return self._removed

    def bring_back(self, removed: Removed) -> bool:
        """False if their files could not be moved. Raises BadName."""
        if len(self.members) >= MOST_PLAYERS:
            raise BadName(NameFault.TOO_MANY)
        if removed.name and self._called(removed.name):
            raise BadName(NameFault.TAKEN)
        self.switch_to(self.current)  # who may be so only by coming first
        if member := self._roster.bring_back(removed):
            self.members = sorted([*self.members, member], key=lambda each: self._roster.home_of(each.id))
            self._removed = None
        return member is not None

    def erase(self, removed: Removed) -> bool:
        """False if some of their files are left."""
        if removed.was_first and not self._roster.has_first_at_home:  # theirs are still among the device's
            for pref in (pref for pref in self._known_prefs if pref not in DEVICE_PREFS):
                self.prefs.set(pref, pref.default)
        self._removed = None
        return self._roster.erase(removed)

    def has_played_before(self, time: datetime) -> bool:
        """Whether anyone had finished a game by then. It opens no file."""
        homes = (self._roster.home_of(member.id) for member in self.members)
        folders = (DataFolder(self.files, self._codecs, self._known_prefs, home) for home in homes)
        return any(is_before(name, time) for folder in folders for name in folder.finished_names())

    def take_up_backup(self) -> bool:
        """Start afresh from a backup that has been unpacked. False if nothing has changed."""
        self.stop_clocks()
        if not swap_in(self.files, self._clock.now()):
            return False
        self._load()
        return True

    def take_over(self) -> None:
        """Start afresh from what another copy of the program has saved."""
        self.stop_clocks()
        self.files.take_over()
        finish_restoring(self.files, self._clock.now())
        member, prefs = self.current, self.prefs
        player, home = self.player, self._roster.home_of(member.id)
        del self._players[member.id]
        self._load()
        prefs.become(self.prefs)
        self.prefs = prefs
        if not (member in self.members and self._roster.home_of(member.id) == home):
            player.retire()
            return
        self._players[member.id] = player  # the same one, since the screens hold on to it
        if home != ROOT:
            player.prefs.become(DataFolder(self.files, self._codecs, self._known_prefs, home).load_prefs(prefs))
        player.read_again()

    def stop_clocks(self) -> None:
        for player in self._players.values():
            player.stop_clocks()

    def save_now(self) -> None:
        """Save all that there is, the time on the clocks too."""
        self.stop_clocks()
        self.files.flush()

    def close(self) -> bool:
        """Stop the clocks and finish saving. False if something could not be saved."""
        self.stop_clocks()
        return self.files.close()
