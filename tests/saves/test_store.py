"""The order in which changes are made, whichever store makes them."""

import random
from pathlib import PurePath

import pytest

from game.saves.disk.folder import DiskStore
from game.saves.store import Remove, Write
from tests.memory_store import MemoryStore

A, B, C = (PurePath("notes", name) for name in "abc")


def test_a_failure_holds_up_the_rest_of_its_change_and_later_ones_to_those_files_but_no_other():
    store = MemoryStore({B: b"old", C: b"old"})
    store.refuses = lambda edit: edit.path == A
    for change in [(Write(A, b"copy"), Write(B, b"less")), (Remove(B),), (Remove(C),)]:
        store.queue(change)
    assert not store.flush() and store.files == {B: b"old"}
    store.refuses = lambda edit: False
    assert store.flush() and store.files == {A: b"copy"}


def test_of_many_writes_to_one_file_only_the_last_is_made():
    store = MemoryStore()
    for number in range(100):
        store.queue((Write(A, bytes([number])),))
    assert store.flush() and store.edits == [Write(A, bytes([99]))]


@pytest.mark.parametrize("seed", range(5))
def test_whatever_fails_meanwhile_both_stores_end_as_if_each_edit_had_been_made_in_turn(tmp_path, seed):
    rng, plain, failing, disk = random.Random(seed), MemoryStore(), MemoryStore(), DiskStore(tmp_path)
    failing.refuses = lambda edit: rng.random() < 0.5
    for number in range(60):
        paths = rng.sample([A, B, C], rng.randint(1, 3))
        change = tuple(rng.choice([Write(path, bytes([number])), Remove(path)]) for path in paths)
        for edit in change:
            plain.perform(edit)
        for store in (failing, disk):
            store.queue(change)
            store.go()
    failing.refuses = lambda edit: False
    assert failing.flush() and failing.files == plain.files
    assert (
        disk.flush()
        and {A.parent / name: disk.read(A.parent / name, 9) for name in disk.listing(A.parent)} == plain.files
    )
