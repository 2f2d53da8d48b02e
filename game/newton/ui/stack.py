"""The scenes, from the bottom up. The top one has the pen."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..drawing.regions import BOARD, SCREEN
from .scene import Scene


class Stack:
    def __init__(self, on_change: Callable[[list[Scene]], None]) -> None:
        """`on_change` is told of each change, and of the scenes that left."""
        self._scenes: list[Scene] = []
        self._on_change = on_change

    def __iter__(self) -> Iterator[Scene]:
        return iter(self._scenes)

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    def push(self, scene: Scene) -> None:
        self._become([*self._scenes, scene])

    def pop(self) -> None:
        self.remove(self.top)

    def remove(self, scene: Scene) -> None:
        """Close `scene`, and whatever lies over it."""
        if scene in self._scenes:
            self._become(self._scenes[: self._scenes.index(scene)])

    def replace(self, old: Scene, new: Scene) -> None:
        """Put `new` in the place of `old`, under whatever lies over it."""
        self._become([new if scene is old else scene for scene in self._scenes])

    def reset(self, *scenes: Scene) -> None:
        self._become(list(scenes))

    def _become(self, scenes: list[Scene]) -> None:
        gone = [scene for scene in self._scenes if scene not in scenes]
        self._scenes = scenes
        self._on_change(gone)

    def visible(self) -> list[Scene]:
        """The topmost scene that fills the screen, and the slips over it."""
        first = max((place for place, scene in enumerate(self._scenes) if scene.rect == SCREEN), default=0)
        return self._scenes[first:]

    def shows_board_of(self, scene: Scene) -> bool:
        above = self._scenes[self._scenes.index(scene) + 1 :]
        return not any(other.rect.collidepoint(BOARD.center) for other in above)
