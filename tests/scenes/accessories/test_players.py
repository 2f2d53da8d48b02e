import pygame
import pytest
from pygame import Rect

from game.player.names import MOST_PLAYERS
from game.saves.prefs import COLOURS, SHOW_CLOCK
from tests.driver import BALLS, code_of, port
from tests.helpers.backups import back_up, contents, names


def add(newton, name):
    newton.tap("Names")
    if "Add a Player" not in newton.labels:
        newton.tap("Players")
    newton.tap("Add a Player")
    newton.type(name)
    newton.tap("Add")
    if "Add" not in newton.labels:
        newton.tap("Close", name)


def test_a_player_is_added_by_writing_and_switching_takes_two_taps(newton, launch):
    newton.tap(port("T0"), "Names", "Players", "Add a Player")
    newton.write("JO ANN")
    newton.tap("Add", "Close", "JO ANN")
    assert "Hello, JO ANN." in newton.words and newton.showing == "RayHome"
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


@pytest.mark.parametrize(
    "name", ["Zoë", "Дмитрий", "CON", "../<b>x", "W" * 16, "{0}%s", "李\U0001f600", "pygame-gui.OK"]
)
def test_a_name_is_only_a_name(launch, name):
    launch("--player", "Ann")
    newton = launch("--player", name)
    newton.tap("Names", "Next page", "Next page", "Overview", "Players")
    newton.tap(newton.buttons[3].rect)
    assert newton.scene.field.entry.text == name
    newton.tap("Remove", "Close")
    assert names(launch("--player", name.upper())) == ["Ann", name]
    assert all(path.isascii() and "CON" not in path and ".." not in path for path in contents(back_up(launch())))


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
    newton.tap("Close")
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
def test_removing_asks_and_leaves_the_other_whole(launch, row, stays):
    for name in ("Ann", "Ben"):
        newton = launch("--player", name, "--code", code_of())
        newton.tap(port("T0"), *BALLS, "Guess", "Close")
        newton.power_off()
    newton = launch()
    newton.tap("Names")
    newton.tap(newton.buttons[row].rect, "Remove")
    assert len(names(newton)) == 2
    newton.tap("Remove")
    newton.power_off()
    newton = launch()
    assert names(newton) == [stays] and newton.player.records.games["blackbox"].outcomes.total() == 1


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


@pytest.mark.parametrize("outside", [Rect(120, 290, 1, 1), "Names", "Extras"])
def test_a_tap_outside_the_slip_drops_no_name(launch, outside):
    newton = launch()
    newton.tap("Names", "Players", "Add a Player")
    newton.write("BO")
    newton.tap(outside, "Add", outside)
    assert newton.household.members[-1].name == "BO" and newton.showing != "NameSlip"
