"""Assist's card in the panel, which says a little more at each step."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from functools import partial
from typing import Generic, TypeVar

from game.newton.drawing import Canvas
from game.newton.ui import Action, Control, Icon, Newton, _

from ..parts import panel


class Coach(ABC):
    steps: int

    def __init__(self, newton: Newton) -> None:
        self.newton = newton
        self.step = 1
        self.heading = self.text = ""

    @abstractmethod
    def refresh(self) -> None:
        """Work out this step for the round as it stands. Long work is a job that this object owns."""

    def tell(self, heading: str, text: str = "") -> None:
        self.heading, self.text = heading, text

    def go_to(self, step: int) -> None:
        if 1 <= step <= self.steps:
            self.step = step
            self.refresh()
        else:
            self.newton.show_banner(_("This is Assist's first step.") if step < 1 else _("Assist has no more to tell."))

    def more_action(self) -> Action | None:
        return partial(self.go_to, self.step + 1) if self.step < self.steps else None


C = TypeVar("C", bound=Coach)


class CoachCard(Generic[C]):
    """Opens, shows and closes a coach."""

    def __init__(self, newton: Newton, make_coach: Callable[[], C]) -> None:
        self._newton, self._make_coach = newton, make_coach
        self.coach: C | None = None

    def open(self) -> None:
        self.coach = self._make_coach()
        self.refresh()

    def refresh(self) -> None:
        if self.coach:
            self.coach.refresh()

    def close(self) -> None:
        self._newton.jobs.cancel(self.coach)
        self.coach = None

    def on_icon(self, icon: Icon) -> bool:
        match icon, self.coach:
            case Icon.ASSIST, None:
                self.open()
            case Icon.ASSIST, Coach() as coach:
                (coach.more_action() or self.close)()
            case Icon.UP | Icon.DOWN, Coach() as coach:
                coach.go_to(coach.step + (1 if icon is Icon.DOWN else -1))
            case _:
                return False
        return True

    def controls(self) -> list[Control]:
        return panel.card_controls(self._newton.canvas, self.close, self.coach.more_action()) if self.coach else []

    def pulse(self) -> Hashable:
        is_busy = self._newton.jobs.is_busy(self.coach)
        return self.coach and (self.coach.heading, is_busy and panel.busy_phase(self._newton))

    def draw(self, canvas: Canvas) -> None:
        if self.coach:
            panel.draw_card(canvas, self.coach.heading, self.coach.text, panel.BESIDE_BUTTONS)
            if self._newton.jobs.is_busy(self.coach):
                panel.draw_busy(self._newton)
