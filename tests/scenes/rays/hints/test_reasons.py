"""What the pictures and sentences of hints and proofs claim is so."""

import random

import pytest

from game.rules import BLACK_BOX, RICOCHET, Setup
from game.rules.grid import Port, cells_of
from game.rules.rays import Stop, clues_from, marked_ports, outcome_at
from game.solver.assist.why import Stage
from game.solver.deals.fair import deal_by_chance
from game.solver.glances.plain import cleared_by_pairs, glance_at
from game.solver.layouts.search import ready_lanes
from game.solver.layouts.squares import Squares
from game.solver.reasoning.reasoner import Reasoner
from game.solver.reasoning.steps import Technique
from game.work import finish
from scenes.rays.hints.glance_slides import glance_slides
from scenes.rays.hints.proof_slides import otherwise_slide, stage_slide
from scenes.rays.hints.slides import Illustrator


@pytest.fixture(scope="module")
def stages():
    rng, found = random.Random(1), []
    for game in range(120):
        setup = Setup((BLACK_BOX, RICOCHET)[game % 2], 6, 6, rng.randint(2, 4))
        clues = clues_from(setup.rules, deal_by_chance(setup, rng).layout, rng.sample(setup.ports, 6))
        art, reasoner, known = Illustrator(setup, clues), Reasoner(setup, clues), Squares()
        while step := finish(reasoner.next_step(known)):
            found.append((art, Stage(known, (step,))))
            known = known.plus(step.settled)
    assert {stage.technique for _, stage in found} == set(Technique)
    return found


def is_right(art, port, balls):
    return art.setup.rules.fire(art.setup.layout(balls), port) == outcome_at(art.clues, port)


def test_a_stage_rings_only_what_it_proves_and_supposes_nothing(stages):
    for art, stage in stages:
        overlay = stage_slide(art, stage).overlay
        assert (overlay.rings, overlay.cleared) == stage.settled and not (overlay.tried or overlay.wrong_rays)


def test_every_square_that_a_stage_settles_has_a_picture_of_it_going_wrong_otherwise(stages):
    for art, stage in stages:
        for cell in stage.settled.cells:
            overlay = otherwise_slide(art, stage, cell).overlay
            balls = stage.known.balls | overlay.rings | overlay.tried
            assert (cell in overlay.tried) == (cell in stage.settled.empty) and cell not in overlay.rings
            assert overlay.wrong_rays or len(balls) not in art.setup.counts
            for ray in overlay.wrong_rays:
                port = next(port for port in stage.ports if art.rays([port], balls) == (ray,))
                assert port in overlay.picked and not is_right(art, port, balls)


def positions(setup):
    """Markers, the balls found so far, and the squares hatched."""
    rng = random.Random(2)
    for layout in (deal_by_chance(setup, rng).layout for _ in range(150)):
        clues = clues_from(BLACK_BOX, layout, rng.sample(setup.ports, 5))
        known = frozenset(rng.sample(sorted(layout.balls), rng.randint(0, 4)))
        yield clues, known, frozenset(rng.sample(sorted(set(cells_of(6, 6)) - layout.balls), rng.choice([0, 0, 25])))


def test_each_glances_sentence_is_true_of_its_picture():
    setup = Setup(BLACK_BOX, 6, 6, 5)
    sentences, lanes = set(), finish(ready_lanes(setup))
    for clues, known, hatched in positions(setup):
        art = Illustrator(setup, clues)
        given = Squares(known, hatched.union(cleared_by_pairs(setup, art.clues)))
        for each in {each.cell: each for each in reversed([*glance_at(lanes, art.clues, given)])}.values():
            _question, (_heading, text, overlay, *_) = glance_slides(art, each, known)
            markers = {marked_ports(art.clues)[port] for port in overlay.picked}
            others = [cell for cell in cells_of(6, 6) if cell not in known]
            ways = {cell for cell in others if all(is_right(art, port, known | {cell}) for port in markers)}
            explained = [port for port in art.clues if is_right(art, port, known)]
            grey = [port for port in explained if art.rays([port], known)[0] in overlay.grey_rays]
            (ring,), (ray, *_) = overlay.rings, overlay.rays
            without = art.rays(markers, known)[0]
            claims = {
                "That takes just one ball.": ways == {ring},
                "There, one ball explains both rays. On any other square it would not.": ways == {ring}
                and len(markers) == 2,
                "would too": ways >= overlay.cleared > set(),
                "spoil another ray": all(
                    any(not is_right(art, port, known | {cell}) for port in grey)
                    or any(len(art.rays([port], [cell])[0].path) == 1 for port in pair_ends(art))
                    for cell in overlay.cleared
                ),
                "they are empty": overlay.cleared & hatched,
                "runs right into it": ray.end is Stop.HEAD_ON and ray.next_square == ring,
                "beside the entry": ray.end is Stop.CORNER_AT_ENTRY,
                "turn away": any(abs(row - ring[0]) == abs(col - ring[1]) == 1 for row, col in ray.path)
                and ray.path != without.path,
            }
            said = [claim for claim in claims if claim in text]
            assert said and ring in ways and all(claims[claim] for claim in said), text
            sentences.update(said)
    assert sentences == claims.keys()


def pair_ends(art) -> list[Port]:
    return [port for port in marked_ports(art.clues) if outcome_at(art.clues, port).exit]


def doorsteps(art):
    return (cell for cell in cells_of(6, 6) for port in pair_ends(art) if len(art.rays([port], [cell])[0].path) == 1)
