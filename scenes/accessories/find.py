"""Find: this puzzle's code, and a line to enter another on."""

from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font, Grey, Point
from game.newton.ui import Command, Control, Slip, _, button_row
from game.rules.challenge import Invitation
from game.rules.errors import BadCode
from game.rules.findings import find_in
from game.rules.short_code import grouped
from game.saves.games import Source

from ..context import Context
from ..parts.charts import draw_rule
from ..parts.sharing import Sharer, copy, draw_code
from ..words.code_faults import what_is_wrong
from ..words.puzzles import who_won

_PLACE = Rect(0, 19, 240, 297)  # all between the title and the status bar
_SHARE_HEIGHT = 72


class Find(Slip):
    def __init__(self, context: Context) -> None:
        from game.newton.ui.screen_keyboard import ScreenKeyboard
        from game.newton.ui.widgets.entry import Entry

        newton, places = context.newton, context.places
        super().__init__(newton, _PLACE, _("Find"))
        below = newton.navigator.visible()[0]
        self._places, self._shared = places, below.shareable() if isinstance(below, Sharer) else None
        self.entry = Entry(newton, Rect(self.body.x, self.body.y + _SHARE_HEIGHT, self.body.width, 22), self._on_edit)
        erase = partial(self.entry.on_key, "backspace", None)
        self._keys = ScreenKeyboard((self.rect.centerx, self.entry.rect.bottom + 43), self.entry.type, erase)
        self._message, self._records = "", context.player.records
        self._pasted: Invitation | None = None

    def fields(self) -> list[Control]:
        copies = []
        if self._shared:
            copies.append(Command(_("Copy Code"), partial(copy, self.newton, self._shared.code), "ctrl+c"))
        if self._shared and self._shared.result:
            copies.append(Command(_("Copy Result"), partial(copy, self.newton, self._shared.result)))
        buttons = button_row(self.newton.canvas, copies, self.body.y + 38, right=self.body.right + 2)
        return [self.entry, *self._keys.controls(), *buttons]

    def commands(self) -> list[Command]:
        clear, paste = Command(_("Clear"), partial(self.entry.set_text, "")), Command(_("Paste"), self._paste, "ctrl+v")
        return [clear if self.entry.text else paste, Command(_("Open"), self._open, "return")]

    def _on_edit(self) -> None:
        self._message = ""

    def on_text(self, text: str) -> None:
        if text.isascii():
            self.entry.type(text)
        else:
            self._message = _("A code has only the letters A to Z, and digits.")

    def on_key(self, key: str, cursor: Point | None) -> bool:
        if key == "ctrl+v":
            self._paste()
        return key == "ctrl+v"

    def on_closed(self) -> None:
        self.entry.close()

    def _paste(self) -> None:
        pasted = self.newton.clipboard.paste()
        try:
            found = find_in(pasted)
        except BadCode as error:
            text = " ".join(pasted.split())
            if len(text) <= self.entry.longest and text.isascii() and text.isprintable():
                self.entry.set_text(text)  # there to be mended
            self._message = what_is_wrong(error) if text else _("There is no text on the clipboard.")
            return
        if isinstance(found, Invitation):
            self.entry.set_text(grouped(found.puzzle.code))
            self._pasted, self._message = found, self._about(found)
        else:
            self.entry.set_text(str(found))
            self._message = _(
                "That is an L position. Tap Open to study it. The L marked M is to move, and opens as black."
            )

    def _about(self, invitation: Invitation) -> str:
        if not invitation.challenge:
            return _("That is a puzzle. Tap Open to play it.")
        if mine := self._records.earlier_go(invitation.puzzle.code):
            return " ".join([_("You have played that one."), who_won(mine, invitation.challenge)])
        return _("That is a friend's result. Tap Open, and try to beat it.")

    def _open(self) -> None:
        try:
            found = find_in(self.entry.text)
        except BadCode as error:
            self._message = what_is_wrong(error)
            return
        if not isinstance(found, Invitation):
            self._places.open_position(found)
            return
        if self._pasted and self._pasted.puzzle == found.puzzle:
            found = self._pasted
        self._places.open_puzzle(found.puzzle, Source.CODE, challenge=found.challenge)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        body, entry = self.body, self.entry.rect
        if self._shared:
            canvas.text(_("The code of what is on the board:"), Rect(body.topleft, (body.width, 12)))
            draw_code(canvas, self._shared.spelt_out or self._shared.code, Rect(body.x, body.y + 12, body.width, 24))
        else:
            text = _("During a game, its code shows here, to copy or read aloud.")
            canvas.paragraph(text, Rect(body.x, body.y + 14, body.width, 36))
        draw_rule(canvas, entry.y - 6)
        canvas.grey(Rect(entry.x, entry.bottom, entry.width, 1), Grey.MIDDLE)
        text = self._message or _("Type or paste a friend's code. Game IDs from Simon Tatham's puzzles work too.")
        canvas.paragraph(
            text, Rect(body.x, entry.bottom + 4, body.width, 36), Font.BOLD if self._message else Font.PLAIN
        )
