"""Asking and telling."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar, runtime_checkable

from game.newton.drawing import PANEL, Font, Point
from game.newton.ui import (
    BODY_WIDTH,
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

    def __init__(self, newton: Newton, text: str, answers: Sequence[Button], raised_by: Icon | None = None) -> None:
        """The close box says no. Give the last answer the key that raised the question, so that twice means yes."""
        super().__init__(newton, PANEL)
        self.text, self._raised_by = text, raised_by
        self._answers = [replace(answer, action=self.closing(answer.action)) for answer in answers]

    def fields(self) -> Nodes:
        return [Paragraph(self.text, Font.BOLD)]

    def buttons(self) -> Nodes:
        return self._answers

    def on_icon(self, icon: Icon) -> bool:
        if icon is self._raised_by:
            self._answers[-1].action()
        elif icon in (Icon.UNDO, Icon.REDO, Icon.ASSIST):
            self.say(_("Answer the question first."))
        else:
            return False
        return True


class Notice(Slip):
    shows_slip_below = True
    _MOST_TEXT = 240  # pixels

    def __init__(self, newton: Newton, text: str, title: str = "", ways: Sequence[Button] = ()) -> None:
        """Each of `ways` puts the notice away."""
        height = min(self._MOST_TEXT, newton.canvas.height_of(text, BODY_WIDTH))
        super().__init__(newton, centred(56 + height), title or _("Newton"))
        self._text = LongText(text, Scroll(), height=height)
        self._ways = [replace(way, action=self.closing(way.action)) for way in ways]

    def fields(self) -> Nodes:
        return [self._text]

    def buttons(self) -> Nodes:
        return self._ways


class Wait(Slip):
    """Shown while a job runs. Closing it cancels the job."""

    shows_slip_below, chief_keys = True, ()

    def __init__(self, newton: Newton, line: str) -> None:
        super().__init__(newton, centred(62))
        self.line = line

    def until(self, work: Work[T], on_done: Callable[[T], object]) -> None:
        def finish(answer: T) -> None:
            self.close()
            on_done(answer)

        self.show()
        self.work_on(work, finish)

    def on_tap(self, point: Point) -> None:
        """A stray tap must not throw the work away."""

    def pulse(self) -> Hashable:
        return self.line

    def fields(self) -> Nodes:
        line = self.body.inflate(-40, 0)
        return [spinner((self.body.x + 8, line.centery)), Text(self.line, Font.BOLD, "centre", at=line)]


@dataclass(eq=False)
class Alert:
    text: str  # "" once it is no longer true
    is_due: bool = True  # it has not been put away by the player, and no scene shows it


@runtime_checkable
class AlertPanel(Protocol):
    def show_alert(self, alert: Alert) -> None: ...


class AlertSlip(Notice):
    stands_alone = True

    def __init__(self, newton: Newton, alert: Alert) -> None:
        super().__init__(newton, alert.text)
        self._alert, self._is_read = alert, False

    def close(self) -> None:
        self._is_read = True
        super().close()

    def on_tap(self, point: Point) -> None:
        """A stray tap must not put it away."""

    def tick(self, is_in_view: bool) -> None:
        if not self._alert.text:
            self.newton.navigator.replace(self, None)

    def on_closed(self) -> None:
        self._alert.is_due = not self._is_read


def show_alert(newton: Newton, alert: Alert) -> None:
    alert.is_due = False
    if isinstance(top := newton.navigator.top, AlertPanel):
        top.show_alert(alert)
    else:
        AlertSlip(newton, alert).show()
