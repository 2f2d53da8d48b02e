"""Scenes of several pages, turned by the strip's arrows or their own."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.newton.drawing import STATUS, Canvas, Font, Point
from game.newton.ui import Command, Control, Icon, Newton, PickList, Scene, Sound, SpriteButton, _

from .bars import status_bar


class PagedScene(Scene):
    page = 0

    def page_titles(self) -> list[str]:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        """Buttons for the left of the status bar."""
        return []

    def on_turned(self) -> None: ...

    def turn_to(self, page: int) -> None:
        if 0 <= page < len(self.page_titles()):
            self.page = page
            self.on_turned()
            self.newton.play(Sound.FLIP)
        else:
            self.say(_("This is the first page.") if page < 0 else _("This is the last page."))

    def controls(self) -> list[Control]:
        controls = status_bar(self, self.commands(), [], self.close)
        for x, way, step in ((158, "left", -1), (188, "right", 1)):
            if 0 <= self.page + step < len(self.page_titles()):
                turn = partial(self.turn_to, self.page + step)
                key = "return" if step > 0 else "backspace"
                controls.append(SpriteButton(Rect(x, STATUS.y, 30, STATUS.height), way, turn, f"parts/{way}", key=key))
        return controls

    def on_icon(self, icon: Icon) -> bool:
        if icon is Icon.OVERVIEW:
            self._list_pages()
        elif icon in (Icon.UP, Icon.DOWN):
            self.turn_to(self.page + (1 if icon is Icon.DOWN else -1))
        return icon in (Icon.UP, Icon.OVERVIEW, Icon.DOWN)

    def on_key(self, key: str, cursor: Point | None) -> bool:
        is_turn = cursor is None and key in ("left", "right")
        return is_turn and self.on_icon(Icon.DOWN if key == "right" else Icon.UP)

    def _list_pages(self) -> None:
        self.newton.navigator.cover(PickList(self.newton, (60, STATUS.y), self.page_titles(), self.page, self.turn_to))


_PAGE = Rect(6, 4, 228, 310)
_LINE, _GAP = 21, 8


class LargeType(PagedScene):
    def __init__(self, newton: Newton, texts: Sequence[str]) -> None:
        super().__init__(newton)
        self._pages: list[dict[int, str]] = [{}]  # lines, by their y
        y = _PAGE.y
        for text in texts:
            for line in newton.canvas.wrap(text, _PAGE.width, Font.HEADLINE):
                if y + _LINE > _PAGE.bottom:
                    self._pages.append({})
                    y = _PAGE.y
                self._pages[-1][y] = line
                y += _LINE
            y += _GAP

    def page_titles(self) -> list[str]:
        return [str(page + 1) for page in range(len(self._pages))]

    def on_tap(self, point: Point) -> None:
        if self.page + 1 < len(self._pages):
            self.turn_to(self.page + 1)
        else:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        for y, line in self._pages[self.page].items():
            canvas.text(line, Rect(_PAGE.x, y, _PAGE.width, _LINE), Font.HEADLINE)
