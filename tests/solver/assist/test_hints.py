import random
from collections import Counter

import pytest

from game.rules import BLACK_BOX, RICOCHET, Setup, parse_code
from game.rules.grid import Layout, cells_of
from game.rules.puzzle import RangedSetup
from game.rules.rays import all_clues, clues_from, unexplained
from game.solver import survey
from game.solver.assist import chances, evidence, hints, mistakes, shots
from game.solver.assist.evidence import Evidence, Fit
from game.solver.assist.hints import Answer, Shot, SureBall, TooMany, another_layout, certain_among, next_hint, proof_of
from game.solver.assist.mistakes import Clash, WrongMark
from game.solver.deals.fair import deal_by_chance
from game.solver.layouts.squares import Squares
from game.work import finish
from tests.helpers.boards import any_puzzle, brute_force, some_clues


def hint_for(setup, clues, marked, order=None, found=None):
    found = found or finish(Evidence.of(setup, clues))
    sound = finish(certain_among(found, marked))
    return finish(next_hint(found, marked, sound, order or sorted(marked.cells), may_fire=True))


def agreeing(layouts, marked):
    return [each for each in layouts if marked.balls <= each.balls and not marked.empty & each.balls]


@pytest.fixture(params=["exact", "estimated"])
def census(request, monkeypatch):
    """Small boards are counted exactly, unless the first census is starved."""
    if request.param == "estimated":
        monkeypatch.setattr(shots, "_STEPS", 1)
        monkeypatch.setattr(shots, "_WIDTH", 1)


def test_a_ball_is_offered_just_when_one_is_certain(census):
    rng, kinds = random.Random(1), Counter()
    for puzzle in (any_puzzle(rng, largest=7, balls=4) for _ in range(80)):
        setup, clues = puzzle.setup, some_clues(puzzle, rng, rng.randint(1, 9))
        found, hint = survey(setup, clues), hint_for(setup, clues, Squares())
        certain = {cell for cell, layouts in found.balls_at.items() if layouts == found.count}
        assert hint.cell in certain if isinstance(hint, SureBall) else not certain
        kinds[type(hint)] += 1
    assert kinds[SureBall] > 10 and kinds[Shot] > 10


def test_marks_are_faulted_just_when_no_layout_agrees_and_blamed_only_when_wrong_alone(census):
    rng, kinds = random.Random(4), Counter()
    for puzzle in (any_puzzle(rng, largest=5, balls=3) for _ in range(150)):
        setup, clues = puzzle.setup, some_clues(puzzle, rng, rng.randint(0, 4))
        cells, balls = rng.sample(cells_of(setup.rows, setup.cols), rng.randint(1, 12)), rng.randint(0, 3)
        marked, layouts = Squares(frozenset(cells[:balls]), frozenset(cells[balls:])), brute_force(setup, clues)
        hint = hint_for(setup, clues, marked, cells)
        assert isinstance(hint, WrongMark | Clash) == (not agreeing(layouts, marked))
        if isinstance(hint, WrongMark):
            assert not agreeing(layouts, marked.among([hint.cell]))
        elif isinstance(hint, Clash):
            assert all(agreeing(layouts, marked.among([cell])) for cell in cells)
            assert not agreeing(layouts, marked.among(hint.cells))
            assert all(agreeing(layouts, marked.among(set(hint.cells) - {cell})) for cell in hint.cells)
            assert list(hint.cells) == [cell for cell in cells if cell in hint.cells]
        kinds[type(hint)] += 1
    assert min(kinds[WrongMark], kinds[Clash], kinds[Shot]) > 5


def test_the_markers_that_a_wrong_ball_spoils_leave_it_no_layout():
    rng, shown = random.Random(5), Counter()
    for puzzle in (any_puzzle(rng, largest=5, balls=3) for _ in range(120)):
        setup, clues = puzzle.setup, some_clues(puzzle, rng, 8)
        cell = rng.choice(cells_of(setup.rows, setup.cols))
        mark = Squares(empty=frozenset({cell})) if cell in puzzle.layout.balls else Squares(frozenset({cell}))
        if isinstance(hint := hint_for(setup, clues, mark), WrongMark):
            few = {port: clues[port] for port in hint.spoilt}
            assert len(few) <= 3 and not (few and agreeing(brute_force(setup, few), mark))
            shown[bool(mark.balls), len(few)] += 1
    assert {(True, 1), (True, 2), (False, 1)} <= shown.keys()


CROWDED = [
    Setup(BLACK_BOX, 16, 16, 20),
    Setup(RICOCHET, 16, 16, 20),
    Setup(BLACK_BOX, 10, 10, 20),
    Setup(RICOCHET, 8, 8, 16),
    RangedSetup(BLACK_BOX, 12, 9, 14, 8),
    Setup(BLACK_BOX, 4, 16, 9),
    Setup(BLACK_BOX, 8, 8, 8),
]


@pytest.mark.parametrize("steps", [1, 2_000])
@pytest.mark.parametrize("setup", CROWDED, ids=lambda setup: f"{setup.rules.name}-{setup.rows}-{setup.balls}")
def test_the_true_layout_is_never_faulted_however_little_the_search_finds(monkeypatch, setup, steps):
    for module, name in ((shots, "_STEPS"), (hints, "_STEPS"), (mistakes, "_STEPS"), (chances, "ADVICE_STEPS")):
        monkeypatch.setattr(module, name, steps)
    monkeypatch.setattr(shots, "_WIDTH", 1)
    monkeypatch.setattr(evidence, "_MOST_SUPPOSITIONS", 1)
    rng = random.Random(steps)
    layout = deal_by_chance(setup, rng).layout
    empty = sorted(set(cells_of(setup.rows, setup.cols)) - layout.balls)
    for fired in (len(setup.ports), len(setup.ports) // 2):
        clues = clues_from(setup.rules, layout, rng.sample(setup.ports, fired))
        found = finish(Evidence.of(setup, clues))
        for count in (len(layout.balls), 3, 0):
            marked = Squares(frozenset(sorted(layout.balls)[:count]), frozenset(rng.sample(empty, count)))
            hint = hint_for(setup, clues, marked, found=found)
            assert not isinstance(hint, WrongMark | Clash)
            assert found.proved.balls <= layout.balls and not found.proved.empty & layout.balls
            if isinstance(hint, Answer):
                assert not unexplained(setup.rules, Layout(setup.rows, setup.cols, hint.balls), clues)


def test_on_the_most_crowded_board_hints_come_to_an_end():
    puzzle = parse_code("2G6HQ58NC29P4BT1HSBGZ208E4")
    setup, clues, marked = puzzle.setup, all_clues(BLACK_BOX, puzzle.layout), Squares()
    found = finish(Evidence.of(setup, clues))
    assert hint_for(setup, clues, Squares(puzzle.layout.balls)).balls == puzzle.layout.balls
    while isinstance(hint := hint_for(setup, clues, marked, found=found), SureBall):
        assert hint.cell in puzzle.layout.balls - marked.balls
        marked = marked.plus(Squares(frozenset({hint.cell})))
    assert marked.balls < hint.balls and not unexplained(BLACK_BOX, Layout(16, 16, hint.balls), clues)


def test_with_no_steps_to_spend_there_are_too_many_to_tell(monkeypatch):
    for module, name in ((shots, "_STEPS"), (shots, "_WIDTH"), (hints, "_STEPS"), (chances, "ADVICE_STEPS")):
        monkeypatch.setattr(module, name, 0)
    puzzle = deal_by_chance(setup := Setup(BLACK_BOX, 12, 12, 14), random.Random(1))
    clues = {port: seen for port, seen in all_clues(BLACK_BOX, puzzle.layout).items() if str(seen) == "hit"}
    assert isinstance(hint_for(setup, clues, Squares()), TooMany)
    assert finish(another_layout(finish(Evidence.of(setup, clues))))[0] is Fit.TOO_MANY_TO_TELL


def test_another_layout_is_found_just_when_there_is_one(census):
    rng, verdicts = random.Random(6), set()
    for _ in range(40):
        setup = rng.choice([Setup(RICOCHET, 5, 5, 3), RangedSetup(BLACK_BOX, 5, 5, 4, 2)])
        clues = clues_from(setup.rules, deal_by_chance(setup, rng).layout, rng.sample(setup.ports, 14))
        fit, first, other = finish(another_layout(finish(Evidence.of(setup, clues))))
        assert (fit is Fit.SOME) == (survey(setup, clues).count > 1) != (fit is Fit.NONE)
        assert first != other and not unexplained(setup.rules, Layout(5, 5, other or first), clues)
        verdicts.add(fit)
    assert verdicts == {Fit.SOME, Fit.NONE}


def test_a_proof_reaches_its_ball_and_has_only_stages_that_it_rests_on():
    rng, lengths = random.Random(2), []
    for puzzle in (any_puzzle(rng, largest=8, balls=5) for _ in range(40)):
        found = finish(Evidence.of(puzzle.setup, some_clues(puzzle, rng, 12)))
        for ball in sorted(found.proved.balls)[:1]:
            stages, known = finish(proof_of(found, Squares(), Squares(frozenset({ball})))), Squares()
            for place, stage in enumerate(stages):
                used_later = {cell for later in stages[place + 1 :] for step in later.steps for cell in step.uses}
                assert stage.known == known and stage.steps[0].uses <= known.cells
                assert ball in stage.settled.balls if stage is stages[-1] else stage.settled.cells & used_later
                known = known.plus(stage.settled)
            assert known.minus(found.proved) == Squares()
            lengths.append(len(stages))
    assert sum(map(bool, lengths)) > 25
