"""Assist's card in the panel, which says a little more at each step."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from functools import partial
from typing import Generic, TypeVar

from game.newton.drawing import Canvas
from game.newton.ui import Action, Command, Control, Icon, Newton, _

from . import panel


class Assist(ABC):
    """What Assist has to say about one game."""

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
        """Whether there is such a step. If not, the player is told."""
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


A = TypeVar("A", bound=Assist)


class AssistCard(Generic[A]):
    """Opens, shows and closes a game's Assist."""

    def __init__(self, newton: Newton, make_assist: Callable[[], A]) -> None:
        self._newton, self._make_assist = newton, make_assist
        self.assist: A | None = None  # while it is open
        self._put_by: A | None = None

    def refresh(self) -> None:
        if self.assist:
            self.assist.refresh()

    def close(self) -> None:
        if self.assist:
            self._newton.jobs.cancel(self.assist)
            self._put_by, self.assist = self.assist if self.assist.stays_put else None, None

    def on_icon(self, icon: Icon) -> bool:
        match icon, self.assist:
            case Icon.ASSIST, None:
                self.assist = self._put_by or self._make_assist()
                self.refresh()
            case Icon.ASSIST, Assist() as assist:
                command = assist.chief_command()
                (command.action if command else self.close)()
            case Icon.UP | Icon.DOWN, Assist() as assist:
                assist.go_to(assist.step + (1 if icon is Icon.DOWN else -1))
            case Icon.OVERVIEW, Assist() as assist if assist.other_help:
                assist.other_help()
            case _:
                return False
        return True

    def controls(self) -> list[Control]:
        if not self.assist:
            return []
        canvas, assist = self._newton.canvas, self.assist
        controls = panel.card_controls(
            canvas, self.close, assist.chief_command(), assist.second_command(), assist.other_help
        )
        if action := assist.about_heading():
            controls.append(panel.lesson_link(canvas, assist.card[0], action))
        return controls

    def pulse(self) -> Hashable:
        is_busy = self._newton.jobs.is_busy(self.assist)
        return self.assist and (self.assist.card, is_busy and panel.busy_phase(self._newton))

    def draw(self, canvas: Canvas) -> None:
        if self.assist:
            panel.draw_card(canvas, *self.assist.card, controls=self.controls())
            if self._newton.jobs.is_busy(self.assist):
                panel.draw_busy(self._newton)
