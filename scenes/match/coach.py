"""Assist's card in the panel, which says a little more at each step."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from functools import partial
from typing import Generic, TypeVar

from game.newton.drawing import Canvas
from game.newton.ui import Action, Command, Control, Icon, Newton, _

from ..parts import panel


class Coach(ABC):
    stays_put = False  # so that it reopens where it was closed
    other_help: Action | None = None  # opens a list of what else it can do

    def __init__(self, newton: Newton) -> None:
        self.newton, self.step = newton, 1

    @property
    @abstractmethod
    def steps(self) -> int: ...

    @property
    @abstractmethod
    def card(self) -> tuple[str, str]:
        """The heading and the text."""

    @abstractmethod
    def refresh(self) -> None:
        """Catch up with the round as it stands. Long work is a job that this object owns."""

    def has_step(self, step: int) -> bool:
        """If not, the player is told."""
        if not 1 <= step <= self.steps:
            self.newton.show_banner(_("This is Assist's first step.") if step < 1 else _("Assist has no more to tell."))
        return 1 <= step <= self.steps

    def go_to(self, step: int) -> None:
        if self.has_step(step):
            self.step = step
            self.refresh()

    def about_heading(self) -> Action | None:
        """What a tap on the card's heading leads to."""
        return None

    def second_command(self) -> Command | None:
        return None

    def chief_command(self) -> Command | None:
        return Command(_("More"), partial(self.go_to, self.step + 1), "m") if self.step < self.steps else None


C = TypeVar("C", bound=Coach)


class CoachCard(Generic[C]):
    """Opens, shows and closes a coach."""

    def __init__(self, newton: Newton, make_coach: Callable[[], C]) -> None:
        self._newton, self._make_coach = newton, make_coach
        self.coach: C | None = None  # while it is open
        self._put_by: C | None = None

    def refresh(self) -> None:
        if self.coach:
            self.coach.refresh()

    def close(self) -> None:
        if self.coach:
            self._newton.jobs.cancel(self.coach)
            self._put_by, self.coach = self.coach if self.coach.stays_put else None, None

    def on_icon(self, icon: Icon) -> bool:
        match icon, self.coach:
            case Icon.ASSIST, None:
                self.coach = self._put_by or self._make_coach()
                self.refresh()
            case Icon.ASSIST, Coach() as coach:
                command = coach.chief_command()
                (command.action if command else self.close)()
            case Icon.UP | Icon.DOWN, Coach() as coach:
                coach.go_to(coach.step + (1 if icon is Icon.DOWN else -1))
            case Icon.OVERVIEW, Coach() as coach if coach.other_help:
                coach.other_help()
            case _:
                return False
        return True

    def controls(self) -> list[Control]:
        if not self.coach:
            return []
        canvas, coach = self._newton.canvas, self.coach
        controls = panel.card_controls(
            canvas, self.close, coach.chief_command(), coach.second_command(), coach.other_help
        )
        if action := coach.about_heading():
            controls.append(panel.lesson_link(canvas, coach.card[0], action))
        return controls

    def pulse(self) -> Hashable:
        is_busy = self._newton.jobs.is_busy(self.coach)
        return self.coach and (self.coach.card, is_busy and panel.busy_phase(self._newton))

    def draw(self, canvas: Canvas) -> None:
        if self.coach:
            panel.draw_card(canvas, *self.coach.card, controls=self.controls())
            if self._newton.jobs.is_busy(self.coach):
                panel.draw_busy(self._newton)
