"""Scenes of several pages, turned by the strip's arrows or their own."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from pygame import Rect

from game.newton.drawing import STATUS, Font, Point
from game.newton.ui import (
    Action,
    Button,
    Icon,
    Newton,
    Node,
    PickList,
    Scene,
    Screen,
    Sound,
    Space,
    SpriteButton,
    Text,
    _,
)

from .bars import status_bar

_ARROW = 30  # pixels wide
_LARGE_PAGE = Rect(6, 4, 228, 310)
_LARGE_LINE, _LARGE_GAP = 21, 8


class IconTaker(Protocol):
    def on_icon(self, icon: Icon) -> bool:
        """Take a tap on an icon, such as Undo. True if it has dealt with it."""


class PagedScene(Scene):
    figure: IconTaker | None = None
    is_a_lesson = False  # so its way on is a word: a newcomer overlooks an arrow
    on_close_box: Action | None = None  # if it does more than close

    def page_titles(self) -> list[str]:
        raise NotImplementedError

    @property
    def place(self) -> str:
        return _("{number} of {count}", number=self.page + 1, count=len(self.page_titles()))

    def on_turned(self) -> None: ...

    def turn_to(self, page: int) -> None:
        if 0 <= page < len(self.page_titles()):
            self.page = page
            self.on_turned()
            self.newton.play(Sound.FLIP)
        else:
            self.say(_("This is the first page.") if page < 0 else _("This is the last page."))

    def bar(self, *left: Node | None, beside_arrows: Node | None = None) -> Node:
        """The status bar. Each arrow keeps its place while the other is gone."""
        back, on = partial(self.turn_to, self.page - 1), partial(self.turn_to, self.page + 1)
        backward = SpriteButton(_("Previous page"), back, "backspace", sprite="parts/left", width=_ARROW)
        forward: Button = SpriteButton(_("Next page"), on, "return", sprite="parts/right", width=_ARROW)
        if self.is_a_lesson:
            forward = Button(_("Next"), on, "return")
        width = forward.width or forward.own_width(self.newton.canvas)
        arrows = [backward if self.page else beside_arrows and Space(_ARROW)]
        arrows += [forward if self.page + 1 < len(self.page_titles()) else arrows[0] and Space(width)]
        return status_bar(self, left, [beside_arrows, *arrows], self.on_close_box)

    def on_icon(self, icon: Icon) -> bool:
        if self.figure and self.figure.on_icon(icon):
            return True
        if icon is Icon.OVERVIEW:
            PickList(self.newton, (60, STATUS.y), self.page_titles(), self.page, self.turn_to).show()
        elif icon in (Icon.UP, Icon.DOWN):
            self.turn_to(self.page + (1 if icon is Icon.DOWN else -1))
        return icon in (Icon.UP, Icon.OVERVIEW, Icon.DOWN)

    def on_key(self, key: str, cursor: Point | None) -> bool:
        is_turn = cursor is None and key in ("left", "right")
        return is_turn and self.on_icon(Icon.DOWN if key == "right" else Icon.UP)


class LargeType(PagedScene):
    """Any screen's words, in large type."""

    def __init__(self, newton: Newton, texts: Sequence[str]) -> None:
        super().__init__(newton)
        self._pages: list[list[Node]] = [[]]
        place = _LARGE_PAGE.move_to(height=_LARGE_LINE)
        for text in texts:
            for line in newton.canvas.wrap(text, place.width, Font.HEADLINE):
                if place.bottom > _LARGE_PAGE.bottom:
                    self._pages.append([])
                    place = place.move_to(y=_LARGE_PAGE.y)
                self._pages[-1].append(Text(line, Font.HEADLINE, at=place))
                place = place.move(0, _LARGE_LINE)
            place = place.move(0, _LARGE_GAP)

    def page_titles(self) -> list[str]:
        return [str(page + 1) for page in range(len(self._pages))]

    def on_tap(self, point: Point) -> None:
        if self.page + 1 < len(self._pages):
            self.turn_to(self.page + 1)
        else:
            self.close()

    def view(self) -> Screen:
        return Screen(None, self._pages[self.page], bar=self.bar())
