"""The measures of the site in dist/web, in Chromium at a phone's size."""

from __future__ import annotations

import gzip
import os
import random
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from chromium import Host, WebNewton, device
from playwright.sync_api import Page, sync_playwright
from web_runtime import from_distribution, from_folder
from web_site import SITE

import main
from game.newton.device.device import Device
from game.newton.host.clock import SystemClock
from game.newton.host.script import ScriptStep, perform
from game.newton.host.window import start_pygame
from game.rules import BLACK_BOX, Puzzle, Setup
from game.rules.rays import all_clues
from game.solver import deal
from scenes.rays.board.geometry import Geometry
from scenes.rays.play.scene import PlayScene

from .figures import CLASSIC, Row, against, ms, puzzle_for

_STARTS = {1: 7, 4: 3}  # by how much the processor is slowed
_BARE_PAGE = """<div id="cover">.</div><script src="pyodide.js"></script><script>
loadPyodide({{ packages: [new URL("{wheel}", location).href] }}).then((python) => {{
  python.runPython("import pygame");
  cover.hidden = true;
}});
</script>"""
_NOTE_READY = """addEventListener("DOMContentLoaded", () => {
  const note = () => (window.readyAt ??= performance.now());
  new MutationObserver(note).observe(document.getElementById("cover"), { attributeFilter: ["hidden"] });
})"""
# Until the end of the first frame that has the new pixels.
_TIME_THE_LIFT = """([x, y]) => { window.timed = new Promise((resolve) => {
  const look = () => String(glass.getContext("2d").getImageData(x - 6, y - 6, 12, 12).data);
  addEventListener("pointerup", (lift) => {
    const before = look();
    let frames = 1;
    const done = () => resolve([frames, performance.now() - lift.timeStamp]);
    const frame = () => (look() === before ? (frames++, requestAnimationFrame(frame)) : setTimeout(done));
    requestAnimationFrame(frame);
  }, { capture: true, once: true });
})}"""
# From the input that starts the work to the turn that draws what came of it.
_TIME_THE_WORK = """() => {
  const [plain, isBusy] = [handle, pyodide.runPython("lambda: bool(newton.jobs) or newton.is_stale")];
  let began;
  handle = (event, ...details) => {
    if (event === "keydown") [began, window.waited] = [performance.now(), undefined];
    const seconds = plain(event, ...details);
    if (began && !isBusy()) [window.waited, began] = [(performance.now() - began) / 1000, 0];
    return seconds;
  };
}"""
_COUNT_FRAMES = """() => new Promise((resolve) => {
  let frames = 0;
  page.draw = () => frames++;
  setTimeout(() => (delete page.draw, resolve(frames)), 10_000);
})"""


@contextmanager
def _new_phone(scratch: Path) -> Iterator[Page]:
    with sync_playwright() as playwright, device(playwright, Path(tempfile.mkdtemp(dir=scratch))) as context:
        yield context.new_page()


def _seconds_to_start(scratch: Path, address: str, slowing: int) -> tuple[float, float]:
    """A first visit, and a later one in the same browser."""

    def visit() -> float:
        page.goto(address)
        return float(page.wait_for_function("window.readyAt", polling=250).json_value()) / 1000

    with _new_phone(scratch) as page:
        page.add_init_script(_NOTE_READY)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowing})
        first = visit()
        page.wait_for_timeout(1000)  # for the service worker
        page.goto("about:blank")
        return first, visit()


def _first_paint(scratch: Path, address: str) -> Row:
    def visit() -> tuple[float, float]:
        with _new_phone(scratch) as page:
            page.add_init_script(_NOTE_READY)
            page.goto(address)
            ready = page.wait_for_function("window.readyAt", polling=250).json_value()
            painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
            return painted / 1000, ready / 1000

    painted, ready = map(median, zip(*(visit() for _ in range(_STARTS[1])), strict=True))
    return "the picture of a ray, on a first visit", against(painted, ready), f"ready to play {ms(ready)}"


def _mib(paths: Iterable[Path]) -> str:
    return f"{sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths if path.is_file()) / 2**20:.2f} MiB"


def _starting(scratch: Path, host: Host) -> Iterator[Row]:
    folder = os.environ.get("PYODIDE_RUNTIME")
    runtime = from_folder(Path(folder)) if folder else from_distribution()
    (bare := host.folder / "bare").mkdir()
    for path in runtime:
        shutil.copy(path, bare)
    (bare / "index.html").write_text(_BARE_PAGE.format(wheel=runtime[-1].name))
    for slowing, starts in _STARTS.items():
        pages = (host.address, f"{host.address}bare/")
        runs = [[each for page in pages for each in _seconds_to_start(scratch, page, slowing)] for _ in range(starts)]
        first, later, bare_first, bare_later = map(median, zip(*runs, strict=True))
        how = f", slowed {slowing} times" if slowing > 1 else ""
        yield f"a first visit to the site{how}", against(first, bare_first), f"bare Pyodide page {ms(bare_first)}"
        yield f"a later visit{how}", against(later, bare_later), f"bare Pyodide page {ms(bare_later)}"
    yield _first_paint(scratch, host.address)
    yield "the site, compressed", _mib(SITE.glob("**/*")), f"bare Pyodide page {_mib(runtime)}"


def _first_openings(web: WebNewton) -> Iterator[Row]:
    web.page.evaluate(_TIME_THE_WORK)
    web.page.wait_for_timeout(5000)
    for name, keys in (("list", ("c", "Tab", "Enter")), ("entry line", ("f",))):
        times = []
        for _time in range(2):
            for key in keys:
                web.page.keyboard.press(key)
            times.append(web.page.wait_for_function("window.waited", polling=250).json_value())
            while not web.ask("scene.is_first"):
                web.page.keyboard.press("Escape")
        yield f"the first {name} in a browser", ms(times[0]), f"the second {ms(times[1])}"


def _open(web: WebNewton, puzzle: Puzzle) -> None:
    web.page.evaluate("code => (location.hash = code)", puzzle.code)
    web.until(f"hasattr(scene, 'round') and scene.round.puzzle.code == {puzzle.code!r}")


def _markers(web: WebNewton) -> Iterator[Row]:
    web.until("not newton.jobs")
    yield "frames drawn in 10 still seconds", str(web.page.evaluate(_COUNT_FRAMES)), "budget 0"
    geometry, lifts = Geometry(8, 8), []
    for puzzle in (puzzle_for(CLASSIC, seed) for seed in range(4)):
        _open(web, puzzle)
        for port, seen in all_clues(BLACK_BOX, puzzle.layout).items():
            if seen.exit:  # its far end changes only when the shot lands
                web.page.evaluate(_TIME_THE_LIFT, geometry.centre(seen.exit))
                web.tap(geometry.centre(port))
                lifts.append(web.page.evaluate("timed"))
    frames, times = zip(*lifts, strict=True)
    figure = f"at most {max(frames)} frame; {ms(median(times) / 1000)}, at most {ms(max(times) / 1000)}"
    yield f"lift to marker, {len(lifts)} times", figure, "budget 2 frames, 33 ms"


def _hints(scratch: Path, web: WebNewton) -> Iterator[Row]:
    """Both follow Assist through the same games, by its key."""
    start_pygame(headless=True)
    rng, pairs = random.Random(1), []

    def assist_in_both(desktop: Device) -> tuple[float, float]:
        started = time.perf_counter()
        for _ in perform(desktop, [ScriptStep("key", key="a")]):
            desktop.tick()
        desktop.finish_work()
        desktop.draw()
        seconds = time.perf_counter() - started
        web.page.keyboard.press("a")
        return web.page.wait_for_function("window.waited", polling=250).json_value(), seconds

    for setup in [Setup(BLACK_BOX, 8, 8, balls) for balls in range(2, 9)]:
        _open(web, puzzle := Puzzle(setup, deal(setup, rng)))
        options = main.options_in(["--code", puzzle.code])
        desktop = main.assemble_on_the_desktop(options, Path(tempfile.mkdtemp(dir=scratch)), SystemClock(), rng).device
        assist_in_both(desktop)  # which only asks
        pairs.append(assist_in_both(desktop))
        play = desktop.newton.navigator.top
        assert isinstance(play, PlayScene) and play.assist_card.assist
        while play.assist_card.assist.slides[-1].move:
            before, waits = play.round, assist_in_both(desktop)
            pairs += [waits] if play.round != before else []  # More has nothing to work out
        assert web.ask("len(scene.round.moves)") == len(play.round.moves) > 0
    for name, pick in (("the median", median), ("95 in 100", lambda times: quantiles(times, n=20)[-1])):
        ours, desktops = map(pick, zip(*pairs, strict=True))
        yield f"a hint in a browser, {name} of {len(pairs)}", against(ours, desktops), f"the desktop {ms(desktops)}"


def web(scratch: Path) -> Iterator[Row]:
    if not SITE.exists():
        yield "the browser", "not measured", "build it first, with the task `web`"
        return
    host = Host(shutil.copytree(SITE, scratch / "site"))
    yield from _starting(scratch, host)
    with _new_phone(scratch) as page:
        newton = WebNewton(page).open(host.address)
        yield from _first_openings(newton)
        yield from _markers(newton)
        yield from _hints(scratch, newton)
    host.stop()
