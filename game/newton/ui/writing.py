"""Boxes to write in, one character in each. The ink turns into a letter when the pen moves on, or rests."""

from collections.abc import Callable, Iterator, Sequence
from math import dist
from typing import NamedTuple, Protocol

from pygame import Rect

from ..drawing import effects
from ..drawing.assets import Font
from ..drawing.canvas import Canvas
from ..drawing.glass import Grey, Point
from ..pen.features import length_of
from ..pen.gestures import box_around, is_sharp_scrub
from ..pen.press import SLOP, Press
from .boards import Board, PenArea, Square
from .language import _
from .nodes import Node
from .scene import Newton
from .services import Sound
from .slips import PickList

Ink = tuple[tuple[Point, ...], ...]

_REST_SECONDS = 0.5
_AFTERTHOUGHT_SECONDS = 2.5  # a mouse is slow to reach an E's next bar, so for this long a stroke joins the last


class LearningHand(Protocol):
    """A player's own shapes."""

    @property
    def samples(self) -> list[tuple[str, Ink]]: ...
    def learn(self, sample: tuple[str, Ink]) -> None: ...


class Letter(NamedTuple):
    character: str
    doubts: dict[str, float] | None = None  # of each character that it might be, if it was written
    ink: Ink = ()


class WritingBoxes(PenArea):
    def __init__(
        self,
        newton: Newton,
        boxes: Sequence[Rect],
        alphabet: str,
        hand: LearningHand,
        on_change: Callable[[], object],
        say: Callable[[str], object],
    ) -> None:
        self._newton, self.boxes, self._alphabet = newton, boxes, alphabet
        self._hand, self._on_change, self._say = hand, on_change, say
        self.letters: dict[int, Letter] = {}  # by box
        self._box, self._lifted = 0, 0.0  # of the latest stroke
        self._ink: Ink = ()  # in that box
        self.is_waiting = False  # for the pen to rest

    @property
    def text(self) -> str:
        """A gap stands for a space."""
        boxes = range(len(self.boxes))
        return " ".join("".join(self.letters[box].character if box in self.letters else " " for box in boxes).split())

    def show(self, text: str) -> None:
        """Fill the boxes with text that came some other way."""
        self.letters = {box: Letter(letter) for box, letter in enumerate(text[: len(self.boxes)]) if letter != " "}
        self._ink, self.is_waiting = (), False

    def _box_at(self, point: Point) -> int | None:
        return next((box for box, rect in enumerate(self.boxes) if rect.collidepoint(point)), None)

    def takes_ink(self, point: Point) -> bool:
        return self._box_at(point) is not None

    def on_stroke(self, press: Press) -> None:
        box = self._box_at(box_around(press.trail).center)
        box = self._box_at(press.start) if box is None else box
        if box is None:
            return
        is_joining = box == self._box and press.began - self._lifted < _AFTERTHOUGHT_SECONDS
        if box != self._box:
            self.read()
        if self.letters and is_sharp_scrub(press.trail) and self._rub_out(press):
            return
        if not press.strayed and box in self.letters and not self.is_waiting:
            self._offer_others(box)
            return
        stroke = tuple(press.trail)
        is_joining = is_joining and (self.is_waiting or _could_complete(self._ink, stroke))
        self._ink = (*(self._ink if is_joining else ()), stroke)
        self._box, self._lifted, self.is_waiting = box, self._newton.clock.seconds(), True

    def on_eraser(self, press: Press) -> None:
        self.read()
        self._rub_out(press)

    def _rub_out(self, press: Press) -> bool:
        under = box_around(press.trail).inflate(1, 1)
        gone = [box for box in self.letters if under.colliderect(self.boxes[box].scale_by(0.5))]
        for box in gone:
            del self.letters[box]
            self._newton.animate(effects.clouds(self.boxes[box].center))
        if gone:
            self._ink, self.is_waiting = (), False
            self._newton.play(Sound.POOF)
            self._on_change()
        return bool(gone)

    def tick(self, press: Press | None) -> None:
        if not press and self._newton.clock.seconds() - self._lifted >= _REST_SECONDS:
            self.read()

    def read(self) -> None:
        """Turn any ink that waits into a letter."""
        if not self.is_waiting:
            return
        from ..pen.handwriting import doubts

        self.is_waiting = False
        if found := doubts(self._ink, self._alphabet, self._hand.samples):
            self.letters[self._box] = Letter(next(iter(found)), found, self._ink)
            self._on_change()
        else:
            self._say(_("I couldn't read that. Try it once more."))
            if not _is_a_bar(self._ink):  # which may be the start of a T
                self._ink = ()

    def _offer_others(self, box: int) -> None:
        letter = self.letters[box]
        others = list(dict.fromkeys([*(letter.doubts or ()), *self._alphabet, letter.character]))

        def pick(row: int) -> None:
            self.correct(box, others[row])
            self._on_change()

        self._ink = ()
        PickList(
            self._newton, self.boxes[box].topright, others, others.index(letter.character), pick, most_rows=6
        ).show()

    def correct(self, box: int, character: str) -> None:
        letter = self.letters[box]
        self.letters[box] = letter._replace(character=character)
        if letter.ink and character != letter.character:
            self._hand.learn((character, letter.ink))

    def view(self) -> Node:
        return Board(self._draw, self._squares, self, label=_("Boxes to write in"))

    def _squares(self) -> Iterator[Square]:
        for box, at in enumerate(self.boxes):
            letter = self.letters.get(box)
            yield Square(label=_("Box {number}", number=box + 1), state=letter.character if letter else "", at=at)

    def _draw(self, canvas: Canvas) -> None:
        for box, rect in enumerate(self.boxes):
            canvas.grey(Rect(rect.x, rect.bottom - 1, rect.width + 1, 1), Grey.MIDDLE)
            for x in (rect.left, rect.right):
                canvas.grey(Rect(x, rect.centery, 1, rect.height // 2), Grey.MIDDLE)
            if box in self.letters and not (self.is_waiting and box == self._box):
                letter = canvas.cut_to_fit(self.letters[box].character, rect.width, Font.HAND)  # it may be spelt out
                canvas.text(letter, rect.move_to(height=24, bottom=rect.bottom), Font.HAND, "centre")
        for stroke in self._ink if self.is_waiting else ():
            canvas.ink(stroke)


def _could_complete(ink: Ink, stroke: tuple[Point, ...]) -> bool:
    """Whether a stroke could finish the letter. If not, it is another try, written over the first."""
    is_small = length_of([stroke]) < 0.6 * length_of(ink)
    return is_small or _is_a_bar((stroke,)) or all(_is_a_bar((each,)) for each in ink)


def _is_a_bar(ink: Ink) -> bool:
    return len(ink) == 1 and SLOP < length_of(ink) < 1.3 * dist(ink[0][0], ink[0][-1])
