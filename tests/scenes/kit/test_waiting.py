"""Every round that has been begun waits in view, and a window comes back to its own screen."""

import random

import pytest
from pygame import Rect

from game.newton.drawing.glass import BOARD, PANEL
from game.newton.host.clock import FakeClock
from game.rules.lgame.position import cells_in
from game.solver.lgame.play import best_moves
from game.solver.lgame.table import solved
from tests.driver import BALLS, LANGUAGES, code_of, port
from tests.helpers.browser import Browser
from tests.helpers.fakes import SWITCH
from tests.helpers.storage import Storage

OTHER = code_of([(0, 0), (4, 4)])
TITLES = {"blackbox": "Black Box", "ricochet": "Ricochet", "lgame": "L Game"}


def mark(newton, rng):
    """A shot where one may be fired, or else a ball."""
    setup = newton.round.setup
    newton.tap(rng.choice(setup.ports) if newton.round.kind.may_fire else (0, rng.randrange(setup.cols)))


def move_or_half_a_one(newton, rng):
    move = best_moves(solved(), newton.round.position)[0]
    if newton.round.goal == 1 or rng.random() < 0.5:
        newton.tap(*cells_in(move.piece)[: rng.randint(1, 4)])
    else:
        newton.play_l(move)


def open_a_code(newton, rng):
    newton.clipboard.text = code_of([divmod(square, 8) for square in rng.sample(range(64), 3)])
    newton.tap("Open a Code", "Paste")


def pick_an_l_puzzle(newton, rng):
    newton.tap("Puzzles")
    newton.tap(rng.choice([each.rect for each in newton.buttons if each.node.label.isdigit()]))


def taps(*targets):
    return lambda newton, rng: newton.tap(*targets)


# Each kind's game, the way to it from the home, and a first move.
KINDS = {
    "game": ("blackbox", taps("2", "New Game"), mark),
    "daily": ("blackbox", taps("Today's Game"), mark),
    "code": ("blackbox", open_a_code, mark),
    "puzzle": ("blackbox", taps("2", "Puzzles", "Easy"), mark),
    "guided": ("blackbox", taps("Help", "Teach Me", "A first game"), taps(port("T0"))),
    "lesson's game": ("blackbox", taps("Help", "Teach Me", "A game of 2 balls"), mark),
    "lesson's puzzle": ("blackbox", taps("Help", "Teach Me", "Practise"), mark),
    "hiding": ("blackbox", taps("For Two", "Play", "Ready"), taps((1, 1))),
    "seeking": ("blackbox", taps("For Two", "Balls", "4", "Play", "Ready", *BALLS, "Hide", "Ready"), mark),
    "ricochet": ("ricochet", taps("2", "New Game"), mark),
    "l game": ("lgame", taps("New Game"), move_or_half_a_one),
    "l for two": ("lgame", taps("For Two", "Play"), move_or_half_a_one),
    "l puzzle": ("lgame", pick_an_l_puzzle, move_or_half_a_one),
    "l practice": ("lgame", taps("Study", "Play From Here", "Play"), move_or_half_a_one),
}


def go_home(newton, game):
    newton.tap("Extras", TITLES[game])
    newton.tap(*["Close"] * (not newton.scene.is_first))


def row_for(newton, place):
    row = [each for label, each in newton.device.controls.by_label() if each.node.state][place]
    return newton.device.controls.bring_into_view(row)


@pytest.mark.parametrize("seed", range(4))
def test_rounds_of_every_kind_begun_at_random_are_each_two_taps_from_the_home_and_unchanged(launch, seed):
    rng, clock, begun = random.Random(seed), FakeClock(), {}
    newton, kinds = launch(clock=clock), [*KINDS, *rng.choices([*KINDS], k=4)]
    rng.shuffle(kinds)
    for number, kind in enumerate(kinds):
        game, way_in, first_move = KINDS[kind]
        go_home(newton, game)
        way_in(newton, rng)
        name = newton.player.shown.saved.name
        if name not in begun:
            first_move(newton, rng)
        begun[name] = game, newton.player.shown.round
        if rng.random() < 0.3:  # only a look at another
            go_home(newton, "blackbox")
            newton.tap("2", "New Game")
        if rng.random() < 0.4:
            if rng.random() < 0.5:  # or it is killed
                newton.power_off()
            newton = launch(clock=clock, seed=100 * seed + number + 2)
    reached = {}
    for game in TITLES:
        count = sum(its == game for its, _round in begun.values())
        for place in range(count):
            go_home(newton, game)
            newton.tap(f"{count - 1} more waiting" if count > 1 else "Back to Your Game")
            newton.tap(*[row_for(newton, place)] if count > 1 else [])
            reached[newton.player.shown.saved.name] = game, newton.player.shown.round
    assert reached == begun and len(begun) >= len(KINDS) and not newton.player.finished


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_home_and_the_list_name_each_kind_and_fit(launch, language):
    rng, names = random.Random(1), {}
    launch("--player", "W" * 16)
    newton = launch("--player", "Ann", "--language", language)
    for kind, (game, way_in, first_move) in KINDS.items():
        go_home(newton, game)
        way_in(newton, rng)
        first_move(newton, rng)
        newton.tap("Close")
        names[kind] = newton.scene._lead().about
    for game in ("blackbox", "lgame"):
        go_home(newton, game)
        newton.key("w")
        assert newton.showing == "WaitingGames"
    assert language != "en" or [*names.values()] == [
        *("Game, 2 balls: 0 of 2 placed, 1 shot", "Today's game", "Game, 3 balls", "Easy puzzle", "A first game"),
        *("A game of 2 balls", "The simplest way", "A Match for Two", "A Match for Two"),
        *("Game, 2 blocks: 0 of 2 marked, 1 try", names["l game"], "Game for two", names["l puzzle"], "Practice"),
    ]


def test_a_match_is_named_after_the_other_player_and_yesterdays_game_by_its_day(launch):
    launch("--player", "Ben")
    newton = launch("--player", "Ann")
    newton.tap("For Two", "Seeks first", "Ben", "Play", "Ready", (1, 1), "Close")
    assert "Match with Ben: Round 1 of 2" in newton.words
    newton.tap("Today's Game", port("T0"), "Close")
    newton.clock.advance(24 * 3600)
    newton.wait(1)
    newton.tap("1 more waiting")
    assert newton.labels[:2] == ["Game of 2 August", "Match with Ben"]


def test_a_look_at_the_daily_hides_nothing_and_costs_nothing(newton):
    newton.tap(port("T0"), "Close", "Today's Game", (0, 0), (0, 0), "Pencil", "Close")
    assert "Game, 4 balls: 0 of 4 placed, 1 shot" in newton.words and len(newton.records("playing")) == 1
    newton.tap("Back to Your Game")
    assert newton.round.fired == (port("T0"),) and not newton.player.finished


def test_marks_that_the_pencil_has_only_rubbed_out_still_wait(newton):
    newton.tap((0, 0), "Pencil", (0, 0), "Close", "Back to Your Game", "Discard")
    assert newton.round.balls == {(0, 0)}


@pytest.mark.parametrize("way_in", [["New Game"], ["For Two", "Play"]])
def test_the_l_game_always_begins_a_new_game_but_goes_back_to_a_puzzle(launch, way_in):
    newton = launch("--game", "lgame")
    newton.tap(*way_in)
    newton.play_l(best_moves(solved(), newton.round.position)[0])
    newton.tap("Close", *way_in)
    assert not newton.round.moves
    newton.tap("Puzzles", "1")
    newton.tap(cells_in(newton.round.position.mover)[0], "Close", "Puzzles", "1")
    assert newton.scene.turn.chosen and len(newton.player.waiting("lgame")) == 2


def test_next_puzzle_goes_back_to_one_that_was_begun_and_a_grade_deals_a_new_one(launch):
    newton = launch()
    newton.tap("2", "Puzzles", "Next Puzzle", (0, 0))
    begun = newton.round
    newton.tap("Close", "Puzzles")
    assert "Back to the one that you began." in newton.words
    newton.tap("Next Puzzle")
    assert newton.round == begun and len(newton.player.rounds) == 1
    newton.tap("Close", "Puzzles", "Easy")
    assert newton.round.puzzle != begun.puzzle


def test_half_a_turn_of_the_l_game_outlasts_the_home_and_a_restart(against, launch):
    newton = against("Casual")
    newton.tap((0, 2), (1, 2), (2, 2), (2, 3), (0, 0), (3, 0))
    laid = newton.pixels(BOARD)
    newton.tap("Close", "Back to Your Game")
    assert newton.pixels(BOARD) == laid
    newton = launch()
    assert newton.pixels(BOARD) == laid
    newton.tap("Undo", "Done")
    assert newton.round.moves[0].discs == newton.round.start.discs


@pytest.mark.parametrize(
    ("way_in", "button"),
    [
        (["2", "New Game", port("T0"), "Give Up", "Give Up"], "Details"),
        (["2", "Puzzles", "Easy", "Give Up", "Give Up"], "Another"),
        (["Extras", "L Game", "Puzzles", "4", "Give Up", "Give Up"], "Try Again"),
    ],
)
def test_a_result_is_there_again_after_review_and_after_a_restart(launch, way_in, button):
    newton = launch()
    newton.tap(*way_in)
    card = newton.pixels(PANEL)
    newton.tap("Review", "Close")
    assert button in newton.labels and newton.pixels(PANEL) == card == launch().pixels(PANEL)
    newton.tap("Close")
    assert launch().scene.is_first and len(newton.player.finished) == 1 and not newton.records("playing")


def test_a_restart_at_the_home_stays_there_and_one_in_a_match_opens_its_cover(newton, launch):
    newton.tap(port("T0"), "Close")
    (newton := launch()).tap("For Two", "Play", "Ready", *BALLS, "Hide", "Ready", port("T1"))
    (newton := launch()).tap("Ready")
    assert newton.round.fired == (port("T1"),)


def test_each_tab_reloads_to_its_own_screen():
    storage, clock = Storage(), FakeClock()
    tabs = [Browser(storage, clock=clock) for _ in range(6)]
    blank, game, result, match, _at_home, ben = tabs
    blank.event("link", OTHER)
    game.event("link", code_of())
    game.tap(port("T0"))
    result.tap("Extras", "L Game", "Puzzles", "4", "Give Up", "Give Up")
    match.tap("For Two", "Play", "Ready", *BALLS, "Hide")
    ben.shell.switch_to(ben.household.add("Ben"))
    ben.tap("Extras", "Ricochet", "2", "New Game", (1, 1))
    for tab in tabs:
        tab.event("leaving")
    for tab in tabs:
        tab.wait(4)
        screen = tab.showing, tab.household.current, tab.pixels(BOARD)
        again = tab.reloaded()
        assert (again.showing, again.household.current, again.pixels(BOARD)) == screen
    assert [tab.showing for tab in tabs] == ["PlayScene", "PlayScene", "LPlayScene", "HandOver", "RayHome", "PlayScene"]


def test_a_restart_goes_on_from_the_window_that_was_left_last(host):
    (first := host.open(code_of())).tap(port("T0"))
    (second := host.open()).tap("Extras", "Ricochet", "2", "New Game", (1, 1))
    for window in (second, first):
        host.turn_to(window)
        host.leave(window)
    assert host.open().round == first.round


def test_a_blank_board_stays_in_its_window_when_another_leaves_it(host):
    first = host.open(code_of())
    host.open().tap("Close")
    host.turn_to(first)
    assert "Find 4 balls" in first.words and len(first.records("playing")) == 1


@pytest.mark.parametrize("on_top", ["Help", "Extras", "Names"])
def test_the_hiders_cover_comes_down_whatever_lay_on_top(launch, on_top):
    newton = launch()
    newton.tap("For Two", "Play", "Ready", *BALLS, on_top, "Close")
    assert newton.showing == "HidingScene"
    newton.tap(on_top, *[Rect(SWITCH, (1, 1))] * 2, "Close")
    assert newton.showing == "HandOver"


def test_skipping_the_guided_game_leaves_nothing_waiting(launch):
    newton = launch()
    newton.tap("Teach Me", port("T0"), "Skip", "Close")
    assert newton.showing == "RayHome" and not newton.records("playing")


def test_the_list_tells_two_of_a_kind_apart_by_when_they_were_begun(launch):
    newton = launch()
    for seconds in (0, 86_400, 600):
        newton.clock.advance(seconds)
        newton.tap("New Game", port("T0"), "Close")
    newton.tap("2 more waiting")
    assert [row.node.state.split(",")[0] for row in newton.buttons[:3]] == ["10:20", "10:10", "2 Aug"]


def test_next_puzzle_leaves_alone_one_that_was_passed_on_to_a_friend(launch):
    newton = launch("--game", "sandbox")
    newton.tap("Hide", "Just Enough", "Pass It On")
    theirs = newton.round
    newton.tap("Close", "Puzzles", "Next Puzzle")
    assert newton.round != theirs and [each.round for each in newton.player.waiting("blackbox")] == [theirs]
