"""The keys that jump about a board."""

import pytest

from tests.driver import code_of, port


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ("3 5", (2, 4)),
        ("3 5 7 2", (6, 1)),
        ("9 0", (7, 7)),
        ("3 5 home", (2, 0)),
        ("3 5 end", (2, 7)),
        ("3 5 shift+left", "L2"),
        ("3 5 shift+right", "R2"),
        ("3 5 shift+up", "T4"),
        ("3 5 shift+down 2", "B1"),
        ("shift+right 6", "R5"),
        ("shift+left 3 x 6", "L5"),
        ("shift+up end", "T7"),
        ("3 5 tab tab shift+tab shift+tab", (2, 4)),
        ("3 5 tab tab end", (2, 7)),
    ],
)
def test_the_cursor_jumps(newton, keys, place):
    newton.key(*keys.split())
    assert newton.pad.uses_keys and newton.device.cursor.rect == newton.square(
        port(place) if len(str(place)) == 2 else place
    )


def test_zero_is_ten_and_a_board_with_no_edges_counts_from_its_first_square(launch):
    newton = launch("--code", code_of(rows=12, cols=12))
    newton.key("0", "9", "return")
    assert newton.round.balls == {(9, 8)}
    newton.tap("Extras", "L Game", "New Game")
    newton.key("1", "4")
    assert newton.device.cursor.rect == newton.square((0, 3))


def test_help_lists_them(newton):
    newton.tap("Help", "Overview", "Quick keys")
    assert "Home, End" in newton.words and "Shift and arrow" in newton.words
