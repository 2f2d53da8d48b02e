from datetime import date

import pygame
import pytest
from pygame import Rect

from game.newton.drawing.glass import INK
from game.rules import RICOCHET, parse_code
from game.saves.ray_prefs import SANDBOX_LAYOUT
from game.solver.deals.daily import daily_puzzle
from game.work import finish
from tests.driver import BALLS, code_of, port

OTHER = code_of([(0, 0), (4, 4)])


def test_extras_frees_a_tablet_with_no_keyboard(launch):
    newton = launch("--fullscreen")
    newton.tap("Extras", "Window")
    assert not newton.shell.settings.fullscreen
    newton.tap("Close")
    assert newton.showing == "Extras" and newton.pad.is_on
    newton.tap("Power Off")
    assert not newton.pad.is_on


def test_prefs_work_at_once_and_flags_win_over_them(launch):
    newton = launch("--mute", "--code", code_of())
    newton.tap("Extras", "Prefs", "Hold time", "1 s", "Screen", "Backlit", "Show the case", "Show the game's clock")
    newton.tap("Sound (off by --mute)", "Close")
    newton.hold(port("T0"))  # half a second, which is now a tap
    settings = newton.shell.settings
    assert (newton.round.shots, settings.colours, settings.case, settings.sound) == (1, "backlit", False, False)
    assert "0:0" not in newton.words


def test_an_old_preference_for_pure_chance_deals_fairly_all_the_same(launch, tmp_path):
    (tmp_path / "prefs.json").write_text('{"format": "prefs", "version": 11, "fair_deals": false}')
    newton = launch()
    newton.tap("New Game")
    assert newton.scene.sitting.saved.source.value == "deal" and not newton.saves.troubles


@pytest.mark.parametrize("icon", ["Up", "Overview", "Down", "Undo", "Assist"])
def test_an_icon_with_nothing_to_do_says_so(launch, icon):
    newton = launch()
    newton.tap(icon)
    assert newton.pad.banner and newton.pad.banner in newton.words


def test_names_picks_out_the_new_record(newton):
    newton.tap(port("T0"), *BALLS, "Guess")
    points = newton.scene.sitting.saved.ending.points
    newton.tap("Names")
    assert f"{points} points" in newton.labels and "1 played: 1 won, 0 lost" in newton.words
    assert [newton.canvas.surface.get_at((80, 70 + 12 * row))[:3] == INK for row in range(4)] == [1, 0, 0, 0]
    newton.tap("Names")
    assert newton.showing == "PlayScene"


def test_the_daily_puzzle_earns_a_tick_and_a_streak(launch):
    newton = launch()
    newton.tap("Dates")
    today, tomorrow = newton.pad.board.area.stops()[1:3]
    newton.tap(tomorrow)
    unticked = newton.pixels(today)
    assert "not out yet" in newton.words
    newton.tap("Play")
    assert newton.round.puzzle == finish(daily_puzzle(date(1993, 8, 2)))
    newton.tap(*newton.round.puzzle.layout.balls, "Guess", "Dates")
    assert "streak: 1 day" in newton.words and newton.pixels(today) != unticked


def test_a_code_can_be_entered_on_the_screens_keyboard(launch):
    newton = launch()
    newton.tap("Find", "Keys", "q", "Delete")
    for letter in "w6h9m4M4:adb1ec549c02e98feb7a":
        newton.tap(*["Shift"] * letter.isupper(), letter, pause=0)
    newton.tap("Open")
    assert newton.round.puzzle == parse_code("w6h9m4M4:adb1ec549c02e98feb7a")


def test_a_code_can_be_typed_and_mended_on_a_real_keyboard(newton):
    newton.key("f", *OTHER[:-2].lower(), OTHER[-1].lower(), "return")
    assert newton.showing == "Find" and "character" in newton.words
    newton.key("left", OTHER[-2].lower(), "return")
    assert newton.round.puzzle.code == OTHER


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("<b>", "never '<'"),
        ("Дмитрий", "only digits"),
        pytest.param("a" * 10**6, "too long", id="a megabyte"),
        ("", "no text"),
        ("\0\n\x07", "only digits"),
    ],
)
def test_pasted_junk_gets_a_plain_message(newton, text, words):
    newton.clipboard.text = text
    newton.tap("Find", "Paste")
    assert words in newton.words


def test_a_result_line_spoils_nothing_and_opens_its_puzzle_for_no_record(newton):
    newton.tap(port("T0"), *BALLS, "Guess", "Find", "Send", "Copy Result", "Skip")
    line = newton.clipboard.text
    assert line == "Black Box: 5 under par, 790 points, 1 shot.\n\u2b1c\n9EGH9-Q7Q64 [1/1/790/2/0]"
    newton.clipboard.text += "\r\nBeat that!"
    newton.tap("Paste")
    assert "That is your own result." in newton.words
    newton.tap("Open", *BALLS, "Guess")
    assert "Played before" in newton.words and len(newton.leaders) == 1


def test_sandbox_markers_follow_a_ball_while_it_is_dragged(launch):
    newton = launch()
    newton.tap("Extras", "Sandbox")
    before = newton.pixels(port("T7"))
    newton.down(newton.point((2, 2)))
    newton.move(newton.point((2, 7)))
    assert newton.pixels(port("T7")) != before
    newton.up(newton.point((2, 7)))
    newton.power_off()
    assert (2, 7) in launch().scene.board.marks.layout.balls


def test_the_sandbox_warns_of_a_twin_and_hides_for_a_friend(launch):
    newton = launch()
    newton.tap("Extras", "Sandbox", "Clear", "Hide")
    assert "from 1 to 16" in newton.words
    newton.tap((0, 0), (0, 2), (7, 2))
    assert "has a twin" in newton.words
    newton.tap("Close", (7, 2), "Rules", "Ricochet", "Hide", "Send", "Copy Code", "Pass It On")
    assert newton.round.puzzle == parse_code(newton.clipboard.text)
    assert newton.round.setup.rules == RICOCHET and not (
        newton.round.balls or newton.player.prefs[SANDBOX_LAYOUT].balls
    )


def test_a_tap_beside_a_slip_puts_it_away(newton):
    newton.tap("Extras", Rect(100, 60, 1, 1))
    assert newton.showing == "PlayScene" and not newton.round.moves


@pytest.mark.parametrize(("pause", "left"), [(0.1, ""), (3, "abcdef")])
def test_only_a_quick_second_click_selects_the_entry(newton, pause, left):
    newton.tap("Find")
    newton.type("abcdef")
    spot = Rect(12, 128, 1, 1)
    newton.tap(spot, spot, pause=pause)
    newton.key("backspace")
    assert newton.scene.entry.text == left


def test_find_leaves_the_key_repeat_as_it_was(newton):
    pygame.key.set_repeat(350, 70)
    newton.tap("Find", "Keys", "q", "Close", port("T0"), "Help")
    assert pygame.key.get_repeat() == (350, 70)


def test_the_shortest_hold_time_is_on_offer(newton):
    newton.tap("Extras", "Prefs", "Hold time", "0.15 s", "Close")
    newton.stroke([newton.point((2, 2))] * 2, seconds=0.3)  # down for 0.15 s
    assert newton.round.marks.notes and not newton.round.balls


@pytest.mark.parametrize("sharer", ["Hide", "Find"])
@pytest.mark.parametrize("restarts", [False, True])
def test_a_puzzle_that_was_hidden_here_sets_no_record(launch, sharer, restarts):
    newton = launch("--game", "sandbox")
    newton.tap(sharer, "Send", "Copy Code", "Close", (7, 7))
    if restarts:
        newton = launch("--code", newton.clipboard.text)
    else:
        newton.tap("Find", "Paste", "Open")
    newton.tap(*newton.round.puzzle.layout.balls, "Guess")
    assert "From the Sandbox, so no record." in newton.words and not newton.leaders


@pytest.mark.parametrize("is_still_open", [True, False])
def test_a_clipboard_may_answer_later(newton, is_still_open):
    asked = []
    newton.clipboard.paste = asked.append
    newton.tap("Find", "Paste")
    find = newton.scene
    newton.tap(*[] if is_still_open else ["Close"])
    before = newton.pixels()
    asked[0](code_of([(0, 0)]))
    assert bool(find.entry.text) == (newton.pixels() != before) == is_still_open


def test_a_clipboard_that_refuses_later_is_told_of_then(newton):
    answers = []
    newton.clipboard.copy = lambda text, on_done: answers.append(on_done)
    newton.clipboard.paste = answers.append
    newton.tap("Find", "Send", "Copy Code", "Paste")
    assert "Copied." not in newton.words
    answers[0](False)
    assert "would not take it" in newton.words
    answers[1](None)
    assert "Pasting is not allowed" in newton.words
