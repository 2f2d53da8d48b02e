"""Pen scripts: reading one, and playing it. docs/command-line.md gives the grammar."""

import codecs
import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..device.device import Device
from ..drawing.glass import GLASS, Point
from ..ui.nodes import Role
from .clock import FakeClock

MAX_BYTES = 1 << 20
MAX_WAIT_MS = 3_600_000
_EDITING_KEYS = ("return", "enter", "space", "tab", "escape", "backspace", "delete", "home", "end")
KEY_NAMES = ("up", "down", "left", "right", "pageup", "pagedown", *_EDITING_KEYS, "f1", "f11")

_PAUSE_SECONDS = 0.15  # after each tap, drag and key, as a quick hand would take
_QUOTE = '["\u201c\u201d\u201e]'  # an editor may have curled them
_TAP_BY_LABEL = re.compile(
    rf"\s*tap\s*{_QUOTE}(?P<label>.{{1,200}}?){_QUOTE}\s*(?P<nth>[1-9][0-9]{{0,3}})?[\s\x1a]*(#.*)?", re.IGNORECASE
)
_TAKES = {
    "tap": 'X and Y, or a "label"',
    "down": "X and Y",
    "move": "X and Y",
    "drag": "two or more pairs of X and Y",
    "up": "nothing",
    "wait": "a number of milliseconds",
    "key": "the name of a key",
}


@dataclass(frozen=True)
class ScriptStep:
    verb: str
    points: tuple[Point, ...] = ()
    milliseconds: int = 0
    key: str = ""
    label: str = ""  # of what is to be tapped
    nth: int = 1  # among those with that label
    line: int = 0


class NotOnScreen(Exception):
    """A script names a label that is not there. Its text is one line for the user."""


def read_script(path: Path) -> list[ScriptStep]:
    """The steps in a file. Raises ValueError with one line that names the cause."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(f"can't read {path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise ValueError(f"{path} is over the limit of 1 MiB for a pen script")
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # as PowerShell writes
    try:
        return parse_script(data.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace"))
    except ValueError as error:
        raise ValueError(f"{path}, {error}") from None


def parse_script(text: str) -> list[ScriptStep]:
    steps, waited, is_down = [], 0, False
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        words = line.partition("#")[0].lower().strip("\x1a").split()
        if not words:
            continue
        try:
            if named := _TAP_BY_LABEL.fullmatch(line):
                step = ScriptStep("tap", label=named["label"], nth=int(named["nth"] or 1), line=number)
            else:
                step = _parse_step(words[0], words[1:])
            waited += step.milliseconds
            if waited > MAX_WAIT_MS:
                raise ValueError("the waits add up to more than the limit of one hour")
            if step.verb in ("tap", "drag", "down") and is_down:
                raise ValueError(f"'{step.verb}' while the pen is still down; put 'up' before it")
            if step.verb == "up" and not is_down:
                raise ValueError("'up' while the pen is not down")
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
        is_down = step.verb == "down" or (is_down and step.verb != "up")
        steps.append(step)
    return steps


def _parse_step(verb: str, words: list[str]) -> ScriptStep:
    if verb not in _TAKES:
        raise ValueError(f"{verb[:20]!r} is not one of {', '.join(_TAKES)}")
    if verb == "key" and words:
        return ScriptStep(verb, key=_parse_key("".join(words)))
    if stray := next((word for word in words if not re.fullmatch(r"-?[0-9]{1,9}", word)), None):
        raise ValueError(f"'{verb}' takes {_TAKES[verb]}, and {stray[:20]!r} is not a whole number")
    numbers = [int(word) for word in words]
    if verb == "wait" and len(numbers) == 1 and numbers[0] >= 0:
        return ScriptStep(verb, milliseconds=numbers[0])
    counts = {"tap": [2], "down": [2], "move": [2], "up": [0], "drag": range(4, len(numbers) + 1, 2)}
    if len(numbers) not in counts.get(verb, []):
        raise ValueError(f"'{verb}' takes {_TAKES[verb]}")
    points = tuple(zip(numbers[::2], numbers[1::2], strict=True))
    for x, y in points:
        if not GLASS.collidepoint(x, y):
            raise ValueError(f"{x} {y} is off the screen, where X runs from 0 to 239 and Y from 0 to 383")
    return ScriptStep(verb, points)


def _parse_key(name: str) -> str:
    name = {"esc": "escape"}.get(name, name)
    bare = name.removeprefix("ctrl+").removeprefix("shift+")
    if bare not in KEY_NAMES and not (len(bare) == 1 and bare in string.printable):
        raise ValueError(f"{name[:20]!r} is not a key: use one character, or one of {', '.join(KEY_NAMES)}")
    return name


def perform(device: Device, steps: Sequence[ScriptStep]) -> Iterator[float]:
    """Do each step, and yield the seconds that are to pass before the next."""
    point = (0, 0)
    for step in steps:
        if step.label:
            step = replace(step, points=(_point_of(device, step),))
        point = step.points[-1] if step.points else point
        if step.verb in ("tap", "drag", "down"):
            device.newton.uses_keys = False
            device.pen.down(step.points[0])
        for each in step.points:
            device.pen.move(each)
        if step.verb in ("tap", "drag", "up"):
            device.pen.up(point)
        if step.key:
            _press_key(device, step.key)
        yield _PAUSE_SECONDS if step.verb in ("tap", "drag", "key") else step.milliseconds / 1000


def _point_of(device: Device, step: ScriptStep) -> Point:
    """Raises NotOnScreen."""

    def plain(label: str) -> str:
        return "".join(label.casefold().replace("\u2026", "...").split())

    there = device.controls.by_label()
    if found := [each for label, each in there if plain(label) == plain(step.label)][step.nth - 1 :]:
        return device.controls.bring_into_view(found[0]).center
    squares = [f'"{label}"' for label, each in there if each.node.role is Role.SQUARE]
    labels = dict.fromkeys(f'"{label}"' for label, each in there if each.node.role is not Role.SQUARE)
    such = f", and squares such as {squares[0]} and {squares[len(squares) // 2 + 1]}" if squares else ""
    missing = f'"{step.label}"' + (f" number {step.nth}" if step.nth > 1 else "")
    raise NotOnScreen(f"line {step.line}: there is no {missing} here, only {', '.join(labels)}{such}")


def _press_key(device: Device, key: str) -> None:
    letter = key.removeprefix("shift+")
    device.keyboard.down(key)
    if len(letter) == 1:
        device.keyboard.type(letter if letter == key else letter.upper())
    device.keyboard.up(key)


def let_time_pass(device: Device, clock: FakeClock, seconds: float) -> None:
    """Move a fake clock on. Work takes no time by it."""
    device.finish_work()
    while seconds > 0:
        clock.advance(min(seconds, 0.1))
        seconds -= 0.1
        device.finish_work()
