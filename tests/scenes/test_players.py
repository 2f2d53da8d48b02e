import random
import shutil
from pathlib import Path

import pygame
import pytest
from pygame import Rect

from game.player.names import MOST_PLAYERS
from game.saves.disk import folder as disk
from game.saves.prefs import COLOURS, SHOW_CLOCK
from tests.driver import BALLS, code_of, port

SAMPLES = Path(__file__).parent.parent / "saves" / "samples"


def add(newton, name):
    newton.tap("Names")
    if "Add a Player" not in newton.labels:
        newton.tap("Players")
    newton.tap("Add a Player")
    newton.type(name)
    newton.tap("Add")
    if "Done" in newton.labels:
        newton.tap("Done", name)


def names(newton):
    return [newton.household.name_of(member) for member in newton.household.members]


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.json")}


def test_a_player_is_added_by_writing_and_switching_takes_two_taps(newton, launch):
    newton.tap(port("T0"), "Names", "Players", "Add a Player")
    newton.write("JO ANN")
    newton.tap("Add", "Done", "JO ANN")
    assert "Hello, JO ANN." in newton.words and newton.showing == "BlackBoxHome"
    newton.tap("New Game", port("T1"), port("L4"))
    game = newton.round
    newton.tap("Names", "Player 1")
    assert newton.round.fired == (port("T0"),)
    assert launch("--player", " jo  ann ").round == game and launch().round == game


def test_the_screen_is_the_devices_and_the_rest_is_the_players(newton, launch):
    add(newton, "Ben")
    newton.tap("Extras", "Prefs", "Screen", "Backlit", "Show the game's clock")
    assert not launch().prefs[SHOW_CLOCK]
    first = launch("--player", "Player 1")
    assert first.prefs[COLOURS] == "backlit" and first.prefs[SHOW_CLOCK]


def test_an_older_releases_files_are_the_first_players_without_being_touched(tmp_path, launch):
    for sample, path in (("game-1-finished", "finished/202612/a.json"), ("game-4-playing", "playing/b.json")):
        (tmp_path / path).parent.mkdir(parents=True)
        shutil.copy(SAMPLES / f"{sample}.json", tmp_path / path)
    before = contents(tmp_path)
    newton = launch("--player", "Ben")
    newton.files.flush()
    assert before.items() <= contents(tmp_path).items() and newton.showing == "BlackBoxHome"
    newton.tap("Names", "Player 1")
    assert newton.round.balls == {(1, 2)} and sum(game.played for game in newton.player.records.games.values()) == 1


@pytest.mark.parametrize(
    "name", ["Zoë", "Дмитрий", "CON", "../<b>x", "W" * 16, "{0}%s", "李\U0001f600", "pygame-gui.OK"]
)
def test_a_name_is_only_a_name(launch, tmp_path, name):
    launch("--player", "Ann")
    newton = launch("--player", name)
    newton.tap("Names", "Next page", "Next page", "Overview", "Players")
    newton.tap(newton.buttons[3].rect)
    assert newton.scene.field.entry.text == name
    newton.tap("Remove", "Keep")
    assert names(launch("--player", name.upper())) == ["Ann", name]
    assert all(part.isascii() and "CON" not in part for path in contents(tmp_path) for part in path.parts)


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "Write a name"), ("x" * 17, "at most 16"), ("PLAYER 1", "has that name")]
)
def test_a_bad_name_is_refused_with_the_cause(newton, name, cause):
    add(newton, name)
    assert cause in newton.words and names(newton) == ["Player 1"]


@pytest.fixture
def a_class(newton):
    newton.tap("Names", "Players", "Add a Player")
    for number in range(2, MOST_PLAYERS + 1):
        newton.type(f"Pupil {number}")
        newton.key("return")
    return newton


def test_a_class_is_added_name_after_name_until_the_newton_is_full(a_class, launch, capsys):
    assert len(names(a_class)) == 40 and a_class.household.current.id == "first"
    a_class.type("One more")
    a_class.tap("Add")
    assert "room for 40" in a_class.words
    with pytest.raises(SystemExit):
        launch("--player", "One more")
    assert "room for 40" in capsys.readouterr().err


def test_the_list_of_players_scrolls_by_a_drag_the_bar_the_wheel_and_the_arrows(a_class):
    newton = a_class
    newton.tap("Done")
    assert newton.labels[0] == "Pupil 29"
    newton.drag("Pupil 30", "Pupil 33")
    assert newton.labels[0] == "Pupil 26" and newton.showing == "Names"
    newton.tap(Rect(228, 54, 1, 1))
    assert newton.labels[0] == "Player 1"
    newton.send(pygame.MOUSEWHEEL, y=-2)
    newton.tap("Down")
    assert newton.labels[0] == "Pupil 14"
    newton.tap("Pupil 25", "Names")
    assert newton.household.current.name == "Pupil 25" and "Pupil 25" in newton.labels
    newton.tap("Next page", "Down", "Down", "Down")
    assert "Pupil 40" in newton.words and "Player 1" not in newton.words
    newton.tap("Extras", "L Game", "For Two", "Striped", "Pupil 40")
    assert "Pupil 25 0, Pupil 40 0" in newton.words


@pytest.mark.parametrize(("row", "stays"), [(1, "Ben"), (3, "Ann")])
def test_removing_asks_and_sets_the_files_aside(launch, tmp_path, row, stays):
    for name in ("Ann", "Ben"):
        newton = launch("--player", name, "--code", code_of())
        newton.tap(port("T0"), *BALLS, "Guess", "Close")
        newton.power_off()
    games = [data for path, data in contents(tmp_path).items() if "finished" in path.parts]
    newton = launch()
    newton.tap("Names")
    newton.tap(newton.buttons[row].rect, "Remove")
    assert len(names(newton)) == 2
    newton.tap("Remove")
    newton.power_off()
    newton = launch()
    assert names(newton) == [stays] and newton.player.records.games["blackbox"].played == 1
    assert (
        set(games) <= set(contents(tmp_path).values())
        and len(set(games) & set(contents(tmp_path / "removed").values())) == 1
    )


def test_renaming_keeps_everything(newton, launch):
    newton.tap(port("T0"), "Names", "Players", "change")
    newton.type("Zoë")
    newton.tap("Done")
    newton = launch("--player", "ZOE\u0308")
    assert names(newton) == ["Zoë"] and newton.round.shots == 1


def test_one_card_compares_everyone(launch):
    dailies, boards = [], []
    for name, shots in (("Ann", ["T0"]), ("Ben", ["T0", "T2", "B4"])):
        newton = launch("--player", name, "--code", code_of())
        newton.tap(*map(port, shots), *BALLS, "Guess")
        best = newton.scene.sitting.saved.ending.points
        newton.tap("Dates", "Play")
        newton.tap(*newton.round.puzzle.layout.balls, "Guess")
        dailies.append([name, str(newton.scene.sitting.saved.ending.points), "1", "1"])
        boards.append([name, "1", str(best), str(len(shots))])
    newton = launch()
    newton.tap("Names", "Next page")

    def is_shown(rows):
        return " ".join(cell for row in rows for cell in row) in newton.words

    assert is_shown(dailies)
    newton.tap("Compare", "4 balls")
    assert is_shown(boards)
    newton.tap("Extras", "L Game", "New Game")
    newton.lose_l()
    newton.tap("Names", "Next page")
    assert is_shown([["Ann", "-", "-", "-"], ["Ben", "-", "-", "1"]])
    newton.tap("Game", "Ricochet")
    assert is_shown([["Ann", "-", "-", "-"], ["Ben", "-", "-", "-"]])


def test_two_players_keep_one_tally_whoever_holds_the_newton(launch):
    launch("--player", "Ann")
    for name, other, games in (("Ben", "Ann", 2), ("Ann", "Ben", 1)):
        newton = launch("--player", name, "--game", "lgame")
        newton.tap("For Two", "Striped", other, "Play")
        for game in range(games, 0, -1):
            newton.lose_l()
            newton.tap("New Game" if game > 1 else "Close")
    newton.tap("For Two")
    assert "Ann 2, Ben 1, drawn 0." in newton.words


def busy_day(newton):
    add(newton, "Ben")
    newton.tap("Find")
    newton.write("S")
    newton.tap(newton.scene.field.boxes.boxes[0], "5", "Close", "Close", "Close")
    newton.write("HI", [Rect(20, 140, 30, 30), Rect(20, 250, 30, 30)])
    newton.files.flush()
    newton.stroke([(8, 210), (232, 210)])
    newton.power_off()


def test_a_kill_between_any_two_writes_loses_nothing_that_was_saved(launch, tmp_path, monkeypatch):
    write, moments = disk.write_whole, []

    def write_and_copy(path, data):
        write(path, data)
        moments.append(shutil.copytree(tmp_path / "live", tmp_path / f"killed-{len(moments)}"))

    monkeypatch.setattr(disk, "write_whole", write_and_copy)
    busy_day(launch(folder=tmp_path / "live"))
    monkeypatch.undo()
    ink = []
    for moment in moments:
        newton = launch("--game", "notepad", folder=moment)
        book = newton.player.notebook
        ink.append(min(4, sum(len(book.note(place, newton.clock.now()).strokes) for place in range(len(book)))))
        assert newton.showing == "NotepadScene" and not (moment / "damaged").exists()
    assert ink == sorted(ink) and ink[-1] == 4


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: data[: len(data) // 2],
        lambda data: random.Random(1).randbytes(len(data)),
        lambda data: data.replace(b"[[", b'[["x", ').replace(b"false", b"7"),
    ],
)
def test_damaged_notes_hands_and_names_are_set_aside_and_told_of(launch, tmp_path, harm):
    busy_day(launch())
    harmed = [path for path in tmp_path.glob("players/**/*.json") if path.name != "prefs.json"]
    damage = {harm(path.read_bytes()) for path in harmed} - {path.read_bytes() for path in harmed}
    for path in harmed:
        path.write_bytes(harm(path.read_bytes()))
    newton = launch()
    assert "damaged" in newton.words and names(newton) == ["Player 1", "Player 2"]
    for target in ("Overview", "Find"):
        while newton.wait(1) or newton.showing == "Notice":
            newton.tap("OK")
        newton.tap(target)
    newton.write("S")
    newton.power_off()
    assert len(damage) >= 4 and damage <= set(contents(tmp_path / "damaged").values())


@pytest.mark.parametrize("outside", [Rect(120, 290, 1, 1), "Names", "Extras"])
def test_a_tap_outside_the_slip_drops_no_name(launch, outside):
    newton = launch()
    newton.tap("Names", "Players", "Add a Player")
    newton.write("BO")
    newton.tap(outside, "Add", outside)
    assert newton.household.members[-1].name == "BO" and newton.showing != "NameSlip"
