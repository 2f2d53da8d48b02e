"""What a backup, or an older release's folder, adds to this Newton. Nothing that is here is lost by it."""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import product

from ..saves.contents import Contents
from ..saves.members import Member, everyone_in, new_member
from ..saves.upgrades import plain_id
from ..store.joining import family_of, fields_of, joined, tag_of, work_in
from ..store.records import BIN, CLOCK, GAME, NEWTON, NOTE, PREF, ROUND, Bodies, Key
from ..store.saves import Saves
from .names import is_same_name

_IDS = re.compile(r'("(?:\w*partner|player|first|second)": ")([^"]+)')  # the fields that hold a player's


class Addition:
    """The players who arrive are guests, until each is known to be one of ours or a newcomer."""

    def __init__(self, saves: Saves, contents: Contents, likely: str, is_one_person: Callable[..., object]) -> None:
        """Where either has no name, `is_one_person` is asked of a guest and the member whose id is `likely`."""
        self._members = everyone_in(saves)
        owners = NEWTON, *(member.id for member in self._members)
        self._held = {key: saves.get(key) for owner in owners for key in saves.keys_of(owner)}
        self._have_played = {key.owner for key, body in self._held.items() if work_in(body)}
        self._welcomed = self._welcome(contents, likely, is_one_person)
        self.newcomers = [member for member in self._welcomed.values() if member not in self._members]
        self.writes: Bodies = dict(member.record for member in self.newcomers)
        self._add(contents)

    def _welcome(self, contents: Contents, likely: str, is_one_person: Callable[..., object]) -> dict[str, Member]:
        """Who each guest is to be here, by the id that they came with."""
        # Games and notes have random names, so two players who share one are copies. A round's tag outlasts it, but
        # two long histories might share a tag by chance, so tags count only where either side has the round.
        owners = {mark: key.owner for key in self._held for mark in (key.name, (key.kind == ROUND, tag_of(key.name)))}
        kin = {
            (owner, owners.get(mark))
            for (owner, kind, name), _body in contents.records
            for mark in (name, (True, tag_of(name)), (kind != ROUND, tag_of(name)))
            if kind in (ROUND, GAME, NOTE, BIN)
        }

        def are_copies(guest: Member, member: Member) -> object:
            return (guest.id, member.id) in kin

        def are_namesakes(guest: Member, member: Member) -> object:
            return guest.name and is_same_name(guest.name, member.name)

        def are_said_to_be_one(guest: Member, member: Member) -> object:
            is_possible = member.id == likely and not (
                guest.is_removed or member.is_removed or (guest.name and member.name)
            )
            is_nobody_yet = not (member.name or likely in self._have_played)
            return is_possible and (is_nobody_yet or is_one_person(guest, member))

        both = contents.members.values(), self._members
        guests, members = (sorted(side, key=lambda each: (each.is_removed, each)) for side in both)
        welcomed, free = dict[str, Member](), {*members}
        for are_one, guest, member in product((are_copies, are_namesakes, are_said_to_be_one), guests, members):
            if guest.id not in welcomed and member in free and are_one(guest, member):
                free.remove(member)
                is_removed = member.is_removed and guest.is_removed
                welcomed[guest.id] = member._replace(name=member.name or guest.name, is_removed=is_removed)
        for guest in guests:
            if not self._members:
                welcomed[guest.id] = guest
            elif guest.name or (guest.id, None) in kin:  # or there is nothing to know them by next time
                newcomer = new_member([*self._members, *welcomed.values()], guest.name, guest.is_removed)
                welcomed.setdefault(guest.id, newcomer)
        return welcomed

    def _add(self, contents: Contents) -> None:
        ids = {id_: member.id for id_, member in self._welcomed.items()} | {NEWTON: NEWTON}
        partners = dict.fromkeys(contents.members, "") | ids  # one who is left behind becomes nobody in particular
        families = defaultdict[Key, Bodies](dict)
        for key, stored in self._held.items():
            families[family_of(key)][key] = stored
        ended = {_lineage(key) for key in self._held if key.kind == GAME}
        endings = defaultdict[object, list[str]](list)  # the finished games that arrive

        def is_played_out(key: Key, body: str | None) -> bool:
            return any(work_in(body) <= work_in(game) for game in endings[_lineage(key)])

        for key, body in sorted(contents.records, key=lambda record: record[0].kind != GAME):
            if key.owner not in ids:
                continue
            key = key._replace(owner=ids[key.owner])
            body = _IDS.sub(lambda found: found[1] + partners.get(plain_id(found[2]), found[2]), body)
            if not (kept := joined(key, body, families[family_of(key)], is_later=False)):
                continue
            if key.kind == GAME:
                endings[_lineage(key)].append(body)
            elif key.kind == PREF and not isinstance(fields_of(body)[key.name], list):
                if key.owner in self._have_played or (self._have_played and not key.owner):
                    continue  # their own preferences stay
            elif key.kind in (ROUND, CLOCK) and (_lineage(key) in ended or is_played_out(key, body)):
                continue
            families[family_of(key)].update([kept])
            self.writes.update([kept])
        for key, stored in self._held.items():
            if key.kind == ROUND and is_played_out(key, stored):
                self.writes |= {key: None, key._replace(kind=CLOCK): None}


def _lineage(key: Key) -> tuple[str, str]:
    return key.owner, tag_of(key.name)
