import pytest

from game.newton.drawing.glass import GLASS, INK


@pytest.mark.parametrize("point", [(0, 0), GLASS.center, (GLASS.right - 1, GLASS.bottom - 1)])
def test_one_pixel_of_a_third_colour_fails_the_frame(newton, point):
    newton.show()
    newton.canvas.surface.set_at(point, (INK[0] + 1, *INK[1:]))
    with pytest.raises(AssertionError, match="a third colour"):
        newton.show()
