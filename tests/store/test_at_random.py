"""Two copies do anything at random, with kills, a full disk, slow storage, Erase and Restore."""

import json
import random
from collections import Counter
from io import BytesIO

import pytest

from game.player.adding import Addition
from game.player.household import Household
from game.rules import BLACK_BOX, Setup
from game.rules.grid import cells_of
from game.rules.moves import GiveUp, ToggleBall
from game.rules.round import Round
from game.saves.backup import back_up, read_backup
from game.saves.games import Source
from game.saves.ray_games import RAY_CODECS
from game.solver.deals.fair import deal_by_chance
from game.store.mirror import Mirror, MirroredFiles
from game.store.records import BIN, GAME, NOTE, ROUND
from game.store.saves import Saves
from game.work import finish
from scenes.apps import CODECS
from tests.helpers.hosts import Tabs

CODEC = RAY_CODECS[BLACK_BOX]
RUNS, IN_A_TEST = 200, 20


class Copy:
    def __init__(self, host):
        self.asked, self.unconfirmed, self._host = [], set(), host
        self.store = store = host.store()
        if isinstance(host, Tabs):  # whose answers come when the test likes
            self.store = store = Mirror(host.storage.exchange(), MirroredFiles({}, print), self.asked.append)
        self.saves = Saves(store, host.clock.seconds)
        self.household = Household(self.saves, CODECS, host.clock, str)
        self.saves.on_news = self.household.take_news

    def be_answered(self):
        while self.asked:
            self.store.on_answer(self._host.storage.exchange(self.asked.pop()))

    def settle(self):
        for _ in range(2):
            self.saves.look()
            self.be_answered()


def works_in(copy):
    """Each round, game and note, as its player's name, its kind, and what was put into it."""
    for member in copy.household.members + copy.household.removed:
        for key in (key for key in copy.saves.keys_of(member.id) if key.kind in (ROUND, GAME, NOTE, BIN)):
            body = json.loads(copy.saves.get(key))
            parts = [(body["code"], move) for move in body["moves"]] if "code" in body else map(tuple, body["strokes"])
            yield member.name, key.kind, frozenset(parts)


def facts_in(copy):
    return {(name, part) for name, _kind, parts in works_in(copy) for part in parts}


class Run:
    def __init__(self, host, seed):
        self.host, self.rng, self.count = host, random.Random(seed), 0
        self.promised, self.erased, self.backups, self.endings, self.done = set(), set(), [], Counter(), Counter()
        (first := Copy(host)).household.rename(first.household.current, "Ann")
        first.settle()
        self.copies = [first, Copy(host)]

    def step(self):
        copy, self.count = self.rng.choice(self.copies), self.count + 1
        self.host.clock.advance(self.rng.choice([0.1, 2]))
        if self.rng.random() < 0.6:  # or the news is late, as it is for a tab that has heard nothing
            copy.settle()
        self.member = self.rng.choice(copy.household.members)
        actions = [*[self.draw, self.move] * 6, self.end, self.end, self.crumple, self.kill, self.fill, self.fill]
        action = self.rng.choice([*actions, self.join, self.erase, self.back_up, self.restore])
        self.done[action.__name__] += bool(action(copy, copy.household.player_of(self.member)))
        copy.saves.go()
        if self.rng.random() < 0.7:
            copy.be_answered()
        for each in (each for each in self.copies if not each.saves.waiting):
            self.promised |= {fact for fact in each.unconfirmed if fact[0] not in self.erased}
            each.unconfirmed.clear()

    def draw(self, copy, player):
        place = self.rng.randrange(min(3, len(player.notebook) + 1))
        player.notebook.write(place, [(self.count, 50)], self.host.clock.now())
        copy.unconfirmed.add((self.member.name, (self.count, 50)))

    def crumple(self, copy, player):
        if len(player.notebook):
            player.notebook.crumple(self.rng.randrange(len(player.notebook)))

    def move(self, copy, player):
        sitting = player.shown
        if not sitting or sitting.round.is_over or len(sitting.round.balls) == 20 or self.rng.random() < 0.1:
            sitting = player.begin(CODEC, Round(deal_by_chance(Setup(BLACK_BOX, 12, 12, 20), self.rng)), Source.CODE)
        player.turn_to(sitting)
        sitting.play(ToggleBall(cell := cells_of(12, 12)[self.count]))
        sitting.keep_time(is_in_view=True)
        copy.unconfirmed.add((self.member.name, (sitting.round.puzzle.code, "ball {},{}".format(*cell))))

    def end(self, copy, player):
        if (sitting := player.shown) and not sitting.round.is_over:
            sitting.play(GiveUp())
            self.endings[sitting.round.puzzle.code] += 1
            copy.unconfirmed.add((self.member.name, (sitting.round.puzzle.code, "giveup")))

    def kill(self, copy, player):
        if self.rng.random() < 0.5 and copy.asked:  # its last commit lands, unheard
            self.host.storage.exchange(copy.asked.pop())
        self.copies[self.copies.index(copy)] = Copy(self.host)
        return True

    def fill(self, copy, player):
        self.host.fill(self.rng.random() < 0.5)

    def join(self, copy, player):
        copy.household.add(f"P{self.count}")

    def erase(self, copy, player):
        self.host.fill(False)
        copy.settle()
        if len(copy.household.members) > 1 and self.member in copy.household.members:
            copy.household.remove(self.member)
            copy.household.erase(self.member)
            copy.settle()
            self.erased.add(name := self.member.name)
            self.promised = {fact for fact in self.promised if fact[0] != name}
            for each in self.copies:
                each.unconfirmed = {fact for fact in each.unconfirmed if fact[0] != name}
            return True
        return False

    def back_up(self, copy, player):
        copy.settle()
        if not copy.saves.waiting:
            self.backups.append((finish(back_up(copy.saves, self.host.clock.now())), facts_in(copy)))

    def restore(self, copy, player):
        if not self.backups:
            return False
        zipped, facts = self.rng.choice(self.backups)
        _made, contents = finish(read_backup(CODECS, 0, lambda: BytesIO(zipped)))
        for each in self.copies:  # what one holds of an erased player is not promised, even if they come back
            each.settle()
            each.unconfirmed = {fact for fact in each.unconfirmed if fact[0] not in self.erased}

        # A round that has ended here is passed over, however it went on there.
        ended = {min(parts)[0] for _name, kind, parts in works_in(copy) if kind == GAME}
        facts = {(name, part) for name, part in facts if part[0] not in ended}

        def plan():
            return Addition(copy.saves, contents, self.member.id, lambda *_: False).writes

        for _step in copy.saves.add(plan):
            copy.be_answered()
        if is_restored := not plan():
            self.erased -= {member.name for member in contents.members.values()}
            self.promised |= facts
        return is_restored

    def check(self):
        self.host.fill(False)
        for copy in self.copies * 2:
            copy.settle()
        last = Copy(self.host)
        for copy in self.copies:
            self.promised |= {fact for fact in copy.unconfirmed if fact[0] not in self.erased}
            assert not copy.saves.waiting and Counter(works_in(copy)) == Counter(works_in(last))
        works, names = [work for work in works_in(last) if work[2]], [each.name for each in last.household.members]
        assert not self.promised - facts_in(last), "lost"
        assert len(names) == len({*names}) and not self.erased & {*names}, "a player is doubled or revived"
        assert not Counter(work for work in works if work[1] != GAME) - Counter({*works}), "doubled"
        games = [parts for _name, kind, parts in works if kind == GAME]
        assert not Counter(min(parts)[0] for parts in games) - self.endings, "a game counts twice"
        unended = [parts for _name, kind, parts in works if kind == ROUND and max(parts)[1] != "giveup"]
        assert not any(parts < game for parts in unended for game in games), "revived"


@pytest.mark.parametrize("first_seed", range(0, RUNS, IN_A_TEST))
def test_nothing_is_lost_doubled_or_revived(host, first_seed, tmp_path):
    done, promised = Counter(), 0
    for seed in range(first_seed, first_seed + IN_A_TEST):
        run = Run(type(host)(tmp_path / str(seed)), seed)
        for _ in range(80):
            run.step()
        run.check()
        done, promised = done + run.done, promised + len(run.promised)
    assert promised > 400 and min(done[each] for each in ("kill", "erase", "restore")) > 10
