"""The browser's store, over storage that answers when the test says so."""

import random
from pathlib import PurePath

import pytest

from game.newton.host.clock import FakeClock
from game.saves.files import ROOT, Files
from game.saves.mirror import MirrorStore
from game.saves.store import Remove, Rename, StorageFull, Write
from tests.driver import code_of, port


class Storage:
    def __init__(self, stored=()):
        self.stored, self.batches, self.clock = dict(stored), [], FakeClock()
        self.store = MirrorStore(self.stored, lambda *batch: self.batches.append(batch), self.clock.seconds)

    def answer(self, failure=None):
        number, batch = self.batches.pop(0)
        if not failure:
            self.stored = {path: data for path, data in (self.stored | batch).items() if data is not None}
        self.store.on_stored(number, failure)

    @property
    def in_memory(self):
        paths = Files(self.store).walk(ROOT)
        return {path.as_posix(): self.store.read(path, 99) for path in paths}


def any_edit(rng):
    file, folder = PurePath(rng.choice("abc"), f"{rng.randrange(3)}.json"), PurePath(rng.choice("abc"))
    edits = [Write(file, rng.randbytes(2)), Remove(file), Rename(folder, PurePath("old", rng.randbytes(4).hex()))]
    return rng.choices(edits, weights=(5, 2, 1))[0]


@pytest.mark.parametrize("seed", range(10))
def test_storage_always_holds_the_folder_as_it_once_stood_and_at_last_as_it_stands(seed):
    rng, storage = random.Random(seed), Storage()
    states = [{}]
    for _ in range(200):
        edit = any_edit(rng)
        if not isinstance(edit, Rename) or edit.path.name in storage.store.listing(ROOT):
            storage.store.perform(edit)
        states.append(storage.in_memory)
        storage.clock.advance(rng.random())
        rng.choice([storage.store.go, storage.store.flush])()
        while storage.batches and rng.random() < 0.5:
            storage.answer(rng.choice([None, None, StorageFull()]))
            assert storage.stored in states
    storage.store.flush()
    while storage.batches:
        storage.answer()
    assert storage.stored == storage.in_memory == Storage(storage.stored).in_memory != {}


def test_one_batch_is_out_at_a_time_and_what_is_confirmed_is_not_sent_again():
    storage = Storage()
    for name in "abc":
        storage.store.queue((Write(PurePath(name), b"1"),))
        storage.store.go()
    assert storage.batches == [(1, {"a": b"1"})]
    storage.answer()
    storage.store.go()
    assert storage.batches == [(2, {"b": b"1", "c": b"1"})]


def test_full_storage_is_told_once_and_the_moves_are_kept_when_there_is_room(launch):
    storage = Storage()
    newton = launch("--code", code_of(), folder=storage.store, clock=storage.clock)
    storage.answer(StorageFull())
    newton.frame()
    assert "the browser's storage is full" in newton.words
    newton.tap("Close", port("T0"), pause=3)
    storage.answer(StorageFull())
    newton.frame()
    assert "full" not in newton.words
    newton.wait(3)
    storage.answer()
    assert launch(folder=Storage(storage.stored).store).round.shots == newton.round.shots > 0
