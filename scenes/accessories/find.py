"""Find: this puzzle's code, and a line to enter another on."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.newton.drawing.assets import Font
from game.newton.drawing.canvas import Canvas
from game.newton.drawing.colours import Grey
from game.newton.drawing.regions import Point
from game.newton.ui.bars import Command, button_row
from game.newton.ui.controls import Control, Entry, Key
from game.newton.ui.slips import Slip
from game.rules.codes import parse_code
from game.rules.errors import BadCode
from game.rules.short_code import grouped
from game.saves.games import Source

from ..kit import Kit, KitScene
from ..parts.charts import draw_rule
from ..parts.sharing import copy, draw_code
from ..words.code_faults import what_is_wrong

_KEYS = ("1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm")
_KEY = Rect(0, 0, 22, 25)
_PLACE = Rect(0, 19, 240, 297)  # all between the title and the status bar
_SHARE_HEIGHT = 72
_LONGEST_SHOWN = 120
_NO_CODE = "During a game of Black Box or Ricochet, its code shows here, to copy or read aloud."
_INVITATION = "Type or paste a friend's code. Game IDs from Simon Tatham's puzzles work too."


class Find(Slip):
    title = "Find"

    def __init__(self, kit: Kit) -> None:
        below = kit.newton.stack.visible()[0]
        self._shared = below.shareable() if isinstance(below, KitScene) else None
        super().__init__(kit.newton, _PLACE)
        self._kit = kit
        self._entry = Rect(self.body.x, self.body.y + _SHARE_HEIGHT, self.body.width, 22)
        self._is_shifted = False
        self.text, self.message = "", _INVITATION

    def fields(self) -> list[Control]:
        controls: list[Control] = [Entry(self._entry, self.text, self._on_edit), *self._keyboard()]
        if self._shared:
            copies = [Command("Copy Code", partial(copy, self.newton, self._shared.code), "ctrl+c")]
            copies += [Command("Copy Result", partial(copy, self.newton, self._shared.result))] * bool(
                self._shared.result
            )
            controls += button_row(self.newton.canvas, copies, self.body.y + 38, right=self.body.right + 2)
        return controls

    def _keyboard(self) -> list[Control]:
        corner = _KEY.move(self.rect.centerx - 5 * _KEY.width, self._entry.bottom + 43)
        keys: list[Control] = []
        for row, letters in enumerate(_KEYS):
            indent = 33 if len(letters) < 10 else 0
            for place, letter in enumerate(letters.upper() if self._is_shifted else letters):
                rect = corner.move(indent + place * _KEY.width, row * _KEY.height)
                keys.append(Key(rect, letter, partial(self._on_screen_key, letter)))
        wide = Rect(corner.x, corner.y + 3 * _KEY.height, 33, _KEY.height)
        erase = partial(self.newton.widgets.edit, key="backspace")
        return [*keys, Key(wide, "Shift", self._shift), Key(wide.move(187, 0), "Del", erase)]

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _on_screen_key(self, letter: str) -> None:
        self._is_shifted = False
        self.on_text(letter)

    def commands(self) -> list[Command]:
        edit = Command("Clear", partial(self._on_edit, "")) if self.text else Command("Paste", self._paste)
        return [edit, Command("Open", self._open, "return")]

    def _on_edit(self, text: str) -> None:
        self.text, self.message = text, _INVITATION

    def on_text(self, text: str) -> None:
        if text.isascii():
            super().on_text(text)
        else:
            self.message = "A code has only the letters A to Z, and digits."

    def on_key(self, key: str, cursor: Point | None) -> bool:
        if key == "ctrl+v":
            self._paste()
        return key == "ctrl+v"

    def _paste(self) -> None:
        pasted = self.newton.clipboard.paste()
        try:
            puzzle = parse_code(pasted)
        except BadCode as error:
            text = " ".join(pasted.split())
            self.message = what_is_wrong(error) if text else "There is no text on the clipboard."
            is_plain = len(text) <= _LONGEST_SHOWN and text.isascii() and text.isprintable()
            self.text = text if is_plain else self.text  # there to be mended
        else:
            self.text, self.message = grouped(puzzle.code), "That is a puzzle. Tap Open to play it."

    def _open(self) -> None:
        try:
            puzzle = parse_code(self.text)
        except BadCode as error:
            self.message = what_is_wrong(error)
        else:
            self._kit.open_puzzle(puzzle, Source.CODE)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        body, entry = self.body, self._entry
        if self._shared:
            canvas.text("This puzzle's code:", Rect(body.topleft, (body.width, 12)))
            draw_code(canvas, self._shared.code, Rect(body.x, body.y + 12, body.width, 24))
        else:
            canvas.paragraph(_NO_CODE, Rect(body.x, body.y + 14, body.width, 36))
        draw_rule(canvas, entry.y - 6)
        canvas.grey(Rect(entry.x, entry.bottom, entry.width, 1), Grey.MIDDLE)
        font = Font.PLAIN if self.message == _INVITATION else Font.BOLD
        canvas.paragraph(self.message, Rect(body.x, entry.bottom + 4, body.width, 36), font)
