"""A line of text that can be written, tapped out on the screen's keys, or typed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.newton.drawing import INK, PAPER, Canvas, Font
from game.newton.ui import Action, Button, Grid, Group, Node, Paragraph, Rule, SpriteButton, _
from game.newton.ui.entry import Entry
from game.newton.ui.writing import WritingBoxes
from game.player.notebook import Hand

from .app import Context

_HEIGHT = 112  # of the boxes, or the keys
_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm")
_KEY = 22, 25


class FieldForm(NamedTuple):
    """What a field can hold."""

    alphabet: str  # that is read from handwriting
    columns: int
    rows: int
    last_key: str  # of the on-screen keyboard
    from_boxes: Callable[[str], str] = str
    to_boxes: Callable[[str], str] = str


class TextField:
    """The entry line and the boxes show the same text. Between the two there is room for a message."""

    def __init__(self, context: Context, line: Rect, form: FieldForm, on_change: Action = lambda: None) -> None:
        newton, self._form, self._on_change = context.newton, form, on_change
        self.entry, self.message = Entry(newton, line, self._on_typed), ""
        self.message_box = Rect(line.x, line.bottom + 3, line.width, 36)
        top, width, height = self.message_box.bottom, line.width // form.columns, min(44, _HEIGHT // form.rows)
        first = Rect(line.centerx - width * form.columns // 2, top, width, height)
        boxes = [first.move(column * width, row * height) for row in range(form.rows) for column in range(form.columns)]
        self.boxes = WritingBoxes(newton, boxes, form.alphabet, Hand(context.prefs), self._on_written, self.say)
        erase = partial(self.entry.on_key, "backspace", None)
        self._keys = ScreenKeyboard(
            Rect(line.centerx - 5 * _KEY[0], top + 4, 10 * _KEY[0], _HEIGHT), self.entry.type, erase, form.last_key
        )
        self.shows_keys = self._is_copying = False
        self._raise_keyboard = newton.raise_keyboard

    def say(self, message: str) -> None:
        self.message = message

    def _on_typed(self) -> None:
        self.message = ""
        if not self._is_copying:
            self.boxes.show(self._form.to_boxes(self.entry.text))

    def _on_written(self) -> None:
        self.set_line(self._form.from_boxes(self.boxes.text))
        self._on_change()

    def set_line(self, text: str) -> None:
        """Set the entry line, and leave the boxes as they are."""
        self._is_copying = True
        self.entry.set_text(text)
        self._is_copying = False

    def switch(self) -> Button:
        return Button(_("Write") if self.shows_keys else _("Keys"), self.swap)

    def swap(self) -> None:
        """Between writing and keys, which are a phone's own where it has some."""
        self.boxes.read()
        self.shows_keys = not self.shows_keys
        if self.shows_keys and self._raise_keyboard:
            self._raise_keyboard()

    def view(self, label: str, prompt: str) -> Node:
        line = self.entry.rect
        under = self.boxes.view() if not self.shows_keys else None if self._raise_keyboard else self._keys.view()
        message = Paragraph(self.message or prompt, Font.BOLD if self.message else Font.PLAIN, at=self.message_box)
        return Group([self.entry.view(label), Rule(at=Rect(line.bottomleft, line.size)), message, under], at=line)


class _Key(SpriteButton):
    def paint_face(self, canvas: Canvas, face: Rect, is_pressed: bool) -> None:
        canvas.plate(face, is_pressed, radius=3)
        if self.sprite:
            canvas.sprite(self.sprite, face.center, inverted=is_pressed)
        else:
            canvas.text(self.label, face, Font.BOLD, "centre", PAPER if is_pressed else INK)


class ScreenKeyboard:
    def __init__(self, place: Rect, on_letter: Callable[[str], object], on_erase: Action, last_key: str) -> None:
        self._place, self._letters = place, "".join(_ROWS) + last_key
        self._on_letter, self._on_erase = on_letter, on_erase
        self._is_shifted = False

    def view(self) -> Node:
        keys = [
            _Key(letter.replace(" ", "__"), partial(self._type, letter), sprite="", name=letter.lower())
            for letter in (self._letters.upper() if self._is_shifted else self._letters)
        ]
        keys.insert(30, _Key(_("Shift"), self._shift, sprite="parts/up"))
        return Grid([*keys, _Key(_("Delete"), self._on_erase, sprite="parts/left")], 10, _KEY, at=self._place)

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _type(self, letter: str) -> None:
        self._is_shifted = False
        self._on_letter(letter)
