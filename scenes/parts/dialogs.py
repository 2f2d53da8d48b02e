"""Asking and telling."""

from collections.abc import Sequence

from pygame import Rect

from game.newton.drawing import PANEL, Canvas, Font
from game.newton.ui import BODY_WIDTH, Command, Control, Icon, Newton, Slip, _, centred, text_area


class Question(Slip):
    """Asks before something that can't be undone. It sits in the panel, and leaves the board in view."""

    def __init__(
        self, newton: Newton, text: str, answers: Sequence[Command], raised_by: Icon | None = None, refusal: str = ""
    ) -> None:
        """Return keeps playing. Give the last answer the key that raised the question, so that twice means yes."""
        super().__init__(newton, PANEL)
        self.text, self._raised_by, self._refusal = text, raised_by, refusal or _("Keep Playing")
        self._answers = [answer._replace(action=self.closing(answer.action)) for answer in answers]

    def commands(self) -> list[Command]:
        return [Command(self._refusal, self.close, "return"), *self._answers]

    def on_icon(self, icon: Icon) -> bool:
        if icon is self._raised_by:
            self._answers[-1].action()
        elif icon in (Icon.UNDO, Icon.REDO, Icon.ASSIST):
            self.say(_("Answer the question first."))
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.paragraph(self.text, self.body, Font.BOLD)


class Notice(Slip):
    shows_slip_below = True
    _MOST_TEXT = 240  # pixels

    def __init__(self, newton: Newton, text: str) -> None:
        height = min(self._MOST_TEXT, newton.canvas.height_of(text, BODY_WIDTH))
        super().__init__(newton, centred(56 + height), _("Newton"))
        self._text = text_area(newton.canvas, text, Rect(self.body.topleft, (BODY_WIDTH, height)))

    def fields(self) -> list[Control]:
        return [self._text]

    def commands(self) -> list[Command]:
        return [Command(_("OK"), self.close, "return")]

    def on_closed(self) -> None:
        self._text.close()
