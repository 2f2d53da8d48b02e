"""What a scene has to send, and the button that sends it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

from pygame import Rect

from game.newton.drawing import Canvas, Font, Point
from game.newton.ui import Command, Control, Newton, PickList, SpriteButton, _
from game.player.puzzles import note_sent
from game.rules.codes.challenge import signed
from game.rules.codes.findings import find_in
from game.rules.codes.links import link_to
from game.saves.ray_prefs import ASKED_FOR_NAME

from ..app import Context


class Shareable(NamedTuple):
    code: str
    result: Callable[[], str] | None = None  # its line, unsigned
    spelt_out: str = ""  # shown in place of the code
    prints: Sequence[Command] = ()


@runtime_checkable
class Sharer(Protocol):
    """A scene that has something for Find to send."""

    def shareable(self) -> Shareable | None: ...


def draw_code(canvas: Canvas, code: str, box: Rect) -> None:
    """Draw a code as large as fits, since it may be read aloud."""
    font = next((font for font in (Font.TITLE, Font.BOLD) if canvas.width_of(code, font) <= box.width), None)
    if font:
        canvas.text(code, box, font, "centre")
    else:
        middle = code.index("-", len(code) // 2 - 2) + 1
        canvas.paragraph(f"{code[:middle]}\n{code[middle:]}", box, Font.BOLD, "centre")


if TYPE_CHECKING:
    from .document import Document

Routes = Callable[[], Sequence[Command]]  # worked out only when they are asked for
_WIDTH, _HEIGHT = 25, 19


@dataclass(frozen=True)
class _RouteList:
    newton: Newton
    rect: Rect
    routes: Routes

    def __call__(self) -> None:
        if routes := self.routes():
            # Clear of the button, so that a double tap picks nothing.
            height = 19 * len(routes) + 10
            corner = self.rect.x, self.rect.y - height if self.rect.y > height + 2 else self.rect.bottom
            labels = [route.label for route in routes]
            self.newton.navigator.cover(PickList(self.newton, corner, labels, -1, lambda row: routes[row].action()))


class _Envelope(SpriteButton):
    action: _RouteList

    def on_key(self, key: str, cursor: Point | None) -> bool:
        route = next((each for each in self.action.routes() if each.key == key), None) if key == "ctrl+c" else None
        if route:
            route.action()
        return route is not None

    def paint(self, canvas: Canvas) -> None:
        if self.rect.width >= 21:
            super().paint(canvas)
        else:  # in the corner of a large board
            canvas.sprite(self.sprite, self.rect.center)


def envelope(newton: Newton, rect: Rect, routes: Routes) -> Control:
    return _Envelope(rect, "Send", _RouteList(newton, rect, routes), "parts/envelope", key="v")


def envelope_at(newton: Newton, topright: Point, routes: Routes) -> Control:
    return envelope(newton, Rect(topright[0] - _WIDTH, topright[1], _WIDTH, _HEIGHT), routes)


def _link_for(newton: Newton, text: str) -> str:
    return link_to(newton.address, find_in(text))


def _copy(newton: Newton, text: str) -> None:
    """Copy a code or a result. On the web, a link takes the place of a code, and follows a result."""
    if newton.address:
        text = f"{text} {_link_for(newton, text)}" if " " in text else _link_for(newton, text)

    def tell(is_copied: bool) -> None:
        newton.show_banner(_("Copied.") if is_copied else _("The clipboard would not take it."))

    newton.clipboard.copy(text, tell)


def _beam(newton: Newton, text: str) -> None:
    from .beam import Beam

    newton.navigator.cover(Beam(newton, _link_for(newton, text)))


def _send_result(context: Context, line: Callable[[], str], send: Callable[[Newton, str], object]) -> None:
    """Sign a result, and send it. A player who has no name is asked for one, the first time."""

    def sign_and_send() -> None:
        text = signed(line(), context.household.current.name)
        note_sent(context.prefs, text)
        send(context.newton, text)

    if context.household.current.name or context.prefs[ASKED_FOR_NAME]:
        sign_and_send()
    else:
        context.places.ask_for_a_name(sign_and_send)


def routes_for(context: Context, shared: Shareable, keys_copy_result: bool = False) -> list[Command]:
    newton, keys = context.newton, (None, "ctrl+c") if keys_copy_result and shared.result else ("ctrl+c", None)
    routes = [Command(_("Copy Code"), partial(_copy, newton, shared.code), keys[0])]
    if shared.result:
        routes.append(Command(_("Copy Result"), partial(_send_result, context, shared.result, _copy), keys[1]))
    routes += shared.prints
    if newton.address:
        beam_result = shared.result and partial(_send_result, context, shared.result, _beam)
        routes.append(Command(_("Beam"), beam_result or partial(_beam, newton, shared.code)))
    return routes


def print_route(newton: Newton, label: str, make_page: Callable[[], Document]) -> Command:
    def print_it() -> None:
        from .document import send_to_print

        send_to_print(newton, make_page())

    return Command(label, print_it)


def table_route(
    newton: Newton, title: str, headings: Sequence[str], rows: Sequence[Sequence[str]], foot: str = ""
) -> Command:
    def make_page() -> Document:
        from .document import table_page

        return table_page(newton.canvas.assets, title, headings, rows, foot)

    return print_route(newton, _("Print Table"), make_page)
