"""A scene that keeps its context, and one that shows a live picture."""

from __future__ import annotations

from typing import Any

from game.newton.ui.pen_area import PenArea
from game.newton.ui.scene import Icon, Scene

from ..context import Context


class KitScene(Scene):
    def __init__(self, kit: Context) -> None:
        super().__init__(kit.newton)
        self.kit = kit


class LivePicture(PenArea):
    line = ""

    @property
    def area(self) -> PenArea:
        return self


class SampleScene(KitScene):
    sample: Any

    def tick(self, is_in_view: bool) -> None:
        self.area = self.sample

    def on_icon(self, icon: Icon) -> bool:
        return icon is Icon.UNDO and self.sample.undo()
