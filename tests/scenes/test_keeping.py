import pytest

from game.newton.drawing.glass import BOARD, PANEL
from scenes.kit.dialogs import Alert
from tests.driver import BALLS, code_of, port

OTHER = code_of([(0, 0), (4, 4)])


def test_after_a_kill_the_same_board_is_there_with_its_clock(newton, launch):
    newton.tap(port("T0"), (2, 2))
    newton.hold((5, 5))
    newton.wait(61)
    newton.saves.look()
    again = launch()
    assert again.pixels(BOARD) == newton.pixels(BOARD)
    assert again.scene.sitting.seconds == pytest.approx(newton.scene.sitting.seconds, abs=5)


def test_each_game_keeps_its_own_round(newton, launch):
    newton.tap(port("T0"), "Extras", "Ricochet", "New Game", port("L1"), "Extras", "L Game", "New Game")
    newton.play_l(newton.round.position.moves()[0])
    newton.power_off()
    again = launch()
    assert len(again.round.moves) == 2
    for app, fired in (("Ricochet", "L1"), ("Black Box", "T0")):
        again.tap("Extras", app)
        assert again.round.fired == (port(fired),)


def test_the_same_code_goes_back_to_its_game(newton, launch):
    newton.tap(port("T0"))
    newton.power_off()
    assert launch("--code", code_of()).round.shots == 1


def test_hidden_balls_cannot_be_read_from_a_save(newton):
    newton.tap(port("T0"))
    newton.power_off()
    text = str(newton.records("playing")).replace(" ", "")
    assert "fireT0" in text and not any(f"{row},{col}" in text for row, col in BALLS)


def test_damage_is_told_in_a_slip_or_with_a_code_in_the_panel(launch, tmp_path):
    (tmp_path / "prefs.json").write_text("{")
    newton = launch()
    assert newton.showing == "Notice" and "can't be read" in newton.words
    (tmp_path / "prefs.json").write_text(
        '{"format": "prefs", "version": 1, "ricochet": {"rows": 0, "cols": 9, "balls": 5}}'
    )
    newton = launch("--code", code_of())
    newton.tap(port("T0"))
    assert newton.round.shots == 1 and "4 to 16" in newton.words


def test_an_unexpected_error_keeps_the_round_and_says_where_the_log_is(newton, tmp_path):
    newton.tap(port("T0"))
    try:
        raise KeyError("a bug")
    except KeyError as error:
        newton.shell.on_error(error)
    assert "errors.log" in newton.words.replace(" ", "")
    assert "Traceback" in (tmp_path / "errors.log").read_text()
    newton.tap("Close", "Close")
    assert newton.round.shots == 1


def test_a_code_that_was_played_before_says_so_from_the_launch(newton, launch):
    newton.tap("Give Up", "Give Up")
    newton.power_off()
    assert "played this puzzle before" in launch("--code", code_of()).words


def test_a_failing_job_does_not_log_its_answer(newton):
    def work():
        yield
        return "the hidden balls"

    newton.pad.jobs.start(None, work(), lambda answer: 1 / 0)
    with pytest.raises(ZeroDivisionError) as failure:
        newton.settle()
    assert failure.value.__context__ is None


def test_a_long_notice_scrolls_in_the_panel(newton):
    newton.scene.show_alert(Alert("This will not fit in four lines. " * 9))
    newton.pad.is_stale = True
    start = newton.pixels(PANEL)
    newton.tap("Down")
    assert newton.pixels(PANEL) != start
    newton.key("escape")
    assert "Find 4 balls" in newton.words
