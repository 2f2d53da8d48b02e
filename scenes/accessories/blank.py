"""What shows behind Extras after an error. It has nothing that could fail again."""

from __future__ import annotations

from game.newton.ui import Action, Newton, Scene


class Blank(Scene):
    def __init__(self, newton: Newton, on_bare: Action) -> None:
        super().__init__(newton)
        self._on_bare = on_bare

    def tick(self, is_in_view: bool) -> None:
        if self.newton.navigator.top is self:
            self._on_bare()
