"""Asking and telling."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol, TypeVar, runtime_checkable

from game.newton.drawing import PANEL, Font
from game.newton.ui import (
    BODY_WIDTH,
    Action,
    Button,
    Icon,
    LongText,
    Newton,
    Nodes,
    Paragraph,
    Scroll,
    Slip,
    Text,
    _,
    centred,
    spinner,
)
from game.work import Work

T = TypeVar("T")


class Question(Slip):
    """Asks before something that can't be undone. It sits in the panel, and leaves the board in view."""

    def __init__(self, newton: Newton, text: str, yes: Button, raised_by: Icon | None = None) -> None:
        """The close box says no. Give `yes` the key that raised the question, so that twice means yes."""
        super().__init__(newton, PANEL)
        self.text, self._raised_by, self._yes = text, raised_by, replace(yes, action=self.closing(yes.action))

    def fields(self) -> Nodes:
        return [Paragraph(self.text, Font.BOLD)]

    def buttons(self) -> Nodes:
        return [self._yes]

    def on_icon(self, icon: Icon) -> bool:
        if icon is self._raised_by:
            self._yes.action()
        elif icon in (Icon.UNDO, Icon.REDO, Icon.ASSIST):
            self.say(_("Answer the question first."))
        else:
            return False
        return True


@dataclass(eq=False)
class Alert:
    """Something that the player must be told, however often the screen changes first."""

    text: str  # "" once it is no longer true
    is_due: bool = True  # it has not been put away by the player, and no scene shows it
    on_read: Action = lambda: None


class Notice(Slip):
    shows_slip_below = True
    _MOST_TEXT = 240  # pixels

    def __init__(
        self, newton: Newton, text: str | Alert, title: str = "", ways: Sequence[Button] = (), more: Nodes = ()
    ) -> None:
        """Each of `ways` puts the notice away, and `more` buttons leave it there."""
        self._alert, self._is_read = Alert(text) if isinstance(text, str) else text, False
        self.is_sticky = self.stands_alone = self._alert is text
        height = min(self._MOST_TEXT, newton.canvas.height_of(self._alert.text, BODY_WIDTH))
        super().__init__(newton, centred(56 + height), title or _("Newton"))
        self._text = LongText(self._alert.text, Scroll(), height=height)
        self._buttons = [*more, *(replace(way, action=self.closing(way.action)) for way in ways)]

    def fields(self) -> Nodes:
        return [self._text]

    def buttons(self) -> Nodes:
        return self._buttons

    def close(self) -> None:
        self._is_read = True
        self._alert.on_read()
        super().close()

    def tick(self, is_in_view: bool) -> None:
        if not self._alert.text:
            self.newton.navigator.replace(self, None)

    def on_closed(self) -> None:
        self._alert.is_due = not self._is_read


class Wait(Slip):
    """Shown while a job runs. Closing it cancels the job."""

    shows_slip_below = is_sticky = True
    chief_keys = ()

    def __init__(self, newton: Newton, line: str) -> None:
        super().__init__(newton, centred(62))
        self.line = line

    def until(self, work: Work[T], on_done: Callable[[T], object]) -> None:
        def finish(answer: T) -> None:
            self.close()
            on_done(answer)

        self.show()
        self.work_on(work, finish)

    def pulse(self) -> Hashable:
        return self.line

    def fields(self) -> Nodes:
        line = self.body.inflate(-40, 0)
        return [spinner((self.body.x + 8, line.centery)), Text(self.line, Font.BOLD, "centre", at=line)]


@runtime_checkable
class AlertPanel(Protocol):
    def show_alert(self, alert: Alert) -> None: ...


def show_alert(newton: Newton, alert: Alert) -> None:
    alert.is_due = False
    if isinstance(top := newton.navigator.top, AlertPanel):
        top.show_alert(alert)
    else:
        Notice(newton, alert).show()


def share_file_button(newton: Newton, name: str, data: bytes) -> Button | None:
    """Where the share sheet takes such a file: on an iPhone's home screen there may be no other way."""
    sheet = newton.share_sheet
    return Button(_("Share"), partial(sheet.send_file, name, data)) if sheet and sheet.takes(name) else None
