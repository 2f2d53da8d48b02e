"""A test ray that stays, and the panel's word on whether the balls fit."""

from game.newton.drawing import BOARD
from game.newton.host.browser.outline import caption_of
from game.newton.ui import Board
from game.rules import RICOCHET
from game.saves.ray_prefs import FROM_MEMORY, TICK_MARKERS
from tests.driver import BALLS, code_of, port


def caption(newton):
    board = next(each.node for each in newton.pad.layout().walk() if isinstance(each.node, Board))
    return " ".join(caption_of(board))


def inside(newton):
    return newton.pixels(newton.scene.board.geometry.grid)


def test_a_tap_pins_a_markers_ray_and_another_unpins_it_and_neither_is_a_move_or_help(newton):
    newton.tap(port("T1"), port("T2"))
    bare, moves = inside(newton), newton.round.moves
    newton.tap(port("T1"))
    one = inside(newton)
    assert one != bare and "Pinned: this ray follows your balls." in newton.words
    newton.tap(port("T2"))
    assert inside(newton) not in (bare, one) and caption(newton).count("Pinned ray, which goes wrong") == 2
    newton.tap(port("T2"), port("T1"))
    assert inside(newton) == bare and newton.round.moves == moves and not newton.scene.sitting.saved.assisted


def test_it_follows_a_ball_while_that_is_still_being_dragged_and_is_dashed_only_while_wrong(newton):
    newton.tap(port("T1"), port("T1"), (4, 5))
    dashed, blank = newton.pixels((0, 1)), newton.pixels((0, 0))
    newton.down(newton.point((4, 5)))
    newton.move(newton.point((3, 4)))
    newton.move(newton.point((1, 2)))
    turning = newton.pixels((0, 1)), newton.pixels((0, 0))
    newton.up(newton.point((1, 2)))
    assert turning == (newton.pixels((0, 1)), newton.pixels((0, 0))) and turning[0] != dashed and turning[1] != blank
    assert "Pinned ray: in above column 2" in caption(newton) and "goes wrong" not in caption(newton)


def test_it_follows_pencilled_balls_and_their_discarding(newton):
    newton.tap(port("T1"), port("T1"))
    before = inside(newton)
    newton.tap("Pencil", (1, 2))
    assert "Pinned ray:" in caption(newton)
    newton.tap("Discard")
    assert inside(newton) == before


def test_each_end_of_a_pair_has_its_own_ray_until_the_balls_join_them(newton):
    newton.tap(port("T1"), port("T1"), port("L0"))
    assert caption(newton).count("Pinned ray") == 2
    newton.tap((1, 2), port("L0"))
    assert "Pinned ray" not in caption(newton)


def test_it_tells_nothing_of_the_hidden_balls(launch):
    seen = []
    for balls in (BALLS, [(5, 2), (3, 5), (6, 6), (7, 5)]):
        newton = launch("--code", code_of(balls))
        newton.tap(port("T2"), port("T2"), (3, 3))
        seen.append(inside(newton))
    assert seen[0] == seen[1]


def test_the_keys_pin_as_the_pen_does(newton):
    newton.key("right", *["up"] * 9, "return")
    (fired,) = newton.round.fired
    newton.key("return")
    board = next(each.node for each in newton.pad.layout().walk() if isinstance(each.node, Board))
    assert [fact.place for fact in board.facts() if fact.what == "pinned"] == [fired]


def test_from_memory_a_pin_goes_with_its_lamp_and_nothing_says_whether_the_blocks_fit(launch):
    newton = launch("--game", "ricochet")
    newton.prefs.set(FROM_MEMORY, True)
    newton.tap("New Game", port("T1"))
    newton.tap(newton.round.clues[port("T1")].exit or port("T1"))
    assert "Pinned ray" in caption(newton) and newton.round.shots == 1
    newton.tap(next(each for each in map(port, ("T5", "T7")) if each != newton.round.clues[port("T1")].exit))
    newton.tap(*[(4, col) for col in range(5)])
    assert "Pinned ray" not in caption(newton) and "fit" not in newton.words


def test_with_all_placed_a_new_player_is_told_which_markers_do_not_fit_even_after_a_restart(launch):
    newton = launch("--code", code_of())
    newton.tap(port("T7"), port("T2"), *BALLS[1:])
    plain = newton.pixels(port("T2"))
    newton.tap((4, 4))
    assert "the highlighted marker doesn't fit" in newton.words and newton.pixels(port("T2")) != plain
    newton.power_off()
    newton = launch()
    assert caption(newton).endswith("above column 3: highlighted") and "doesn't fit" in newton.words
    newton.drag((4, 4), (3, 3), (1, 2))
    assert "they fit every marker" in newton.words and "highlighted" not in caption(newton)


def test_ricochet_says_so_of_its_lamps_and_without_ticks_nothing_is_said(launch):
    newton = launch("--code", code_of(rules=RICOCHET))
    newton.tap(port("T1"), (4, 4), *BALLS[1:])
    assert "the highlighted lamps don't fit" in newton.words
    newton.prefs.set(TICK_MARKERS, False)
    newton.tap((4, 4), (4, 4))
    assert "fit" not in newton.words and "highlighted" not in caption(newton)


def test_with_all_placed_a_shot_is_told_and_then_whether_all_still_fit(newton):
    newton.tap(port("T7"), (4, 4), *BALLS[1:], port("B4"))
    assert "That ray came back. All rays fit." in newton.words
    newton.tap(port("T2"))
    assert "That ray hit a ball. Not all rays fit." in newton.words


def test_in_an_exercise_a_pin_gives_way_to_a_picture_of_other_balls(launch):
    newton = launch()
    newton.tap("Help", "Teach Me", "Counting", "Next", "Next", port("T2"))
    assert "Pinned ray" in caption(newton)
    newton.tap((0, 2))
    assert "dotted balls" in newton.words and "Pinned ray" not in caption(newton)


def test_pins_are_there_after_a_restart_and_in_another_window(host):
    one = host.open(code_of())
    one.tap(port("T0"), port("T2"), port("L5"), port("T2"), port("T2"), (4, 4))
    other = host.open()
    assert [*other.scene.board.pinned] == [port("L5")] and other.pixels(BOARD) == one.pixels(BOARD)
    one.tap(port("L5"))
    host.turn_to(other)
    assert not other.scene.board.pinned


def test_one_seekers_pins_are_not_the_next_ones(launch):
    newton = launch()
    newton.tap("For Two", "Play", "Ready", *BALLS, "Hide", "Ready", port("T0"), port("T0"))
    assert newton.scene.board.pinned
    newton.tap(*BALLS, "Guess", "Go On", "Ready", *BALLS, "Hide", "Ready", port("T0"))
    (newton := launch()).tap("Ready")
    assert newton.round.shots == 1 and not newton.scene.board.pinned
