"""A reason's pictures leave no gap for the player to fill."""

import random

import pytest

from game.rules import BLACK_BOX, RICOCHET, Setup
from game.rules.grid import Layout, Port, cells_of
from game.rules.rays import outcome_at
from game.solver.dealing import deal_by_chance
from game.solver.reasoning.reasoner import Reasoner
from game.solver.reasoning.steps import Squares, Technique
from game.solver.teacher import Hint
from game.solver.work import finish
from scenes.rays.teaching.easel import Easel
from scenes.rays.teaching.reasons import Reasons


@pytest.fixture(scope="module")
def hints():
    rng, found = random.Random(1), []
    for game in range(120):
        setup = Setup((BLACK_BOX, RICOCHET)[game % 2], 6, 6, rng.randint(2, 4))
        layout = deal_by_chance(setup, rng).layout
        clues = {port: setup.rules.fire(layout, port) for port in rng.sample(setup.ports, 6)}
        easel, reasoner, known = Easel(setup, clues), Reasoner(setup, clues), Squares()
        while step := finish(reasoner.next_step(known)):
            found.append((easel, known, step, Reasons(easel, Hint(known, (step,))).frames()))
            known = known.plus(step.settled)
    return found


def test_a_what_if_ends_on_the_marker_or_the_count_that_it_breaks(hints):
    endings = set()
    for _, _, step, frames in hints:
        if broken := [following.start for following in step.followings if following.is_broken]:
            assert broken[0] in frames[-1].hints.boxed
            endings.add("marker")
        elif step.supposed.cells:
            assert frames[-2].heading == "That takes too many."
            endings.add("bands" if step.bands else "rings alone")
    assert endings == {"marker", "bands", "rings alone"}


def test_a_count_shows_every_square_where_a_ball_would_change_the_ray(hints):
    counts = [each for each in hints if each[2].technique is Technique.COUNT and len(each[2].bands) == 1]
    assert len(counts) > 10
    for easel, known, step, frames in counts:
        (band,), setup = step.bands, easel.setup
        assert band.end != outcome_at(easel.clues, band.start)
        shown = band.cells.union(*(frame.hints.sketch.trial_balls for frame in frames))
        for cell in set(cells_of(setup.rows, setup.cols)) - known.cells - shown:
            assert setup.rules.fire(easel.layout(known.balls | {cell}), band.start) == band.end


def test_a_hit_speaks_only_once_its_first_square_has_been_cleared():
    setup, edge = Setup(BLACK_BOX, 8, 8, 4), [Port("T", col) for col in range(4)]
    clues = {edge[0]: BLACK_BOX.fire(Layout(8, 8, frozenset()), edge[0]), **dict.fromkeys(edge[1:], BLACK_BOX.head_on)}
    reasoner, known, steps = Reasoner(setup, clues), Squares(), []
    while (step := finish(reasoner.next_step(known))).technique is Technique.DOORSTEP:
        steps.append(step)
        known = known.plus(step.settled)
    frames = Reasons(Easel(setup, clues), Hint(Squares(), tuple(steps))).frames()
    for col, frame in enumerate(frames[1:4], start=1):
        assert (0, col) in frame.hints.sketch.dots and frame.hints.sketch.trial_balls == {(0, col + 1)}
