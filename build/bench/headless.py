"""The measures that run inside the benchmark's own process."""

from __future__ import annotations

import random
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from statistics import mean, quantiles

import psutil
from stage import Point

import main
from game.newton.device.device import Device
from game.newton.host.clock import FakeClock, SystemClock
from game.newton.host.script import ScriptStep, let_time_pass, perform
from game.newton.host.window import start_pygame
from game.rules import BLACK_BOX, RICOCHET, Puzzle, Setup
from game.rules.moves import Guess, ToggleBall
from game.rules.rays import Clues, marked_ports
from game.rules.round import Round
from game.saves.games import SavedGame, Source, decode_game, encode_game
from game.saves.ray_games import RAY_CODECS
from game.solver import best_shot, deal, survey
from game.solver.assist import chances
from game.solver.assist.shots import advise
from game.solver.deals.fair import deal_by_chance
from game.store.records import GAME, Key
from game.work import Budget, finish
from scenes.apps import CODECS
from scenes.rays.board.geometry import Geometry, Place
from scenes.rays.play.scene import PlayScene

from .figures import CLASSIC, Row, against, household_in, mib, ms, puzzle_for
from .plain_search import count_layouts


def seconds_of(call: Callable[..., object], *values: object) -> float:
    started = time.perf_counter()
    call(*values)
    return time.perf_counter() - started


def growth(scratch: Path) -> Iterator[Row]:
    """Whole games through the pen, inside this larger process; taken after 200 games and after 1,200."""
    start_pygame(headless=True)
    clock, geometry, sizes = FakeClock(), Geometry(8, 8), []
    device, _, household = main.assemble_on_the_desktop(
        main.options_in([]), scratch / "growth", clock, random.Random(1)
    )

    def tap(*targets: Point | str) -> None:
        steps = [
            ScriptStep("tap", label=each) if isinstance(each, str) else ScriptStep("tap", (each,)) for each in targets
        ]
        for seconds in perform(device, steps):
            let_time_pass(device, clock, 4 * seconds)
            device.draw()

    for played in range(1, 1201):
        tap("New Game")
        sitting = household.player.shown
        assert sitting
        places: list[Place] = [*CLASSIC.ports[::8], *sitting.round.puzzle.layout.balls]
        tap(*map(geometry.centre, places), "Guess", "New Game")
        if played in (200, 1200):
            sizes.append(mib(psutil.Process()))
    household.close()
    yield "memory after 1,000 more games", sizes[1], f"before them {sizes[0]}"


def long_round(_: Path) -> Iterator[Row]:
    loads, undos = [], []
    for length in (10_000, 40_000):
        round_ = Round(puzzle_for(CLASSIC)).replay([ToggleBall((0, 0))] * length)
        loads.append(
            seconds_of(
                decode_game, CODECS, "a", encode_game(SavedGame("a", RAY_CODECS[BLACK_BOX], round_, Source.DEAL))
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
            first.append(seconds_of(finish, advise(setup, clues, Budget(chances.ADVICE_STEPS))))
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

    def wait_for(device: Device, *steps: ScriptStep) -> None:
        started = time.perf_counter()
        for _ in perform(device, steps):
            device.tick()
        while device.newton.jobs:
            slices.append(seconds_of(device.work))
            device.tick()
        device.draw()
        waits.append(time.perf_counter() - started)

    for setup in [Setup(BLACK_BOX, 8, 8, balls) for balls in range(2, 9)] * 4:
        options = main.options_in(["--code", Puzzle(setup, deal(setup, rng)).code])
        device, _, household = main.assemble_on_the_desktop(
            options, Path(tempfile.mkdtemp(dir=scratch)), SystemClock(), rng
        )
        wait_for(device, ScriptStep("key", key="a"), ScriptStep("key", key="a"))
        play = device.newton.navigator.top
        assert isinstance(play, PlayScene)
        assist = play.assist_card.assist
        assert assist
        while (last := assist.slides[-1]).move:
            if last.overlay.suggested:
                unfired = [port for port in setup.ports if port not in marked_ports(play.round.clues)]
                port = rng.choice([last.overlay.suggested, rng.choice(unfired)])
                wait_for(device, ScriptStep("tap", (geometry.centre(port),)))
            else:
                assist.go_to(len(assist.slides))
                wait_for(device, ScriptStep("key", key="i"))
            counts.append(seconds_of(survey, setup, play.round.clues))
        household.close()
    slow, slow_count = (quantiles(times, n=20)[-1] for times in (waits, counts))
    yield f"a hint on screen, 95 in 100 of {len(waits)}", against(slow, slow_count), f"an exact count {ms(slow_count)}"
    yield "the pen's wait meanwhile, 99 in 100", ms(quantiles(slices, n=100)[-1]), "a slice is meant to be 2 ms"


def recent(scratch: Path) -> Iterator[Row]:
    """Listing all the games' names, which a run does once, and reading the latest twenty."""
    times = []
    for count in (100, 100_000):
        household = household_in(folder := scratch / f"recent-{count}", FakeClock())
        sitting = household.player.begin(RAY_CODECS[BLACK_BOX], Round(puzzle_for(CLASSIC)), Source.DEAL)
        sitting.play(Guess())
        assert sitting.saved.ending
        name, body = sitting.saved.ending.name, encode_game(sitting.saved)
        for stamp in (f"{name[:16]}{number:06}{name[22:]}" for number in range(count)):
            household.saves.put(Key(household.current.id, GAME, stamp), body.replace(name, stamp))
        household.close()
        player = household_in(folder, FakeClock()).player
        times.append(seconds_of(lambda player: [*islice(player.latest_results(), 20)], player))
    yield "two pages of Recent Games, of 100,000", ms(times[1]), f"of 100 {ms(times[0])}"


def par(_: Path) -> Iterator[Row]:
    rng, shots = random.Random(1), []
    for _game in range(1000):
        layout = deal_by_chance(CLASSIC, rng).layout
        clues: Clues = {}
        while port := best_shot(CLASSIC, clues):
            clues[port] = BLACK_BOX.fire(layout, port)
        shots.append(len(clues))
    yield "Assist's shots on 1,000 boards of 4 balls", f"{mean(shots):.2f} on average", f"at most {max(shots)}"
