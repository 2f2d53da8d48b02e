"""What sync tools and people leave beside our files."""

import shutil

import pytest

from game.saves.l_game import L_CODEC
from tests.driver import BALLS, port

RENAMINGS = ["{} - Copy", "Copy of {}", "{} (conflicted copy 2026-12-25)", "0", "backup"]


def copy_of(file, renaming):
    return shutil.copy(file, file.with_stem(renaming.format(file.stem)))


def kept(folder):
    return [file.read_bytes() for file in folder.rglob("*.json")]


@pytest.mark.parametrize("renaming", RENAMINGS)
def test_a_finished_game_counts_once_whatever_its_file_is_called(newton, launch, tmp_path, renaming):
    newton.tap(*BALLS, "Guess", "Close")
    newton.power_off()
    (file,) = tmp_path.glob("finished/*/*.json")
    copy = copy_of(file, renaming)
    shutil.copytree(file.parent, f"{file.parent} - Copy")
    assert launch().player.records.games["blackbox"].played == 1 and file.exists() and copy.exists()


@pytest.mark.parametrize("renaming", RENAMINGS)
@pytest.mark.parametrize("copy_is_stale", [True, False])
def test_of_two_copies_of_a_round_the_one_further_on_opens(newton, launch, tmp_path, renaming, copy_is_stale):
    newton.tap(port("T0"))
    newton.files.flush()
    (file,) = tmp_path.glob("playing/*.json")
    stale = file.read_bytes()
    newton.tap(port("T1"))
    newton.power_off()
    copy = copy_of(file, renaming)
    (copy if copy_is_stale else file).write_bytes(stale)
    again = launch()
    assert again.round.shots == 2
    again.tap("Give Up", "Give Up", "Close")
    again.power_off()
    last = launch()
    assert last.showing == "BlackBoxHome" and last.player.records.games["blackbox"].played == 1
    assert stale in kept(tmp_path)


def test_a_copy_made_during_a_game_does_not_bring_it_back_afterwards(launch, tmp_path):
    newton = launch("--game", "lgame")
    newton.tap("New Game")
    newton.play_l(newton.round.position.moves()[0])
    newton.files.flush()
    stale = copy_of(next(tmp_path.glob("playing/*.json")), RENAMINGS[0]).read_bytes()
    newton.tap("Give Up", "Give Up", "Close", "New Game")
    newton.power_off()
    again = launch()
    assert not again.round.moves and not again.player.has_one_waiting(L_CODEC) and stale in kept(tmp_path)


def test_a_copy_with_more_marks_but_fewer_shots_is_the_stale_one(newton, launch, tmp_path):
    newton.tap((0, 0), (1, 1))
    newton.files.flush()
    copy_of(next(tmp_path.glob("playing/*.json")), RENAMINGS[0])
    newton.tap("Undo", "Undo", port("T0"))
    assert launch().round.shots == 1


def test_a_copy_from_before_an_undo_is_the_stale_one(newton, launch, tmp_path):
    newton.tap(port("T0"), (0, 0), (1, 1))
    newton.files.flush()
    copy_of(next(tmp_path.glob("playing/*.json")), RENAMINGS[0])
    newton.tap("Undo", "Undo", (2, 2))
    assert launch().round.balls == {(2, 2)}


def test_a_finished_round_that_a_sync_tool_puts_back_does_not_open_again(newton, launch, tmp_path):
    newton.tap(port("T0"))
    newton.files.flush()
    (file,) = tmp_path.glob("playing/*.json")
    stale = file.read_bytes()
    newton.tap(*BALLS, "Guess", "Close")
    newton.power_off()
    file.write_bytes(stale)
    assert launch().showing == "BlackBoxHome" and stale in kept(tmp_path)


@pytest.mark.parametrize("renaming", RENAMINGS)
@pytest.mark.parametrize("game", ["blackbox", "lgame"])
def test_a_stale_copy_by_any_name_does_not_reopen_a_finished_round(launch, tmp_path, renaming, game):
    newton = launch("--game", game)
    newton.tap("New Game")
    newton.play_l(newton.round.position.moves()[0]) if game == "lgame" else newton.tap(port("T0"))
    newton.files.flush()
    stale = copy_of(next(tmp_path.glob("playing/*.json")), renaming).read_bytes()
    newton.tap("Give Up", "Give Up", "Close")
    newton.power_off()
    assert launch().showing.endswith("Home") and stale in kept(tmp_path)


def test_an_only_copy_that_has_lost_its_name_still_opens(newton, launch, tmp_path):
    newton.tap(port("T0"))
    newton.power_off()
    next(tmp_path.glob("playing/*.json")).rename(tmp_path / "playing" / "backup.json")
    assert launch().round.shots == 1
