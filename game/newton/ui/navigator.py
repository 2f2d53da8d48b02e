"""Opens, covers and closes scenes. The top one has the pen."""

from collections.abc import Callable, Iterator
from typing import Generic, Protocol, TypeVar

from pygame import Rect

from ..drawing.glass import BOARD, SCREEN


class Layer(Protocol):
    rect: Rect
    shows_slip_below: bool


S = TypeVar("S", bound=Layer)


class Navigator(Generic[S]):
    def __init__(self, on_change: Callable[[list[S]], None]) -> None:
        """`on_change` is told of each change, and of the scenes that left."""
        self._scenes: list[S] = []
        self._on_change = on_change

    def __iter__(self) -> Iterator[S]:
        """The scenes, from the bottom up."""
        return iter(self._scenes)

    @property
    def top(self) -> S:
        return self._scenes[-1]

    def open(self, *scenes: S) -> None:
        """Close everything, and show these."""
        self._become(list(scenes))

    def cover(self, scene: S) -> None:
        """Lay `scene` on top. What it covers stays as it is."""
        self._become([*self._scenes, scene])

    def visit(self, kind: type[object], make: Callable[[], S]) -> None:
        """Go back to the scene of this kind, or cover the top one with a new one."""
        found = next((place for place, scene in enumerate(self._scenes) if isinstance(scene, kind)), None)
        self._become([*self._scenes, make()] if found is None else self._scenes[: found + 1])

    def close(self, scene: S) -> None:
        """Close `scene`, and whatever lies over it."""
        if scene in self._scenes:
            self._become(self._scenes[: self._scenes.index(scene)])

    def replace(self, old: S, new: S | None) -> None:
        """Swap `old` for `new`, or for nothing, under whatever lies over it."""
        self._become([kept for scene in self._scenes if (kept := new if scene is old else scene)])

    def visible(self) -> list[S]:
        """The topmost scene that fills the screen, and the top slip."""
        first = max((place for place, scene in enumerate(self._scenes) if scene.rect == SCREEN), default=0)
        slips: list[S] = []
        for slip in self._scenes[first + 1 :]:
            slips = [*slips, slip] if slip.shows_slip_below else [slip]
        return [self._scenes[first], *slips]

    def shows_board_of(self, scene: S) -> bool:
        above = self._scenes[self._scenes.index(scene) + 1 :]
        return not any(other.rect.collidepoint(BOARD.center) for other in above)

    def _become(self, scenes: list[S]) -> None:
        gone = [scene for scene in self._scenes if scene not in scenes]
        self._scenes = scenes
        self._on_change(gone)
