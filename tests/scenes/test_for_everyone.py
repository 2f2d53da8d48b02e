"""Other keyboards, other scripts, other screens, and eyes that want nothing to move."""

import pygame
import pytest

from game.newton.drawing import INK
from game.newton.drawing.regions import GLASS


def pictures_during(newton, seconds):
    """Of all but the title, where the clock runs."""
    below_the_title, seen = GLASS.move(0, 19).clip(GLASS).move_to(height=296), set()
    for _ in range(round(seconds / 0.05)):
        newton.wait(0.05)
        seen.add(newton.pixels(below_the_title))
    return len(seen)


@pytest.mark.parametrize("size", [11, 13, 17, 19, 27])
def test_a_u_turn_is_a_lighter_grey_than_a_hit_and_darker_than_a_pair(newton, size):
    def ink(name):
        sprite = newton.canvas.assets.sprite(f"pieces-{size}/{name}").convert()
        return pygame.mask.from_threshold(sprite, INK, (1, 1, 1)).count()

    assert ink("hollow") < ink("reflect") < ink("hit")
