"""Each caption is held to what the tracer does with its picture."""

from itertools import pairwise

import pytest

from game.rules import LPosition
from game.rules.lgame.position import mask_of
from game.rules.rays import Stop, trace
from tests.driver import port

# For each sheet with rays: words from its caption, and each ray's result and number of turns.
CLAIMS = {
    "blackbox": {
        "The aim": ("markers show", "B0/0 hit/0 B3/2"),
        "A hit": ("That is a hit", "B0/0 hit/0"),
        "A turn": ("a quarter turn", "R4/1 L2/1"),
        "A hit beats a turn": ("So it is a hit", "hit/0"),
        "Between two balls": ("That is a U-turn", "reflect/0"),
        "At the edge": ("A hit between two U-turns", "hit/0 reflect/0 reflect/0"),
        "A turn, then a hit": ("turn first, and then hit", "hit/1"),
        "A turn, then back": ("turn first, and then come back", "reflect/1"),
        "A long way round": ("turns four times, and still comes out straight across", "R4/4"),
        "A whole board": ("Every kind of marker", "L0/1 hit/0 reflect/0 B7/0 hit/0 R6/2 L5/1"),
        "Notes": ("hatch it as empty", "B0/0"),
        "The score": ("Par is the shots", "hit/0 hit/0"),
    },
    "ricochet": {
        "The aim": ("Lamps show", "B0/0 return/0 B3/2"),
        "Head-on": ("one solid lamp", "B0/0 return/0"),
        "Side by side": ("bounces it back", "return/0"),
        "One corner": ("a quarter turn", "L2/1"),
        "Two corners": ("one solid lamp", "return/0"),
        "At the border": ("one hollow lamp", "glance/0 glance/0"),
        "The lamps": ("A plain hollow lamp has a block beside it", "L0/1 return/0 glance/0 B7/0 R2/1"),
    },
}


def turn_to(newton, title):
    newton.tap("Overview", title)
    return newton.scene.figure


def turns(ray):
    headings = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(ray.path)]
    return sum(one != two for one, two in pairwise(headings))


@pytest.mark.parametrize("game", CLAIMS)
def test_each_caption_says_what_its_rays_do(launch, game):
    newton = launch("--game", game, "--sheets")
    assert {sheet["title"] for sheet in newton.scene.sheets if sheet.get("shots") and "hidden" not in sheet} == CLAIMS[
        game
    ].keys()
    for title, (words, rays) in CLAIMS[game].items():
        board = turn_to(newton, title)
        layout, rules = board.marks.layout, board.style.rules
        assert words in newton.words
        assert " ".join(f"{rules.fire(layout, each)}/{turns(trace(layout, each))}" for each in board.fired) == rays


@pytest.mark.parametrize(
    ("game", "title", "stop"),
    [
        ("blackbox", "Between two balls", Stop.TWO_CORNERS),
        ("blackbox", "At the edge", Stop.CORNER_AT_ENTRY),
        ("ricochet", "Two corners", Stop.TWO_CORNERS),
        ("ricochet", "Head-on", Stop.HEAD_ON),
    ],
)
def test_rays_that_look_alike_stop_for_the_reason_given(launch, game, title, stop):
    board = turn_to(launch("--game", game, "--sheets"), title)
    assert trace(board.marks.layout, board.latest).end is stop


@pytest.mark.parametrize(("game", "title"), [("blackbox", "A hit beats a turn"), ("ricochet", "Side by side")])
def test_lifting_the_ball_in_the_way_lets_the_ray_turn(launch, game, title):
    newton = launch("--game", game, "--sheets")
    board = turn_to(newton, title)
    newton.tap((3, 3))
    assert turns(trace(board.marks.layout, board.latest)) == 1


def test_a_sample_is_alive(launch):
    newton = launch("--sheets")
    turn_to(newton, "A hit")
    before = newton.pixels(port("L3"))
    newton.tap(port("L3"))
    assert "hit a ball" in newton.words and newton.pixels(port("L3")) != before
    newton.drag((3, 3), (0, 5))
    assert "came out" in newton.words


def test_pages_turn_by_icon_arrow_and_key(launch):
    newton = launch("--sheets")
    newton.tap("Up")
    assert "first page" in newton.words
    newton.tap("Down", "Next page", "Next page", "Previous page")
    newton.key("pagedown", "right")
    assert newton.scene.page == 4


def test_the_l_games_sheets_show_what_they_say(launch):
    newton = launch("--game", "lgame", "--sheets")
    assert turn_to(newton, "Making a move").move
    assert not turn_to(newton, "Staying safe").move.piece & mask_of([(0, 0), (0, 3), (3, 0), (3, 3)])
    turn_to(newton, "A blocked L")
    assert not LPosition.parse(newton.scene.sheets[newton.scene.page]["board"]).moves()


@pytest.mark.parametrize("game", CLAIMS)
def test_the_sheet_on_ticks_ticks_every_marker_once_its_advice_is_taken(launch, game):
    newton = launch("--game", game, "--sheets")
    board = turn_to(newton, "Ticks and pins")
    before = {name: newton.pixels(port(name)) for name in ("T1", "T3", "R3")}
    newton.drag((4, 4), (3, 4))
    assert board.marks.layout == board.hidden
    assert [name for name in before if newton.pixels(port(name)) != before[name]] == ["T3", "R3"]
