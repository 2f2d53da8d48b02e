"""A screen's description says what its paint does, and no more than the player may know."""

import random

import pytest

from game.newton.device.reading import words_to_read
from game.newton.ui.nodes import Role
from game.rules import BLACK_BOX, RICOCHET, Setup
from game.rules.grid import cells_of
from game.rules.puzzle import setup_of
from game.saves.prefs import SOUND
from game.solver.deals.fair import deal_by_chance
from tests.driver import BALLS, code_of, port
from tests.helpers.storage import Storage


def test_large_type_reads_what_has_been_typed(newton):
    newton.tap("Find")
    newton.type("ABC12")
    assert "Code: ABC12" in words_to_read(newton.canvas, newton.pad.description(), None)


def test_large_type_reads_a_check_box_as_on_just_when_its_preference_is(newton):
    newton.tap("Extras", "Prefs")
    for is_on, line in ((True, "Sound: on"), (False, "Sound: off")):
        assert newton.prefs[SOUND] is is_on
        assert line in words_to_read(newton.canvas, newton.pad.description(), None)
        newton.tap("Sound")


def squares(newton):
    return {
        each.node.label: each.node.state for each in newton.pad.description().walk() if each.node.role is Role.SQUARE
    }


def test_a_board_of_rays_is_told_square_by_square(newton):
    newton.tap(port("T0"), port("T2"), port("B4"), (1, 2), "Pencil", (4, 4))
    newton.hold((7, 7))
    board = squares(newton)
    assert len(board) == 96 and board["Edge 5"] == "left of row 5" and board["Row 1, column 1"] == ""
    assert board["Edge 32"] == "above column 1: out at the left of row 6"
    assert board["Edge 6"] == "left of row 6: out above column 1"
    assert board["Edge 30"].endswith(": hit, fits so far") and "came back" in board["Edge 13"]
    assert [board[f"Row {at}"] for at in ("2, column 3", "5, column 5", "8, column 8")] == [
        "ball",
        "ball, in pencil",
        "hatched as empty, in pencil",
    ]


def test_ricochets_lamps_say_which_way_the_ray_ran(launch):
    newton = launch("--code", code_of(rules=RICOCHET))
    newton.tap("Edge 32")
    assert squares(newton)["Edge 32"].endswith("out at the left of row 6")
    assert squares(newton)["Edge 6"].endswith("in above column 1")


def test_a_lost_game_says_which_balls_were_wrong_and_which_were_missed(newton):
    newton.tap(port("T0"), BALLS[0], (0, 0), "Give Up", "Give Up")
    board = squares(newton)
    assert [board[f"Row {at}"] for at in ("2, column 3", "1, column 1", "4, column 6")] == [
        "ball",
        "placed wrongly",
        "missed",
    ]


def test_the_l_board_follows_a_turn_as_it_is_made(against):
    newton = against("Beginner")

    def drawn():
        return "".join(
            {"black L": "B", "striped L": "S", "disc": "o", "": "."}[each] for each in squares(newton).values()
        )

    assert drawn() == "oBB..SB..SB..SSo"
    newton.tap(*(f"Row {at}" for at in ("1, column 3", "2, column 3", "3, column 3", "3, column 4")))
    assert drawn() == "o.B..SB..SBB.SSo"


def test_large_type_reads_a_table_row_by_row_from_its_name(newton):
    newton.tap(port("T0"), *BALLS, "Guess", "Names", "Players", "Add a Player")
    newton.type("Ben")
    newton.tap("Add", "Close", "Next page", "Compare", "4 balls")
    rows = [line.split("\xa0\xb7 ") for line in words_to_read(newton.canvas, newton.pad.description(), None)]
    heading = rows.index(["Won", "Score", "Fewest"])
    assert rows[heading + 1][:2] == ["Player 1", "1"] and rows[heading + 2] == ["Ben", "-", "-", "-"]


def two_puzzles_alike(rng, setup, ports):
    """With other balls, and in a range perhaps another number of them, but the same markers at `ports`."""
    by_markers = {}
    while True:
        puzzle = deal_by_chance(setup, rng)
        other = by_markers.setdefault(tuple(setup.rules.fire(puzzle.layout, each) for each in ports), puzzle)
        if other.layout != puzzle.layout:
            return puzzle, other


SETUPS = [Setup(BLACK_BOX, 6, 6, 3), Setup(RICOCHET, 6, 7, 3), setup_of(BLACK_BOX, 6, 6, range(2, 5))]


@pytest.mark.parametrize("seed", range(9))
def test_no_description_of_a_game_under_way_depends_on_the_hidden_balls(launch, seed):
    rng, setup = random.Random(seed), SETUPS[seed % 3]
    ports, cells = rng.sample(setup.ports, 4), cells_of(setup.rows, setup.cols)
    pair = [launch("--code", each.code, folder=Storage()) for each in two_puzzles_alike(rng, setup, ports)]
    safe = ("Undo", "Assist", "More", "Why?", "Redo", "Pencil", "Keep", "Discard", "Other")
    seen = set()
    for _ in range(60):
        choice, place, held = rng.random(), rng.choice([*ports, *rng.sample(cells, 4)]), rng.choice(setup.ports)
        label = rng.choice([each for each in (*pair[0].labels, "Undo", "Assist") if each in safe])
        descriptions = []
        for newton in pair:
            if newton.showing == "PickList":
                newton.tap(newton.labels[int(choice * 4)])
            elif newton.showing != "PlayScene" and choice > 0.5:
                newton.tap("Close")
            elif newton.showing != "PlayScene" or choice < 0.4:
                newton.tap(label)
            elif choice < 0.5:
                newton.press(held)
            else:
                newton.tap(place)
            newton.pad.is_stale = True
            descriptions.append(
                [(node.role, node.label, node.state, rect) for node, rect, _ in newton.pad.description().walk()]
            )
            newton.pad.drop_pen()
        assert descriptions[0] == descriptions[1]
        seen.add(str(descriptions[0]))
    assert len(seen) > 20
