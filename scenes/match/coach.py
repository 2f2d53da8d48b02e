"""Assist's card in the panel, which says a little more at each step."""

from __future__ import annotations

from functools import partial

from game.newton.drawing.canvas import Canvas
from game.newton.ui.controls import Action
from game.newton.ui.scene import Newton

from ..parts import panel


class Coach:
    steps: int

    def __init__(self, newton: Newton) -> None:
        self.newton = newton
        self.step = 1
        self.heading = self.text = ""

    def refresh(self) -> None:
        """Work out this step for the round as it stands. Long work is a job that this object owns."""
        raise NotImplementedError

    def tell(self, heading: str, text: str = "") -> None:
        self.heading, self.text = heading, text

    def go_to(self, step: int) -> None:
        if 1 <= step <= self.steps:
            self.step = step
            self.refresh()
        else:
            self.newton.show_banner("This is Assist's first step." if step < 1 else "Assist has no more to tell.")

    def more_action(self) -> Action | None:
        return partial(self.go_to, self.step + 1) if self.step < self.steps else None

    def draw(self, canvas: Canvas) -> None:
        panel.draw_card(canvas, self.heading, self.text, panel.BESIDE_BUTTONS)
        if self.newton.jobs.is_busy(self):
            panel.draw_busy(self.newton)
