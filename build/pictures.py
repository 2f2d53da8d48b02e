"""Redraws the pictures in docs/ and the program's icon.

Each pen script in build/pen-scripts/ makes the picture of its own name. Four kinds of comment steer it:
`# flags: ...` gives the command line, `# frame` takes a still, `# day` skips a day, and `# film` makes it an animation.
"""

from __future__ import annotations

import random
import re
import shlex
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import main
from game.newton.device.device import Device
from game.newton.drawing.assets import Assets
from game.newton.host.clock import FakeClock
from game.newton.host.picture import photograph
from game.newton.host.script import ScriptStep, let_time_pass, parse_script, perform
from game.newton.host.window import program_icon, start_pygame
from game.program import ASSETS
from scenes.apps import PROGRAM_ICON

_FILM_MS = 100
_COLUMNS, _GAP = 4, 6


def image_of(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def still(device: Device, stylus: tuple[int, int] | None = None) -> Image.Image:
    device.newton.is_stale = True
    device.draw()
    if stylus:
        device.newton.canvas.sprite("parts/stylus", (stylus[0] + 12, stylus[1] + 12))
    return image_of(photograph(device.newton.canvas, device.system.settings))


def stills(device: Device, clock: FakeClock, script: str) -> Iterator[Image.Image]:
    for part, then in re.findall(r"(.*?)# (frame|day)\n", script, re.DOTALL):
        for seconds in perform(device, parse_script(part)):
            let_time_pass(device, clock, seconds)
        if then == "frame":
            yield still(device)
        else:
            clock.advance(24 * 3600)


def film(device: Device, clock: FakeClock, steps: list[ScriptStep]) -> Iterator[Image.Image]:
    stylus = None
    for step, seconds in zip(steps, perform(device, steps), strict=True):
        stylus = step.points[-1] if step.points else stylus
        for _ in range(round(seconds * 1000 / _FILM_MS)):
            let_time_pass(device, clock, _FILM_MS / 1000)
            yield still(device, stylus)


def tiled(frames: list[Image.Image], columns: int = _COLUMNS) -> Image.Image:
    width, height = frames[0].width + _GAP, frames[0].height + _GAP
    size = min(columns, len(frames)) * width - _GAP, -(-len(frames) // columns) * height - _GAP
    sheet = Image.new("RGB", size, "white")
    for place, frame in enumerate(frames):
        sheet.paste(frame, (place % columns * width, place // columns * height))
    return sheet


def doubled(image: Image.Image) -> Image.Image:
    return image.resize((2 * image.width, 2 * image.height), Image.Resampling.NEAREST).quantize(16)


def draw(path: Path) -> None:
    script, target = path.read_text(encoding="utf-8"), ROOT / "docs" / "pictures" / path.stem
    flags = shlex.split(script.partition("# flags:")[2].partition("\n")[0])
    with tempfile.TemporaryDirectory() as saves:
        clock, options = FakeClock(), main.options_in(flags)
        device, _, household = main.assemble_on_the_desktop(options, Path(saves), clock, random.Random(1993))
        device.finish_work()
        if "# film" in script:
            first, *rest = map(doubled, film(device, clock, parse_script(script)))
            first.save(target.with_suffix(".gif"), save_all=True, append_images=rest, duration=_FILM_MS, loop=0)
        else:
            doubled(tiled(list(stills(device, clock, script)))).save(target.with_suffix(".png"), optimize=True)
        household.close()


if __name__ == "__main__":
    start_pygame(headless=True)
    for each in sorted((ROOT / "build" / "pen-scripts").glob("*.pen")):
        draw(each)
    image_of(program_icon(Assets(ASSETS), PROGRAM_ICON, scale=8)).save(ROOT / "build" / "icon.png", optimize=True)
