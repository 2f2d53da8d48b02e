"""Whatever covers a scene returns to it as it was."""

import pytest

from game.newton.drawing.glass import BOARD, PANEL
from tests.driver import port

WAYS_IN = {
    "the guided game": lambda newton: newton.tap("Close", "Teach Me", port("T0")),
    "review": lambda newton: newton.tap(port("T0"), (0, 0), "Give Up", "Give Up", "Review", "Next page"),
    "a question": lambda newton: newton.tap("Give Up"),
    "prefs": lambda newton: newton.tap("Extras", "Prefs"),
    "a list": lambda newton: newton.tap("Extras", "Prefs", "Screen"),
}
COVERS = [
    ("f1", "escape"),
    ("f1", "f1", "escape"),
    ("n", "d", "escape"),
    ("e", "e"),
    ("n", "f1", "d", "escape", "escape"),
    ("f", "f1", "escape", "escape"),
]


@pytest.mark.parametrize("keys", COVERS)
@pytest.mark.parametrize("way_in", WAYS_IN)
def test_a_covered_scene_comes_back_as_it_was(newton, way_in, keys):
    WAYS_IN[way_in](newton)
    newton.wait(1 - newton.clock.seconds() % 1)
    scene, before = newton.scene, newton.pixels(BOARD.union(PANEL))
    newton.key(*keys)
    newton.wait(1 - newton.clock.seconds() % 1)  # the guided game's stylus nods once a second
    assert newton.scene is scene and newton.pixels(BOARD.union(PANEL)) == before


@pytest.mark.parametrize("below", [(), ("f1",)])
def test_help_returns_to_what_was_typed_in_find(newton, below):
    newton.key(*below, "f", "q", "7", "f1", "escape", "x")
    assert newton.scene.entry.text == "q7x"


def test_help_leads_back_to_a_guided_game_under_way(launch):
    newton = launch()
    newton.tap("Teach Me", port("T0"))
    newton.key("f1")
    newton.tap("Teach Me", "Go On")
    assert newton.round.shots == 1
    newton.tap("Close")
    assert newton.showing == "RayHome"


def test_a_slip_is_out_of_sight_while_another_covers_it(newton):
    newton.tap("Extras")
    alone = newton.pixels()
    newton.tap("Prefs", "Extras")
    assert newton.pixels() == alone


@pytest.mark.parametrize("icon", ["Undo", "Assist"])
def test_a_question_asks_to_be_answered_before_the_game_goes_on(newton, icon):
    newton.tap((3, 3), "Guess", icon)
    assert newton.showing == "Question" and "Answer the question first" in newton.words
