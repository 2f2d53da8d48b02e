"""The part of the roll that is in view, and what the pen does on it."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import dist
from typing import NamedTuple

from pygame import Rect

from game.newton.drawing import PAPER, SCREEN, Canvas, Font, Point, effects
from game.newton.pen.features import length_of
from game.newton.pen.gestures import box_around, filled_in, is_sharp_scrub, travels_along
from game.newton.pen.press import Press
from game.newton.ui import (
    Board,
    Column,
    Drawing,
    Group,
    Newton,
    Node,
    Nodes,
    PenArea,
    Phrase,
    Row,
    Rule,
    Sound,
    Text,
    _,
)
from game.player.notebook import FULL_HEIGHT, MOST_NOTES, Notebook, NoteRefusal
from game.rules.errors import IllegalMove
from game.saves.notes import InkNote, middle_of, points_of
from scenes.kit.text.figures import short_date_and_time
from scenes.kit.text.refusals import Refusals

PAPER_AREA = Rect(0, 0, 240, FULL_HEIGHT)
BAR_HEIGHT = 20
_RULING = 28
_MARGIN, _LEVEL = 18, 24  # a line that starts a note ends this near to both edges, and wanders no further
_REFUSALS: Refusals = {
    NoteRefusal.NOTE_IS_FULL: Phrase("This note is full. Start a new one."),
    NoteRefusal.NOTEPAD_IS_FULL: Phrase("The Notepad is full: {limit:,} notes."),
}


_Strokes = dict[int, dict[int, list[Point]]]  # by the place of their note, and their own in it


class Shown(NamedTuple):
    place: int
    note: InkNote
    top: int

    @property
    def rect(self) -> Rect:
        return Rect(0, self.top, PAPER_AREA.width, self.note.height).clip(PAPER_AREA)


class Paper(PenArea):
    def __init__(self, newton: Newton, book: Notebook) -> None:
        self._newton, self._book = newton, book
        self._strokes_of: Callable[[InkNote, int], list[list[Point]]] = lru_cache(maxsize=8)(_strokes_from)

    def shown(self) -> list[Shown]:
        notes, place, top = [], min(self._book.top, len(self._book)), 0
        while top < PAPER_AREA.bottom - BAR_HEIGHT:
            notes.append(Shown(place, self._book.note(place, self._newton.clock.now()), top))
            place, top = place + 1, top + notes[-1].note.height
        return notes

    def takes_ink(self, point: Point) -> bool:
        return PAPER_AREA.collidepoint(point)

    def on_stroke(self, press: Press) -> None:
        if not self.takes_ink(press.start):
            return
        trail = [(min(max(x, 0), PAPER_AREA.right - 1), min(max(y, 0), PAPER_AREA.bottom - 1)) for x, y in press.trail]
        middle, now = middle_of(trail), self._newton.clock.now()
        place, note, top = next(shown for shown in reversed(self.shown()) if shown.top <= middle)
        y = middle - top - BAR_HEIGHT // 2
        try:
            if is_sharp_scrub(trail) and self._scrub(trail):
                return
            if BAR_HEIGHT < y < note.height and not note.is_welcome and _is_divider(trail, self._strokes_of(note, top)):
                self._book.split(place, y, now)
                self._newton.play(Sound.FLIP)
            else:
                self._book.write(place, [(x, down - top) for x, down in trail], now)
        except IllegalMove as refusal:
            self._newton.show_banner(why_not(refusal))

    def on_eraser(self, press: Press) -> None:
        touched = _squares_near(filled_in(press.trail))
        self._erase(self._strokes_near(press.trail, lambda stroke: _count_in(touched, stroke) > 0), press.point)

    def _scrub(self, trail: list[Point]) -> bool:
        """Erase what is under a scrub. False if no ink is, and then it is ink itself."""
        covered, touched = _room_of(trail), _squares_near(filled_in(trail))
        under = self._strokes_near(trail, partial(_is_under, touched))
        inked = (point for strokes in under.values() for stroke in strokes.values() for point in filled_in(stroke))
        # Pointed letters look like a zigzag. But they only stand on a line, or start or end on a letter.
        heart = covered.inflate(-8, -8).scale_by(0.34, 0.6)
        if travels_along(trail) and not any(map(heart.collidepoint, inked)):
            return False
        self._erase(under, covered.center)
        return bool(under)

    def _strokes_near(self, trail: list[Point], is_meant: Callable[[list[Point]], bool]) -> _Strokes:
        covered, found = _room_of(trail), _Strokes()
        for place, note, top in self.shown():
            for number, stroke in enumerate(self._strokes_of(note, top)):
                if covered.colliderect(_room_of(stroke)) and is_meant(stroke):
                    found.setdefault(place, {})[number] = stroke
        return found

    def _erase(self, strokes: _Strokes, middle: Point) -> None:
        if strokes:
            self._book.erase(strokes, self._newton.clock.now())
            self._newton.animate(effects.clouds(middle))
            self._newton.play(Sound.POOF)

    def view(self, buttons_for: Callable[[Shown], Nodes]) -> Node:
        heads = [_head_of(self._newton.canvas, shown, buttons_for(shown)) for shown in self.shown()]
        return Group([Board(self._draw_ink, list, self, label=_("Paper to write on"), at=PAPER_AREA), *heads])

    def _draw_ink(self, canvas: Canvas) -> None:
        for _place, note, top in self.shown():
            for stroke in self._strokes_of(note, top):
                canvas.ink(stroke)
        canvas.fill(Rect(0, PAPER_AREA.bottom, SCREEN.width, SCREEN.bottom - PAPER_AREA.bottom), PAPER)


def why_not(refusal: IllegalMove) -> str:
    return _REFUSALS[refusal.reason](limit=MOST_NOTES)


def _strokes_from(note: InkNote, top: int) -> list[list[Point]]:
    return [[(x, y + top) for x, y in points_of(stroke)] for stroke in note.strokes]


def _room_of(points: list[Point]) -> Rect:
    return box_around(points).inflate(8, 8)


def _is_divider(trail: list[Point], strokes: list[list[Point]]) -> bool:
    """A line through other ink is part of a drawing."""
    line = box_around(trail)
    is_across = line.x <= _MARGIN and line.right >= PAPER_AREA.right - _MARGIN and line.height <= _LEVEL
    if not (is_across and length_of([trail]) < 1.15 * dist(trail[0], trail[-1])):
        return False
    return not any(box.top < line.centery < box.bottom for box in map(_room_of, strokes))


def _squares_near(points: list[Point]) -> set[Point]:
    """The squares of four pixels that these lie in, or next to."""
    return {(x // 4 + dx, y // 4 + dy) for x, y in points for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def _count_in(squares: set[Point], stroke: list[Point]) -> int:
    return sum((x // 4, y // 4) in squares for x, y in filled_in(stroke))


def _is_under(touched: set[Point], stroke: list[Point]) -> bool:
    """Whether much of a stroke, or a good length, is under a scrub. A W that brushes its neighbour is none."""
    return _count_in(touched, stroke) >= min(0.6 * len(filled_in(stroke)), 14)


def _head_of(canvas: Canvas, shown: Shown, buttons: Nodes) -> Node:
    """A note's bar, its ruling, and any welcome."""
    _place, note, top = shown
    date_ = f"  {short_date_and_time(note.date)}  "
    tab = Rect(12, top + 3, canvas.width_of(date_, Font.BOLD), 14)
    welcome = _("Welcome to your Newton.\nWrite with the pen: ink stays.\nThe games are in Extras, below.")
    lines = [Text(line, Font.HAND, height=20) for line in welcome.split("\n")] if note.is_welcome else []
    return Group(
        [
            Drawing(Canvas.fill, at=Rect(0, top + 9, SCREEN.width, 2)),
            Group([Text(date_, Font.BOLD, colour=PAPER)], ground=partial(Canvas.fill, radius=4), at=tab),
            Row(buttons, gap=1, align="right", at=Rect(0, top, SCREEN.width - 2, BAR_HEIGHT)),
            *(Rule(at=Rect(4, y, 232, 1)) for y in range(top + BAR_HEIGHT + _RULING, shown.rect.bottom, _RULING)),
            Column(lines, gap=_RULING - 20, at=Rect(12, top + BAR_HEIGHT + 10, 224, 3 * _RULING)),
        ]
    )
