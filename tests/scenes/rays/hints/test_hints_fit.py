"""The driver fails any card whose words overflow, so these only have to reach many of them."""

import random

import pytest

from game.newton.ui import Phrase
from game.rules import BLACK_BOX, RICOCHET, Setup
from game.rules.grid import Layout, cells_of
from game.rules.marks import Marks
from game.rules.moves import Mark, SetNotes, SquareNote, ToggleBall
from game.rules.puzzle import RangedSetup
from game.rules.rays import clues_from
from game.solver.assist.evidence import Evidence
from game.solver.assist.hints import certain_among, next_hint, squares_in
from game.solver.deals.fair import deal_by_chance
from game.work import finish
from scenes.kit import panel
from scenes.rays.board.overlay import Overlay
from scenes.rays.course.routes_drill import RoutesDrill
from scenes.rays.hints.hint_slides import HintSlides
from scenes.rays.hints.proof_slides import otherwise_slide, stage_slide
from scenes.rays.hints.slides import Illustrator
from tests.driver import LANGUAGES, code_of
from tests.helpers.course import ENTRIES, find_the_routes, sound_answers

SMALL = [Setup(BLACK_BOX, 6, 6, 4), Setup(RICOCHET, 6, 6, 4), RangedSetup(BLACK_BOX, 6, 6, 4, 2)]


@pytest.fixture(scope="module")
def positions():
    """Each with its hint and that hint's proof, from games in which the player now and then marks at random."""
    rng, found = random.Random(1), []
    for setup in SMALL * 40:
        layout = deal_by_chance(setup, rng).layout
        clues = clues_from(setup.rules, layout, rng.sample(setup.ports, rng.choice([3, 6, 8, 10, 24])))
        evidence, marks = finish(Evidence.of(setup, clues)), Marks(Layout(6, 6, frozenset()))
        for _ in range(8):
            marked = squares_in(marks)
            sound = finish(certain_among(evidence, marked))
            hint = finish(next_hint(evidence, marked, sound, sorted(marked.cells), may_fire=True))
            last = HintSlides(Illustrator(setup, clues), evidence, marks, sound).slides(hint)[-1]
            found.append((evidence, marks, sound, hint, finish(last.proof.work_out()) if last.proof else []))
            free = [cell for cell in cells_of(6, 6) if cell not in marked.cells]
            at_random = rng.choice(
                [ToggleBall(rng.choice(free)), SetNotes(tuple(rng.sample(free, 2)), SquareNote.EMPTY)]
            )
            marks = marks.after(last.move if isinstance(last.move, Mark) and rng.random() < 0.8 else at_random)
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_hint_and_every_step_of_a_proof_fits_its_card(launch, positions, language):
    newton = launch("--language", language, "--code", code_of())
    newton.key("a", "a")
    assist, seen = newton.scene.assist_card.assist, set()

    def is_new(slide):
        is_seen = (card := (slide.heading, slide.text, bool(slide.proof))) in seen
        seen.add(card)
        return not is_seen

    for evidence, marks, sound, hint, stages in positions:
        art = Illustrator(evidence.setup, evidence.clues)
        assist.slides = [
            slide._replace(overlay=Overlay()) for slide in HintSlides(art, evidence, marks, sound).slides(hint)
        ]
        for step, slide in enumerate(assist.slides, start=1):
            assist.go_to(step)
            for cell, shown in [(None, slide), *slide.asides.items()]:
                assist.ask_about(cell)
                assert not is_new(shown) or newton.words
        for stage in stages:
            slides = [stage_slide(art, stage), *(otherwise_slide(art, stage, cell) for cell in stage.settled.cells)]
            slides[0] = slides[0]._replace(text=f"{slides[0].text} {Phrase('Tap a frame to see why.')()}")
            for slide in filter(is_new, slides):
                newton.paint(panel.Card(slide.heading, slide.text))
    assert len(seen) > 100 and not newton.canvas.overflows


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_of_every_lesson_fits(launch, language):
    pages = 0
    for name, (rules, entry) in ENTRIES.items():
        newton = launch("--language", language, "--game", rules.name)
        newton.tap("Help", "Teach Me", entry["title"])
        for _ in newton.scene.page_titles():
            if isinstance(newton.scene.figure, RoutesDrill):
                find_the_routes(newton)
            elif exercise := getattr(newton.scene.figure, "exercise", None):
                answers = sound_answers(exercise)
                others = exercise.setup.ports if name == "shot" else cells_of(6, 6)
                newton.tap(*[each for each in others if each not in answers][::7], *answers[: exercise.wanted])
            newton.key("pagedown")
            pages += 1
        newton.tap("Go On")
    assert pages > 50


ROUTES = [
    "M8WKQDTQG5YMPSPNF0",
    "A2PK732A088J3EYAC0",
    "EYW5658FR0DJX4VRB0",
    "7S8AAA5DTYMJAM2X42S1",
    "47KBTG212WV01SCCZH1C",
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_page_of_routes_fits_beside_its_buttons(launch, language):
    texts = set()
    for code in ROUTES:
        newton = launch("--language", language, "--code", code)
        newton.key("a", "a")
        while (assist := newton.scene.assist_card.assist).slide.lesson != "routes":
            newton.key("m", "i")
        newton.key(*"m" * (len(assist.slides) - 1))
        texts |= {slide.text for slide in assist.slides}
        newton.power_off()
    assert len(texts) > 10
