"""Assist's card in the panel, which says a little more at each step."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar

from game.newton.drawing import Font
from game.newton.ui import Action, Button, Icon, Link, Newton, Node, _, close_box, spinner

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

    def second_button(self) -> Button | None:
        return None

    def chief_button(self) -> Button | None:
        return Button(_("More"), partial(self.go_to, self.step + 1), "m") if self.step < self.steps else None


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
                button = assist.chief_button()
                (button.action if button else self.close)()
            case Icon.UP | Icon.DOWN, Assist() as assist:
                assist.go_to(assist.step + (1 if icon is Icon.DOWN else -1))
            case Icon.OVERVIEW, Assist() as assist if assist.other_help:
                assist.other_help()
            case _:
                return False
        return True

    def pulse(self) -> Hashable:
        return self.assist and self.assist.card

    def view(self) -> Node | None:
        if not (assist := self.assist):
            return None
        beside_close, lesson = assist.second_button(), assist.about_heading()
        beside_close = beside_close or (Button(_("Other"), assist.other_help) if assist.other_help else None)
        if beside_close:  # it is cut fine, to leave the text its room
            beside_close = replace(beside_close, width=self._newton.canvas.width_of(beside_close.label, Font.BOLD) + 13)
        busy = spinner(panel.BUSY) if self._newton.jobs.is_busy(assist) else None
        foot = panel.at_the_foot(beside_close, close_box(self.close), gap=0)
        side = [panel.at_the_top(assist.chief_button()), busy, foot]
        return panel.Card(*assist.card, side, Link(_("lesson"), lesson, "l") if lesson else None)
