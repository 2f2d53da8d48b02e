"""The measures that start the program in a real window, and watch its pixels."""

from __future__ import annotations

import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import product
from pathlib import Path
from statistics import mean, median

from freeze import EXECUTABLE, FOLDER_EXECUTABLE
from stage import Point, Stage

import main
from game.newton.drawing.glass import GLASS
from game.newton.host.clock import FakeClock
from game.newton.host.viewport import Viewport
from game.player.notebook import FULL_HEIGHT
from game.rules import BLACK_BOX, Puzzle, Setup
from game.rules.moves import Fire, Guess, ToggleBall
from game.rules.rays import all_clues
from game.rules.round import Round
from game.saves.games import Source, encode_game
from game.saves.notes import MOST_POINTS, InkNote, encode_note, stroke_of
from game.saves.ray_games import RAY_CODECS
from game.store.records import NOTE, Key
from scenes.rays.board.geometry import Geometry

from .figures import CLASSIC, GUESS, SCORE, Row, against, household_in, mib, ms, puzzle_for
from .past import Past

FIND, ASSIST, OTHER_HELP, SHADES = (185, 360), (221, 360), (203, 299), (160, 305)
BARE_WINDOW = """
import os, time
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
import pygame
pygame.display.init()
screen, lifts = pygame.display.set_mode(pygame.display.get_desktop_sizes()[0]), 0
screen.fill("white")
pygame.display.flip()
while not pygame.event.get(pygame.QUIT):
    if pygame.event.get(pygame.MOUSEBUTTONUP):
        lifts += 1
        screen.fill(("white", "grey")[lifts % 2])
        pygame.display.flip()
    pygame.event.clear(pygame.MOUSEMOTION)
    time.sleep(0.002 if pygame.mouse.get_pressed()[0] else 0.04)
"""
BARE = [sys.executable, "-c", BARE_WINDOW]


def game(scratch: Path, puzzle: Puzzle, *, saves: Path | None = None, size: str = "--scale=1") -> list[str]:
    flags = ["--bare", size, "--mute", "--code", puzzle.code, "--data-dir", str(saves or tempfile.mkdtemp(dir=scratch))]
    return [sys.executable, main.__file__, *flags]


def launches(stage: Stage, commands: dict[str, list[str]], count: int = 11) -> dict[str, float]:
    """Taken in turn, so that a busy spell slows them all alike."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(count):
        for name, command in commands.items():
            with stage.showing(command) as (_, seconds):
                times[name].append(seconds)
    return {name: median(each) for name, each in times.items()}


def marker_delay(stage: Stage, puzzle: Puzzle, place: Callable[[Point], Point] = lambda point: point) -> float:
    """Watches each exit's far end, which changes only when the shot lands."""
    geometry, clues = Geometry(puzzle.setup.rows, puzzle.setup.cols), all_clues(BLACK_BOX, puzzle.layout)
    exits = [(port, seen.exit) for port, seen in clues.items() if seen.exit]
    return median(stage.tap(place(geometry.centre(port)), place(geometry.centre(far))) for port, far in exits)


def bare_delay(stage: Stage) -> float:
    with stage.showing(BARE):
        return median(stage.tap((50, 50), (100, 100)) for _ in range(11))


def launch(scratch: Path) -> Iterator[Row]:
    commands = {"a bare pygame window": BARE, "the game": game(scratch, puzzle_for(CLASSIC))}
    if EXECUTABLE.exists():
        commands["the executable"] = [str(EXECUTABLE), *commands["the game"][2:]]
    if FOLDER_EXECUTABLE.exists():
        commands["the executable as a folder"] = [str(FOLDER_EXECUTABLE), *commands["the game"][2:]]
    if peer := shutil.which("sgt-blackbox") or shutil.which("/usr/games/sgt-blackbox"):
        commands["sgt-blackbox"] = [peer]
    with closing(Stage(GLASS.size)) as stage:
        times = launches(stage, commands, 51)  # with 11, the ratio wanders by a sixth
    bare = times.pop("a bare pygame window")
    for name, seconds in times.items():
        yield f"launch of {name}", against(seconds, bare), f"bare window {ms(bare)}"


def pen(scratch: Path) -> Iterator[Row]:
    with closing(Stage(GLASS.size)) as stage:
        least, puzzle = bare_delay(stage), puzzle_for(CLASSIC)
        bare = f"bare window {ms(least)}"
        with stage.showing(game(scratch, puzzle)):
            time.sleep(1)
            yield "pen up to marker", against(marker_delay(stage, puzzle), least), bare
        big = puzzle_for(Setup(BLACK_BOX, 16, 16, 14))
        with stage.showing(game(scratch, big)) as (process, _):
            for point in (ASSIST, ASSIST, OTHER_HELP, SHADES):  # which count for seconds after each shot
                stage.tap(point)
                time.sleep(0.3)
            yield "the same on 16x16, while the solver works", ms(marker_delay(stage, big)), bare
            peak = 0
            for _ in range(60):
                time.sleep(0.1)
                peak = max(peak, process.memory_info().rss)
            yield "peak memory there", f"{peak / 2**20:.1f} MiB", "budget 200 MiB"
        delays = []
        for _ in range(7):
            with stage.showing(game(scratch, puzzle)):
                time.sleep(0.5)
                for ball in puzzle.layout.balls:
                    stage.tap(Geometry(8, 8).centre(ball))
                delays.append(stage.tap(GUESS, SCORE))
        yield "Guess to result", ms(median(delays)), bare


def idle(scratch: Path) -> Iterator[Row]:
    figures, with_entry = [], []
    with closing(Stage(GLASS.size)) as stage:
        for command in (game(scratch, puzzle_for(CLASSIC)), BARE):
            with stage.showing(command) as (process, _):
                stage.tap((38, 31))  # starts the clock, which is then drawn each second
                time.sleep(3)
                before = sum(process.cpu_times()[:2])
                time.sleep(20)
                figures.append((f"{5 * (sum(process.cpu_times()[:2]) - before):.2f}%", mib(process)))
                stage.tap(FIND)
                time.sleep(2)
                with_entry.append(mib(process))
    yield "idle, share of one core", figures[0][0], f"bare window {figures[1][0]}"
    yield "memory in play", figures[0][1], f"bare window {figures[1][1]}"
    yield "memory once Find has been opened", with_entry[0], f"bare window {with_entry[1]}"


def four_k(scratch: Path) -> Iterator[Row]:
    size, puzzle = (3840, 2160), puzzle_for(CLASSIC)
    viewport = Viewport(size, case=False, fill=True)

    def on_screen(point: Point) -> Point:
        return viewport.glass.x + round(point[0] * viewport.scale), round(point[1] * viewport.scale)

    with closing(Stage(size)) as stage:
        bare = f"bare window {ms(bare_delay(stage))}"
        with stage.showing(game(scratch, puzzle, size="--fullscreen")):
            time.sleep(1.5)
            yield "pen up to marker, 4K full screen", ms(marker_delay(stage, puzzle, on_screen)), bare
            stage.tap(on_screen((42, 326)))
            turns = [stage.tap(on_screen((120, 376)), on_screen((20, 9))) for _ in range(2)]
            yield "a whole new page, 4K full screen", ms(mean(turns)), bare


def notes(scratch: Path) -> Iterator[Row]:
    rng, when = random.Random(1), FakeClock().now()
    starts = ((rng.randrange(200), rng.randrange(20, 250)) for _ in range(MOST_POINTS // 40 - 2))
    strokes = tuple(stroke_of([(x + n, y + rng.randrange(9)) for n in range(40)]) for x, y in starts)
    for name, count in (("many", 1000), ("none", 0)):
        household = household_in(scratch / name, FakeClock())
        for number in range(count):
            key = Key(household.current.id, NOTE, f"{number:012}-00000000")
            household.saves.put(key, encode_note(InkNote(when, FULL_HEIGHT, strokes)))
        household.close()
    flags = ["--bare", "--scale=1", "--mute", "--game=notepad", "--data-dir"]
    commands = {name: [sys.executable, main.__file__, *flags, str(scratch / name)] for name in ("many", "none")}
    with closing(Stage(GLASS.size)) as stage:
        times, delays, bare = launches(stage, commands), {}, bare_delay(stage)
        for name, command in commands.items():
            with stage.showing(command):
                time.sleep(1)
                delays[name] = median(stage.draw((10 + 18 * n, 280), (12 + 18 * n, 300)) for n in range(11))
    yield "launch into 1,000 full notes", ms(times["many"]), f"into none {ms(times['none'])}"
    yield "pen to ink", against(delays["none"], bare), f"bare window {ms(bare)}"
    yield "the same, on the last of 1,000 full notes", against(delays["many"], bare), f"bare window {ms(bare)}"


def _long_history(folder: Path) -> None:
    """10,000 finished games, as files: a release that keeps a database takes them in at its first start."""
    household = household_in(folder / "unsaved", clock := FakeClock())
    for seed in range(10_000):
        clock.advance(3600)
        puzzle = puzzle_for(CLASSIC, seed)
        shots = map(Fire, list(all_clues(BLACK_BOX, puzzle.layout))[:10])
        round_ = Round(puzzle).replay([*shots, *map(ToggleBall, puzzle.layout.balls)])
        (sitting := household.player.begin(RAY_CODECS[BLACK_BOX], round_, Source.DEAL)).play(Guess())
        name = household.player.finished[-1]
        (file := folder / "finished" / name[:6] / f"{name}.json").parent.mkdir(parents=True, exist_ok=True)
        file.write_text(encode_game(sitting.saved))


def history(scratch: Path, beside: Past | None = None) -> Iterator[Row]:
    """Beside the same with no games, or else beside a past commit."""
    puzzle = puzzle_for(CLASSIC)
    programs = {"": main.__file__, **({"beside": str(beside.folder / "main.py")} if beside else {})}
    _long_history(scratch / "history")
    commands, delays, sizes = {}, defaultdict[str, list[float]](list), {}
    with closing(Stage(GLASS.size)) as stage:
        for (name, program), games in product(programs.items(), ("no", "10,000")):
            saves = scratch / f"history-{name}-{games}"
            shutil.copytree(scratch / "history", saves) if games != "no" else saves.mkdir()
            commands[name + games] = [sys.executable, program, *game(scratch, puzzle, saves=saves)[2:]]
            subprocess.run([*commands[name + games], "--screenshot", str(scratch / "first.png")], check=True)
        times = launches(stage, commands, 51)
        for seed, (name, command) in product(range(10_000, 10_009), commands.items()):
            with stage.showing([*command, "--code", (fresh := puzzle_for(CLASSIC, seed)).code]) as (process, _):
                delays[name].append(marker_delay(stage, fresh))
                sizes[name] = mib(process)
    for games in ("no", "10,000") if beside else ("10,000",):
        other, called = (f"beside{games}", beside.name) if beside else ("no", "with none")
        pen, its_pen = median(delays[games]), median(delays[other])
        yield f"launch with {games} finished games", against(times[games], times[other]), f"{called} {ms(times[other])}"
        yield "pen up to marker with them, from the launch on", against(pen, its_pen), f"{called} {ms(its_pen)}"
        yield "memory with them", sizes[games], f"{called} {sizes[other]}"
