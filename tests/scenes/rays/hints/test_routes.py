"""Routes through the pen, and every picture and sentence of hard puzzles held against the real tracer."""

import random
import re
from collections import Counter
from itertools import combinations

import pytest

from game.rules import BLACK_BOX, RICOCHET, Setup, parse_code
from game.rules.grades import Grade
from game.rules.grid import cells_of, port_at
from game.rules.rays import outcome_at, trace
from game.solver.layouts.census import few_layouts
from game.solver.layouts.squares import Squares
from game.solver.puzzles.composing import compose_within_budget
from game.solver.puzzles.grades import finds_in, grade_of
from game.work import finish
from tests.helpers.assist import assist_of

THREE_WAYS = "BZSK78941MJRW06V70"
ONCE_FALSE = ["7TM3W99XB509MATKC3", "W59K77S9K6FQHAM1D0", "QCRTH2P8SKGXN5957580"]
RARER_PAGES = ["EYW5658FR0DJX4VRB0", "A2PK732A088J3EYAC0", "7S8AAA5DTYMJAM2X42S1", "JRYANX2D4Y34GZYV10"]


def at_the_crux(launch, *flags):
    newton = launch("--code", THREE_WAYS, *flags)
    newton.key("a", "a")
    while assist_of(newton).slide.lesson != "routes":
        newton.key("m", "i")
    return newton


def test_the_ways_are_paged_on_the_card_and_by_the_arrows_with_the_one_that_is_left_last(launch):
    newton = at_the_crux(launch)
    assert "With two, it can go 3 ways." in newton.words and "Do It" not in newton.labels
    newton.tap("More")
    first = newton.pixels(newton.scene.board.geometry.area)
    assert "Way 1 of 3, a Z No: the ray with the X" in newton.words
    newton.tap("Next")
    assert "Way 2 of 3, a Z" in newton.words and newton.pixels(newton.scene.board.geometry.area) != first
    newton.key("pageup")
    assert newton.pixels(newton.scene.board.geometry.area) == first
    newton.key("pagedown", "pagedown")
    assert "The way that is left, a Z" in newton.words and {"Do It", "Why?"} <= set(newton.labels)


@pytest.mark.parametrize("pages", [1, 2, 3])
def test_do_it_on_any_way_places_the_true_balls_and_one_undo_lifts_both(launch, pages):
    newton = at_the_crux(launch)
    before = newton.round.balls
    newton.tap("More", *["Next"] * (pages - 1), "Do It")
    assert len(newton.round.balls - before) == 2 and newton.round.balls <= newton.round.puzzle.layout.balls
    newton.tap("Undo")
    assert newton.round.balls == before


class Truth:
    """What is so of one puzzle, by trying balls on squares."""

    def __init__(self, puzzle):
        self.setup, self.clues, self.balls = puzzle.setup, puzzle.given_clues, puzzle.layout.balls
        self.cells, self.claims = set(cells_of(self.setup.rows, self.setup.cols)), Counter()

    def is_right(self, port, balls):
        return self.setup.rules.fire(self.setup.layout(balls), port) == outcome_at(self.clues, port)

    def start_of(self, ray):
        return port_at(ray.path[0], self.setup.rows, self.setup.cols)

    def routes(self, port, known, empty):
        free = self.cells - known - empty
        ways = {cell for cell in free if self.is_right(port, known | {cell})}
        twos = (frozenset(two) for two in combinations(free - ways, 2))
        return {frozenset({cell}) for cell in ways} | {two for two in twos if self.is_right(port, known | two)}

    def check_picture(self, slide):
        overlay = slide.overlay
        placed = overlay.marks.layout.balls if overlay.marks else frozenset()
        assert placed | overlay.rings <= self.balls and not overlay.cleared & self.balls
        assert not (overlay.rings and overlay.tried) and "grey" not in slide.text
        shown = placed | overlay.rings | overlay.tried
        assert not any(self.is_right(self.start_of(ray), shown) for ray in overlay.wrong_rays)

    def check_routes(self, question, *pages):
        known, port = question.overlay.marks.layout.balls, question.overlay.picked[0]
        empty = question.overlay.cleared.union(question.overlay.marks.notes)  # only what is drawn so
        routes = self.routes(port, known, empty)
        assert ("Framed" in question.text) == bool(question.overlay.cleared)
        assert all(page.overlay.cleared == question.overlay.cleared for page in pages)
        for cell in question.overlay.cleared:  # "One on a frame would stop a highlighted ray."
            assert any(len(trace(self.setup.layout([cell]), end).path) == 1 for end in pages[-1].overlay.picked)
        assert routes == {page.overlay.tried | page.overlay.rings for page in pages}
        assert int(re.search(r"(\d) ways?\.", question.text)[1]) == len(routes) == len(pages) <= 8
        assert ("can't explain" in question.text) == all(len(route) == 2 for route in routes)
        assert ("No other way" in pages[-1].text) == (len(known) + 2 == self.setup.balls)
        for page in pages[:-1]:
            self.check_ruled_out(page, known, empty)

    def check_ruled_out(self, page, known, empty):
        balls, ports = known | page.overlay.tried, [self.start_of(ray) for ray in page.overlay.wrong_rays]
        left, others = self.setup.balls - len(balls), self.cells - balls - empty
        claim = re.search("left to mend|could mend|puts the|puts both", page.text)[0]
        assert len(ports) == 1 + (claim == "puts both") and set(ports) <= set(page.overlay.picked)
        if claim == "could mend":
            marker = {ports[0]: outcome_at(self.clues, ports[0])}
            assert self.is_right(ports[0], known) and not finish(few_layouts(self.setup, marker, Squares(balls), 1))
        elif claim == "left to mend":
            assert left == 0
        else:
            assert left == 1 and not any(all(self.is_right(port, balls | {cell}) for port in ports) for cell in others)
        self.claims[claim] += 1


def hard_puzzles(rules):
    rng = random.Random(1)
    orders = [(4, Grade.HARD)] * 6 + [(5, Grade.HARD)] * 4 + [(5, Grade.EXPERT)] * 3
    composed = [finish(compose_within_budget(Setup(rules, 6, 6, balls), grade, rng)) for balls, grade in orders]
    return composed + [puzzle for puzzle in map(parse_code, ONCE_FALSE + RARER_PAGES) if puzzle.setup.rules is rules]


@pytest.mark.parametrize("rules", [BLACK_BOX, RICOCHET])
def test_no_hint_and_no_solution_of_a_hard_puzzle_has_a_false_picture_or_sentence(launch, rules):
    claims = Counter()
    for puzzle in hard_puzzles(rules):
        newton, truth, pictures = launch("--code", puzzle.code), Truth(puzzle), []
        newton.key("a", "a")
        while "More" in newton.labels:
            slides = assist_of(newton).slides
            for slide in slides:
                truth.check_picture(slide)
                assert rules is BLACK_BOX or not re.search("ball|marker|hit", slide.heading + slide.text)
            if slides[0].lesson == "routes":
                truth.check_routes(*slides)
            pictures += [(slide.text, slide.overlay.rings) for slide in slides[slides[0].lesson != "routes" :]]
            newton.key("m", "i")
        assert newton.round.balls == truth.balls
        newton.key("g", "r", "s")
        assert [(slide.text, slide.overlay.rings) for slide in newton.scene.slides] == pictures
        finds = finish(finds_in(puzzle, truth.clues))
        assert [find.balls for find in finds] == [rings for _text, rings in pictures if rings]
        assert grade_of(finds) is puzzle.grade
        claims += truth.claims
        newton.power_off()
    assert len(claims) == 4


@pytest.mark.parametrize("code", ["15JK0FD4ZZ8WBJ15", "AH4KGD6JQ49G02S5", "A2PK732A088J3EYAC0"])
def test_routes_are_as_true_among_the_players_own_hatching(launch, code):
    newton, truth, checked = launch("--code", code), Truth(parse_code(code)), 0
    for cell in sorted(truth.cells - truth.balls)[::5]:
        newton.hold(cell)
    newton.key("a", "a")
    while "More" in newton.labels:
        if assist_of(newton).slide.lesson == "routes":
            truth.check_routes(*assist_of(newton).slides)
            checked += 1
        newton.key("m", "i")
    assert checked


@pytest.mark.parametrize("rules", [BLACK_BOX, RICOCHET])
def test_a_hint_about_a_wrong_mark_draws_no_ball_that_is_yet_to_be_found(launch, rules):
    puzzle = finish(compose_within_budget(Setup(rules, 5, 5, 3), Grade.HARD, random.Random(1)))
    newton = launch("--code", puzzle.code)
    newton.key("a", "a")
    for cell in cells_of(5, 5):
        (newton.hold if cell in puzzle.layout.balls else newton.tap)(cell)
        newton.tap("More")
        overlay = assist_of(newton).slide.overlay
        assert cell in overlay.picked and not (overlay.tried or overlay.rings or overlay.marks.layout.balls - {cell})
        newton.tap("Do It")
