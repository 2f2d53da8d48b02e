import gc
import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

import game.rules
import game.solver
import main
from game.newton.host.loop import Loop
from game.newton.host.speaker import Speaker
from game.newton.host.window import Window
from tests.driver import code_of, port
from tests.helpers.backups import contents

MAIN = Path(main.__file__)


def run(*flags, **environment):
    clean = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("SDL_", "DISPLAY", "WAYLAND_", "XDG_RUNTIME"))
    }
    command = [sys.executable, MAIN, *map(str, flags)]
    return subprocess.run(command, env=clean | environment, capture_output=True, text=True, timeout=60, check=False)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--nonsense"], "unrecognized"),
        (["--game", "chess"], "invalid choice"),
        (["--scale", "0"], "1 to 16"),
        (["--scale", "nan"], "1 to 16"),
        (["--code", "w8h8m5M5#1"], "seed"),
        (["--code", code_of(), "--game", "lgame"], "is for blackbox"),
        (["--code", "NMMMM.O...O..OON"], "marked M don't make an L"),
        (["--code", "NMM..OM..OM..OON", "--game", "ricochet"], "is for lgame"),
        (["--language", "it"], "not one of en, de, es, fr"),
        (["--player", " "], "the name is empty"),
        (["--player", "x" * 17], "at most 16"),
        (["--data-dir", ""], "empty"),
        (["--replay", "no-such.pen"], "can't read"),
        (["--screenshot", "out.gif"], "must end in .png"),
        (["--screenshot", "no/such/folder.png"], "can't write"),
    ],
)
def test_a_bad_argument_gets_one_line_and_status_2(capsys, flags, cause):
    with pytest.raises(SystemExit) as stop:
        main.main(flags)
    gc.enable()  # main() holds it off until the launch is over
    message = capsys.readouterr().err
    assert stop.value.code == 2 and message.count("\n") == 1 and cause in message


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_screenshot(tmp_path):
    result = run("--data-dir", tmp_path)
    assert result.returncode == 2 and "--screenshot" in result.stderr and not list(tmp_path.iterdir())
    assert result.stderr.count("\n") == 1


def test_one_script_always_gives_one_picture_and_leaves_saves_alone(tmp_path):
    (tmp_path / "play.pen").write_text("key return\ntap 38 31\ntap 61 31\nwait 61000\nkey f\nkey shift+m")
    home = {name: str(tmp_path / "home") for name in ("HOME", "XDG_DATA_HOME")}
    for name, language in (("a.png", "C"), ("b.png", "de")):
        home["LANGUAGE"] = language
        result = run("--replay", tmp_path / "play.pen", "--screenshot", tmp_path / name, "--bare", "--scale", 2, **home)
        assert (result.returncode, result.stderr) == (0, "")
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()
    assert pygame.image.load(tmp_path / "a.png").get_size() == (480, 768) and not (tmp_path / "home").exists()


def test_a_script_gets_the_panels_words_in_large_type(tmp_path, launch):
    (tmp_path / "read.pen").write_text("key +")
    run("--code", code_of(), "--replay", tmp_path / "read.pen", "--screenshot", tmp_path / "read.png", "--bare")
    newton = launch("--code", code_of())
    newton.hit_key(pygame.K_PLUS, 0)
    page = pygame.Rect(0, 0, 240, 300)
    drawn = (pygame.image.load(tmp_path / "read.png"), newton.canvas.surface)
    scripted, played = (pygame.image.tobytes(each.subsurface(page), "RGB") for each in drawn)
    assert [byte < 128 for byte in scripted] == [byte < 128 for byte in played]


def in_a_new_python(program, *flags):
    command, environment = [sys.executable, "-c", program, *map(str, flags)], os.environ | {"SDL_VIDEODRIVER": "dummy"}
    return subprocess.check_output(command, env=environment, cwd=MAIN.parent, text=True, timeout=60)


def test_the_launch_loads_no_slow_module_that_it_can_do_without(tmp_path):
    program = """
import sys
before = set(sys.modules)
import main
main._performance = lambda device, steps: (device.newton.power_off() for _ in "1")
main.main()
print(*set(sys.modules) - before)
"""
    loaded = set(in_a_new_python(program, "--mute", "--code", code_of(), "--data-dir", tmp_path).split())
    assert "scenes.rays.play.alone" in loaded and not loaded & {"scenes.apps.lgame", "scenes.rays.hints", "pygame_gui"}


def test_the_real_loop_plays_a_script_and_powers_off_with_status_0(tmp_path):
    (tmp_path / "play.pen").write_text("tap 38 31\nkey e\ntap 204 280")
    result = run(
        "--mute",
        "--code",
        code_of(),
        "--replay",
        tmp_path / "play.pen",
        "--data-dir",
        tmp_path,
        SDL_VIDEODRIVER="dummy",
    )
    assert result.returncode == 0 and b"fire T0" in (tmp_path / "newton.db").read_bytes()


def test_the_loop_outlives_an_error(newton):
    def script():
        newton.scene.view = None
        newton.pad.is_stale = True
        yield 0
        newton.pad.power_off()

    Loop(newton.device, Window(newton.canvas, newton.shell.settings, 1, "apps/help"), Speaker(), script()).run(
        newton.shell.on_error
    )
    assert "something went wrong" in newton.words


def test_the_promised_names_are_all_there():
    promised = "BLACK_BOX RICOCHET Cell Layout LPosition Outcome Port Puzzle Setup parse_code"
    assert set(game.rules.__all__) == set(promised.split())
    assert set(game.solver.__all__) == {"best_shot", "compose", "deal", "evaluate", "explain", "survey"}


def replayed(tmp_path, script, *flags):
    (tmp_path / "a.pen").write_bytes(script.encode())
    main.main(["--replay", str(tmp_path / "a.pen"), "--screenshot", str(tmp_path / "a.png"), *flags])
    return (tmp_path / "a.png").read_bytes()


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_script_taps_by_english_labels_as_it_would_by_pixels(tmp_path, language):
    flags = "--code", "9EGH9-Q7Q64", "--language", language
    by_pixels = replayed(tmp_path, "tap 38 31\ntap 84 77\ntap 190 326\n", *flags)
    assert by_pixels != replayed(tmp_path, "", *flags)
    assert replayed(tmp_path, 'tap "Edge 32"\ntap "Row 2, column 3"\ntap "Guess"\n', *flags) == by_pixels
    untidy = '\ufeffTAP  "edge 32" # a shot\r\n\ttap"Row 2,column 3" 1\r\ntap \u201cGUESS\u201d\r\n'
    assert replayed(tmp_path, untidy, *flags) == by_pixels


def test_a_script_reaches_a_row_that_is_out_of_view_and_the_second_of_two_alike(tmp_path):
    last_page = replayed(tmp_path, "key pagedown\n" * 15, "--sheets")
    assert replayed(tmp_path, 'tap "Overview"\ntap "Icons and keys"\n', "--sheets") == last_page
    first, second = (replayed(tmp_path, f'tap "Puzzles"\ntap "3" {nth}\n', "--game", "lgame") for nth in (1, 2))
    assert first != second


@pytest.mark.parametrize("step", ['tap "Gues"', 'tap "Guess" 2'])
def test_a_label_that_is_not_there_gets_one_line_with_those_that_are(tmp_path, capsys, step):
    with pytest.raises(SystemExit, match="2"):
        replayed(tmp_path, f"wait 1\n{step}\n", "--code", "9EGH9-Q7Q64")
    (line,) = capsys.readouterr().err.splitlines()
    assert all(part in line for part in ("line 2", '"Give Up"', '"Assist"', '"Edge 32"', '"Row '))
    assert not (tmp_path / "a.png").exists()


def test_back_up_writes_the_zip_with_no_display_while_the_game_is_running(launch, tmp_path):
    launch("--code", code_of(), folder=tmp_path / "saves").tap(port("T0"))
    result = run("--data-dir", tmp_path / "saves", "--back-up", tmp_path / "Out.ZIP")
    files = {path: json.loads(data) for path, data in contents((tmp_path / "Out.ZIP").read_bytes()).items()}
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert [each["moves"] for path, each in files.items() if "/playing/" in path] == [["fire T0"]]


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--data-dir", "nowhere", "--back-up", "a.zip"], "no saves in"),
        (["--data-dir", ".", "--back-up", "nowhere/a.zip"], "No such file"),
        (["--back-up", "a.txt"], "must end in .zip"),
        (["--back-up", "a.zip", "--screenshot", "a.png"], "can't go with"),
    ],
)
def test_a_back_up_that_cannot_be_made_gets_one_line_and_leaves_nothing(flags, why, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="2"):
        main.main(flags)
    (line,) = capsys.readouterr().err.splitlines()
    assert why in line and not [*tmp_path.iterdir()]
