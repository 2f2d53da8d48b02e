"""What must not be missed: on a slip, or in the panel of a game, which can then go on."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from game.newton.drawing import Point
from game.newton.ui import Newton

from .dialogs import Notice


@dataclass(eq=False)
class Alert:
    text: str  # "" once it is no longer true
    is_due: bool = True  # it has not been put away by the player, and no scene shows it


@runtime_checkable
class AlertPanel(Protocol):
    def show_alert(self, alert: Alert) -> None: ...


class AlertSlip(Notice):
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
        super().on_closed()
        self._alert.is_due = not self._is_read


def show_alert(newton: Newton, alert: Alert) -> None:
    alert.is_due = False
    if isinstance(top := newton.navigator.top, AlertPanel):
        top.show_alert(alert)
    else:
        newton.navigator.cover(AlertSlip(newton, alert))
