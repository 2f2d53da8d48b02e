"""What a scene has to send, and the button that sends it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

from pygame import Rect

from game.newton.drawing import Canvas, Font, Point
from game.newton.ui import Action, Button, Menu, Newton, Node, Paragraph, PickList, Text, _, node_class
from game.player.puzzles import note_sent
from game.rules.codes.challenge import signed
from game.rules.codes.findings import find_in, link_to
from game.saves.ray_prefs import ASKED_FOR_NAME

from ..app import Context


class Shareable(NamedTuple):
    code: str
    result: Callable[[], str] | None = None  # its lines, unsigned
    spelt_out: str = ""  # shown in place of the code
    prints: Sequence[Button] = ()


@runtime_checkable
class Sharer(Protocol):
    """A scene that has something for Find to send."""

    def shareable(self) -> Shareable | None: ...


def code_view(canvas: Canvas, code: str, box: Rect) -> Node:
    """A code as large as fits, since it may be read aloud."""
    if font := next((font for font in (Font.TITLE, Font.BOLD) if canvas.width_of(code, font) <= box.width), None):
        return Text(code, font, "centre", at=box)
    middle = code.index("-", len(code) // 2 - 2) + 1
    return Paragraph(f"{code[:middle]}\n{code[middle:]}", Font.BOLD, "centre", at=box)


if TYPE_CHECKING:
    from .document import Document

Routes = Callable[[], Sequence[Button]]  # worked out only when they are asked for


@node_class
class _Send(Menu):
    _: KW_ONLY
    is_in_large_type = False
    routes: Routes

    def on_key(self, rect: Rect, key: str, cursor: Point | None) -> bool:
        route = next((each for each in self.routes() if each.key == key), None) if key == "ctrl+c" else None
        if route:
            route.action()
        return route is not None

    def paint_face(self, canvas: Canvas, face: Rect, is_pressed: bool) -> None:
        if face.width >= 19:  # unlike the corner of a large board
            canvas.plate(face, width=2, radius=5)
        canvas.sprite("parts/send", face.center)


def send_button(newton: Newton, routes: Routes, at: Rect | None = None) -> Node:
    def open_beside(rect: Rect) -> None:
        if offered := routes():
            # Clear of the button, so that a double tap picks nothing.
            height, labels = 19 * len(offered) + 10, [route.label for route in offered]
            corner = rect.x, rect.y - height if rect.y > height + 2 else rect.bottom
            PickList(newton, corner, labels, -1, lambda row: offered[row].action()).show()

    return _Send(_("Send"), key="v", open_beside=open_beside, routes=routes, width=25, height=19, at=at)


def _link_for(newton: Newton, text: str) -> str:
    return link_to(newton.address, find_in(text))


def _as_sent(newton: Newton, text: str) -> str:
    """A code, or a result whose last line has one. On the web, a link takes the place of that line."""
    words, gap, code = text.rpartition("\n")
    return words + gap + _link_for(newton, code) if newton.address else text


def _copy(newton: Newton, text: str) -> None:
    def tell(is_copied: bool) -> None:
        if newton.address and not is_copied:
            from game.newton.ui.by_hand import CopyByHand

            CopyByHand(newton, sent).show()
        else:
            newton.show_banner(_("Copied.") if is_copied else _("The clipboard would not take it."))

    newton.clipboard.copy(sent := _as_sent(newton, text), tell)


def _share(newton: Newton, text: str) -> None:
    if newton.share_sheet:
        newton.share_sheet.send(_as_sent(newton, text))


def _beam(newton: Newton, text: str) -> None:
    from .beam import Beam

    Beam(newton, _link_for(newton, text)).show()


def _send_result(context: Context, line: Callable[[], str], send: Callable[[Newton, str], object]) -> None:
    """Sign a result, and send it. A player who has no name is asked for one, the first time."""

    def sign_and_send() -> None:
        text = signed(line(), context.household.current.name)
        context.prefs.set(ASKED_FOR_NAME, True)
        note_sent(context.prefs, text)
        send(context.newton, text)

    if context.household.current.name or context.prefs[ASKED_FOR_NAME]:
        sign_and_send()
    else:
        context.places.ask_for_a_name(sign_and_send)


def routes_for(context: Context, shared: Shareable, keys_copy_result: bool = False) -> list[Button]:
    newton, keys = context.newton, (None, "ctrl+c") if keys_copy_result and shared.result else ("ctrl+c", None)

    def sending(send: Callable[[Newton, str], object]) -> Action:
        """The result, once there is one."""
        if shared.result:
            return partial(_send_result, context, shared.result, send)
        return partial(send, newton, shared.code)

    routes = [Button(_("Share"), sending(_share))] if newton.share_sheet else []
    routes += [Button(_("Copy Code"), partial(_copy, newton, shared.code), keys[0])]
    if shared.result:
        routes.append(Button(_("Copy Result"), sending(_copy), keys[1]))
    routes += shared.prints
    if newton.address:
        routes.append(Button(_("Beam"), sending(_beam)))
    return routes


def print_route(newton: Newton, label: str, make_page: Callable[[], Document]) -> Button:
    def print_it() -> None:
        from .document import send_to_print

        send_to_print(newton, make_page())

    return Button(label, print_it)


def table_route(
    newton: Newton, title: str, headings: Sequence[str], rows: Sequence[Sequence[str]], foot: str = ""
) -> Button:
    def make_page() -> Document:
        from .document import table_page

        return table_page(newton.canvas.assets, title, headings, rows, foot)

    return print_route(newton, _("Print Table"), make_page)
