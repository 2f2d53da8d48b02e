import random

import pytest

from game.rules import BLACK_BOX, RICOCHET, Layout, Outcome, Port, Puzzle, Setup
from game.rules.rays import Stop, trace
from tests.driver import BALLS, port
from tests.helpers.boards import any_puzzle


@pytest.mark.parametrize(
    ("balls", "name", "in_black_box", "in_ricochet"),
    [
        ([], "L3", "R3", "R3"),
        (BALLS, "T0", "L5", "L5"),
        (BALLS, "T1", "L0", "L0"),
        (BALLS, "T2", "hit", "return"),
        (BALLS, "B4", "reflect", "glance"),
        ([(3, 3), (3, 4)], "T3", "hit", "return"),
        ([(0, 3), (0, 4)], "T3", "hit", "return"),
        ([(3, 2), (3, 4)], "T3", "reflect", "return"),
        ([(0, 2), (0, 4)], "T3", "reflect", "return"),
        ([(3, 4), (2, 0)], "T3", "hit", "return"),
    ],
)
def test_a_ray_follows_the_rules(balls, name, in_black_box, in_ricochet):
    layout = Layout(8, 8, frozenset(balls))
    assert BLACK_BOX.fire(layout, port(name)) == Outcome.parse(in_black_box)
    assert RICOCHET.fire(layout, port(name)) == Outcome.parse(in_ricochet)


def test_a_path_runs_the_same_both_ways_and_never_touches_a_ball():
    rng = random.Random(1)
    for puzzle in (any_puzzle(rng) for _ in range(60)):
        for start in puzzle.setup.ports:
            ray = trace(puzzle.layout, start)
            assert not set(ray.path) & puzzle.layout.balls
            if not isinstance(ray.end, Stop):
                assert trace(puzzle.layout, ray.end).path == ray.path[::-1]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Port.parse("X1"), "not a port"),
        (lambda: Port.parse("T16"), "0 to 15"),
        (lambda: Port.parse(None), "not a port"),
        (lambda: Outcome.parse("miss"), "neither"),
        (lambda: Layout(3, 8, frozenset()), "4 to 16"),
        (lambda: Layout(8, 8, frozenset({(8, 0)})), "off the board"),
        (lambda: Layout(8, 8, [[1, 2]]), "tuples"),
        (lambda: Setup(RICOCHET, 10, 10, 5000), "1 to 20"),
        (lambda: Setup(RICOCHET, 0, 10, 5), "4 to 16"),
        (lambda: Setup(BLACK_BOX, 4, 5, 6), "1 to 5"),
        (lambda: Setup(BLACK_BOX, 8, 8, True), "1 to 16"),
        (lambda: Setup("blackbox", 8, 8, 4), "BLACK_BOX or RICOCHET"),
        (lambda: Puzzle(Setup(BLACK_BOX, 8, 8, 2), Layout(8, 8, frozenset(BALLS))), "differs"),
        (lambda: BLACK_BOX.fire(Layout(4, 4, frozenset()), port("T4")), "no port T4"),
        (lambda: BLACK_BOX.fire(Layout(4, 4, frozenset()), "T0"), "Port.parse"),
    ],
)
def test_a_bad_value_is_named(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
