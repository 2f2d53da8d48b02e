"""Measures speed and memory, each beside a baseline taken in the same run. Give names to run only some."""

from __future__ import annotations

import random
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import mean, median, quantiles

import psutil

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from freeze import EXECUTABLE
from plain_search import count_layouts
from stage import Point, Stage

import main
from game.newton.device.device import Device
from game.newton.drawing.regions import GLASS
from game.newton.host.clipboard import SystemClipboard
from game.newton.host.clock import FakeClock, SystemClock
from game.newton.host.script import Step, let_time_pass, perform
from game.newton.host.viewport import Viewport
from game.newton.host.window import start_pygame
from game.player.player import Player
from game.rules import BLACK_BOX, RICOCHET, Puzzle, Setup
from game.rules.moves import Fire, Guess, ToggleBall
from game.rules.rays import Clues, all_clues, marked_ports
from game.rules.round import Round
from game.saves.files import Files
from game.saves.folder import DataFolder
from game.saves.games import SavedGame, Source, decode_game, encode_game
from game.saves.ray_games import RAY_CODECS
from game.saves.writer import Writer
from game.solver import best_shot, coach, compose, deal, survey
from game.solver.dealing import deal_by_chance
from game.solver.work import finish
from scenes.apps import APPS, CODECS, PREFS
from scenes.board.geometry import Geometry, Place
from scenes.rays.play import PlayScene

Row = tuple[str, str, str]  # what was measured, our figure, and the baseline

CLASSIC = Setup(BLACK_BOX, 8, 8, 4)
GUESS, SCORE = (190, 326), (33, 278)
ASSIST, OTHER_HELP, SHADES = (221, 360), (203, 299), (160, 305)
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


def puzzle_for(setup: Setup, seed: int = 1) -> Puzzle:
    return deal_by_chance(setup, random.Random(seed))


def game(scratch: Path, puzzle: Puzzle, *, saves: Path | None = None, size: str = "--scale=1") -> list[str]:
    flags = ["--bare", size, "--mute", "--code", puzzle.code, "--data-dir", str(saves or tempfile.mkdtemp(dir=scratch))]
    return [sys.executable, str(ROOT / "main.py"), *flags]


def ms(seconds: float) -> str:
    return f"{1000 * seconds:.1f} ms" if seconds < 0.02 else f"{1000 * seconds:.0f} ms"


def mib(process: psutil.Process) -> str:
    return f"{process.memory_info().rss / 2**20:.1f} MiB"


def launches(stage: Stage, commands: dict[str, list[str]]) -> dict[str, float]:
    """Taken in turn, so that a busy spell slows them all alike."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(11):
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
    if peer := shutil.which("sgt-blackbox") or shutil.which("/usr/games/sgt-blackbox"):
        commands["sgt-blackbox"] = [peer]
    with closing(Stage(GLASS.size)) as stage:
        times = launches(stage, commands)
    bare = times.pop("a bare pygame window")
    for name, seconds in times.items():
        yield f"launch of {name}", f"{ms(seconds)}, {seconds / bare:.2f}x", f"bare window {ms(bare)}"


def pen(scratch: Path) -> Iterator[Row]:
    with closing(Stage(GLASS.size)) as stage:
        bare, puzzle = f"bare window {ms(bare_delay(stage))}", puzzle_for(CLASSIC)
        with stage.showing(game(scratch, puzzle)):
            time.sleep(1)
            yield "pen up to marker", ms(marker_delay(stage, puzzle)), bare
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
    figures = []
    with closing(Stage(GLASS.size)) as stage:
        for command in (game(scratch, puzzle_for(CLASSIC)), BARE):
            with stage.showing(command) as (process, _):
                stage.tap((38, 31))  # starts the clock, which is then drawn each second
                time.sleep(3)
                before = sum(process.cpu_times()[:2])
                time.sleep(20)
                figures.append((f"{5 * (sum(process.cpu_times()[:2]) - before):.2f}%", mib(process)))
    yield "idle, share of one core", figures[0][0], f"bare window {figures[1][0]}"
    yield "memory in play", figures[0][1], f"bare window {figures[1][1]}"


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


def history(scratch: Path) -> Iterator[Row]:
    saves, clock = scratch / "history", FakeClock()
    player = Player(DataFolder(Files(saves, Writer()), CODECS, PREFS), clock)
    for seed in range(10_000):
        clock.advance(3600)
        puzzle = puzzle_for(CLASSIC, seed)
        shots = map(Fire, list(all_clues(BLACK_BOX, puzzle.layout))[:10])
        round_ = Round(puzzle).replay([*shots, *map(ToggleBall, puzzle.layout.balls)])
        player.begin(RAY_CODECS[BLACK_BOX], round_, Source.DEAL).play(Guess())
    player.close()
    puzzle = puzzle_for(CLASSIC)
    with closing(Stage(GLASS.size)) as stage:
        times = launches(stage, {"long": game(scratch, puzzle, saves=saves), "none": game(scratch, puzzle)})
        yield "launch with 10,000 finished games", ms(times["long"]), f"with none {ms(times['none'])}"
        figures = []
        for folder in (saves, None):
            with stage.showing(game(scratch, puzzle, saves=folder)) as (process, _):
                figures.append((ms(marker_delay(stage, puzzle)), mib(process)))
    yield "pen up to marker with them, from the launch on", figures[0][0], f"with none {figures[1][0]}"
    yield "memory with them", figures[0][1], f"with none {figures[1][1]}"


def growth(scratch: Path) -> Iterator[Row]:
    start_pygame(headless=True)
    clock, geometry, sizes = FakeClock(), Geometry(8, 8), []
    device, _, player, _ = main.assemble(
        main.parse_arguments([], [app.id for app in APPS]),
        scratch / "growth",
        clock,
        SystemClipboard(),
        random.Random(1),
    )

    def tap(*points: Point) -> None:
        for seconds in perform(device, [Step("tap", (point,)) for point in points]):
            let_time_pass(device, clock, 4 * seconds)
            device.draw()

    for played in range(1, 1201):
        tap((165, 293))  # New Game
        match = player.current(RAY_CODECS[BLACK_BOX])
        assert match
        places: list[Place] = [*CLASSIC.ports[::8], *match.round.puzzle.layout.balls]
        tap(*map(geometry.centre, places), GUESS, (100, 326))
        if played in (200, 1200):
            sizes.append(mib(psutil.Process()))
    player.close()
    yield "memory after 1,000 more games", sizes[1], f"before them {sizes[0]}"


def seconds_of(call: Callable[..., object], *values: object) -> float:
    started = time.perf_counter()
    call(*values)
    return time.perf_counter() - started


def long_round(_: Path) -> Iterator[Row]:
    loads, undos = [], []
    for length in (10_000, 40_000):
        round_ = Round(puzzle_for(CLASSIC)).replay([ToggleBall((0, 0))] * length)
        loads.append(
            seconds_of(
                decode_game, CODECS, "a", encode_game(SavedGame("a", RAY_CODECS[BLACK_BOX], round_, Source.DEAL, 1))
            )
        )
        undos.append(seconds_of(round_.undo))
    for name, (short, long) in (("loading", loads), ("Undo in", undos)):
        yield f"{name} a round of 40,000 moves", f"{ms(long)}, {long / short:.1f}x", f"of 10,000 {ms(short)}"


def solver(_: Path) -> Iterator[Row]:
    rng, ours, plain = random.Random(1), 0.0, 0.0
    for setup in [Setup(BLACK_BOX, 8, 8, balls) for balls in (4, 5, 6, 7, 8)] * 3 + [Setup(RICOCHET, 10, 10, 5)] * 3:
        layout = deal_by_chance(setup, rng).layout
        for shots in (3, 5, 8, 12):
            clues = {port: setup.rules.fire(layout, port) for port in rng.sample(setup.ports, shots)}
            started = time.perf_counter()
            count = count_layouts(setup, clues)
            plain += time.perf_counter() - started
            ours += seconds_of(survey, setup, clues)
            assert count == survey(setup, clues).count
    yield "survey of 72 positions", f"{ms(ours)}, {plain / ours:.1f}x faster", f"plain search {ms(plain)}"

    first, exact = [], []
    for setup in [Setup(BLACK_BOX, 8, 8, balls) for balls in range(2, 9)] * 6:
        layout, clues = deal(setup, rng), {}
        while advised := best_shot(setup, clues):
            first.append(seconds_of(finish, coach.next_shot(setup, clues)))
            exact.append(seconds_of(survey, setup, clues))
            port = rng.choice([advised, rng.choice(setup.ports)])  # a player who takes half the advice
            clues[port] = BLACK_BOX.fire(layout, port)
    slow, slow_count = (quantiles(times, n=20)[-1] for times in (first, exact))
    yield f"where to fire, 95 in 100 of {len(first)}", ms(slow), f"an exact count {ms(slow_count)}"


def hints(scratch: Path) -> Iterator[Row]:
    start_pygame(headless=True)
    rng, geometry = random.Random(1), Geometry(8, 8)
    waits: list[float] = []
    slices: list[float] = []
    counts: list[float] = []

    def wait_for(device: Device, *steps: Step) -> None:
        started = time.perf_counter()
        for _ in perform(device, steps):
            device.tick()
        while device.newton.jobs:
            slices.append(seconds_of(device.work))
            device.tick()
        device.draw()
        waits.append(time.perf_counter() - started)

    for setup in [Setup(BLACK_BOX, 8, 8, balls) for balls in range(2, 9)] * 4:
        options = main.parse_arguments(["--code", Puzzle(setup, deal(setup, rng)).code], [app.id for app in APPS])
        device, _, player, _ = main.assemble(
            options, Path(tempfile.mkdtemp(dir=scratch)), SystemClock(), SystemClipboard(), rng
        )
        wait_for(device, Step("key", key="a"), Step("key", key="a"))
        play = device.newton.navigator.top
        assert isinstance(play, PlayScene)
        assist = play.coaching.coach
        assert assist
        while (last := assist.frames[-1]).move or last.hints.suggested:
            if last.hints.suggested:
                unfired = [port for port in setup.ports if port not in marked_ports(play.round.clues)]
                port = rng.choice([last.hints.suggested, rng.choice(unfired)])
                wait_for(device, Step("tap", (geometry.centre(port),)))
            else:
                assist.go_to(len(assist.frames))
                wait_for(device, Step("key", key="i"))
            counts.append(seconds_of(survey, setup, play.round.clues))
        player.close()
    slow, slow_count = (quantiles(times, n=20)[-1] for times in (waits, counts))
    yield f"a hint on screen, 95 in 100 of {len(waits)}", ms(slow), f"an exact count {ms(slow_count)}"
    yield "the pen's wait meanwhile, 99 in 100", ms(quantiles(slices, n=100)[-1]), "a slice is meant to be 2 ms"


def puzzles(_: Path) -> Iterator[Row]:
    rng = random.Random(1)
    dealt = median(seconds_of(deal, CLASSIC, rng) for _ in range(21))
    times = [seconds_of(compose, CLASSIC, grade, rng) for grade in ("follow", "count", "what-if") * 10]
    yield "composing a puzzle of 4 balls", f"{ms(median(times))}, at most {ms(max(times))}", f"a fair deal {ms(dealt)}"


def recent(scratch: Path) -> Iterator[Row]:
    times = []
    for count in (100, 100_000):
        saves, clock = scratch / f"recent-{count}", FakeClock()
        player = Player(DataFolder(Files(saves, Writer()), CODECS, PREFS), clock)
        match = player.begin(RAY_CODECS[BLACK_BOX], Round(puzzle_for(CLASSIC)), Source.DEAL)
        match.play(Guess())
        assert match.saved.ending
        name, data = match.saved.ending.name, encode_game(match.saved)
        for number in range(count):
            stamp = f"{name[:16]}{number:06}{name[22:]}"
            file = saves / "finished" / f"{1990 + number // 12_000}{1 + number // 1000 % 12:02}" / f"{stamp}.json"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data.replace(name.encode(), stamp.encode()))
        times.append(seconds_of(list, islice(player.latest_results(), 20)))
    yield "two pages of Recent Games, of 100,000", ms(times[1]), f"of 100 {ms(times[0])}"


def par(_: Path) -> Iterator[Row]:
    rng, shots = random.Random(1), []
    for _game in range(1000):
        layout = deal_by_chance(CLASSIC, rng).layout
        clues: Clues = {}
        while port := best_shot(CLASSIC, clues):
            clues[port] = BLACK_BOX.fire(layout, port)
        shots.append(len(clues))
    yield "the coach's shots on 1,000 boards of 4 balls", f"{mean(shots):.2f} on average", f"at most {max(shots)}"


MEASURES = {
    each.__name__: each
    for each in (launch, pen, idle, four_k, history, growth, long_round, solver, hints, puzzles, recent, par)
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - MEASURES.keys():
        sys.exit(f"No measure is called {unknown.pop()}. There are: {', '.join(MEASURES)}.")
    if not shutil.which("Xvfb"):
        sys.exit("The benchmark needs Xvfb. On Debian or Ubuntu, install the package xvfb.")
    print("| measure | figure | baseline |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or MEASURES:
            for row in MEASURES[name](Path(folder)):
                print(f"| {' | '.join(row)} |", flush=True)
