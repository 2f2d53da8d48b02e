"""Changes to several files, on a real disk that fails."""

import errno
import os
from pathlib import Path

import pytest

from tests.driver import port
from tests.scenes.test_notepad import ACROSS, strokes


def refuse(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def remove(newton, place):
    newton.tap("Names")
    newton.tap(
        newton.rects_of("change")[place],
        "Remove",
        "Remove",
    )


@pytest.fixture
def two_players(launch, tmp_path):
    for name in ("Ann", "Ben"):
        newton = launch("--player", name)
        newton.tap("New Game", port("T0"))
        newton.files.flush()
    return newton


def test_a_split_with_room_for_only_the_smaller_part_loses_no_ink(launch, tmp_path, monkeypatch):
    pad, replace = launch("--game", "notepad"), Path.replace
    for number in range(43):
        y = 150 if number < 3 else 260
        pad.stroke([(10 + 5 * number, y), (12 + 5 * number, y + 12), (11 + 5 * number, y + 20)])
    pad.files.flush()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", lambda draft, to: refuse() if draft.stat().st_size > 600 else replace(draft, to))
        pad.stroke(ACROSS)
        pad.power_off()
        assert sum(strokes(launch())) == 43


def test_a_player_whose_folder_cannot_be_renamed_stays_whole(two_players, launch, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "rename", refuse)
        patch.setattr(Path, "rename", refuse)
        remove(two_players, 1)
    assert "can't be moved" in two_players.words and launch("--player", "Ben").round.shots == 1


def test_the_first_players_removal_is_finished_at_the_next_start(two_players, launch, tmp_path):
    two_players.power_off()
    (tmp_path / "player.json").write_text('{"format": "player", "version": 1, "name": "Ann", "removed": true}')
    assert [member.name for member in launch().household.members] == ["Ben"]
    (refuge,) = tmp_path.glob("removed/*")
    refuge.rename(tmp_path / "players" / refuge.name)
    assert launch("--player", "Ann").round.shots == 1


def test_a_removed_first_player_does_not_haunt_the_list_when_their_file_is_damaged(two_players, launch, tmp_path):
    remove(two_players, 0)
    two_players.power_off()
    (tmp_path / "player.json").write_text("{")
    for _ in range(2):
        assert [member.name for member in launch().household.members] == ["Ben"]


@pytest.mark.parametrize("place", [0, 1])
def test_a_player_who_is_brought_back_still_has_their_tally(two_players, launch, tmp_path, place):
    newton = two_players
    newton.tap("Extras", "L Game", "For Two", "Striped", "Ann", "Play")
    newton.lose_l()
    newton.tap("Close", "For Two")
    tally = "Ben 0, Ann 1, drawn 0."
    assert tally in newton.words
    newton.tap("Close")
    remove(newton, place)
    newton.power_off()
    (refuge,) = tmp_path.glob("removed/*")
    refuge.rename(tmp_path / "players" / refuge.name)
    (again := launch("--player", "Ben")).tap("For Two")
    assert tally in again.words


def test_a_folder_that_is_put_among_the_players_is_listed_and_can_be_played_against(launch, tmp_path):
    for number in range(2, 15):
        (folder := tmp_path / "players" / f"{number:04}-00000000").mkdir(parents=True)
        (folder / "player.json").write_text(
            f'{{"format": "player", "version": 1, "name": "P{number}", "removed": false}}'
        )
    newton = launch("--game", "lgame")
    newton.tap("For Two", "Striped", "P14", "Names", "Down", "P13")
    assert newton.household.current.name == "P13"
    newton.tap("Names", "Next page", "Down")
    assert "P14" in newton.words


def test_a_player_whom_an_older_release_knew_by_their_tagged_folder_still_holds_the_newton(
    two_players, launch, tmp_path
):
    two_players.power_off()
    (home,) = tmp_path.glob("players/*")
    home.rename(f"{home}-9f3a")
    prefs = tmp_path / "prefs.json"
    prefs.write_text(prefs.read_text().replace(home.name, f"{home.name}-9f3a"))
    assert launch().household.current.name == "Ben"
