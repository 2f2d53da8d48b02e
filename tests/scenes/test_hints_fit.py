"""The driver fails any card whose words overflow, so these only have to reach many of them."""

import random

import pytest

from game.rules import BLACK_BOX, RICOCHET, Setup
from game.rules.puzzle import RangedSetup
from game.solver import compose
from game.solver.dealing import deal_by_chance
from tests.driver import LANGUAGES

SMALL = [Setup(BLACK_BOX, 6, 6, 4), Setup(RICOCHET, 6, 6, 4), RangedSetup(BLACK_BOX, 6, 6, 4, 2)]


def follow_assist(newton):
    newton.key("a", "a")
    cards = set()
    while not newton.round.is_over and len(newton.round.moves) < 60:
        coach = newton.scene.coaching.coach
        cards.add(coach.card)
        if not (command := coach.chief_command()):
            break
        newton.key(command.key)
    return cards


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("setup", SMALL)
def test_every_hint_of_a_game_fits(launch, setup, language):
    rng = random.Random(language)
    puzzle = deal_by_chance(setup, rng) if setup.is_ranged else compose(setup, "what-if", rng)
    assert len(follow_assist(launch("--language", language, "--code", puzzle.code))) > 10


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_of_every_lesson_fits(launch, language):
    newton, pages = launch("--language", language), 0
    for lesson in newton.canvas.assets.data("lessons.json"):
        newton.shell.show_lesson(lesson["id"])
        for _ in newton.scene.page_titles():
            newton.frame()
            newton.key("m", "m", "pagedown")
            pages += 1
    assert pages > 50
