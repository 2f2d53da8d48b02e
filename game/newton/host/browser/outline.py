"""A screen's description as the elements of a page, which a screen reader can read and press."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import filterfalse, groupby
from typing import NamedTuple, cast

from pygame import Rect

from ...ui.boards import Board
from ...ui.buttons import Button, CheckBox
from ...ui.language import _, english_of
from ...ui.nodes import Node, Placed, Role
from ...ui.screen import Screen

_UNSEEN = (0, 0, 0, 0)


class Element(NamedTuple):
    """`web/reader.js` makes the page match these."""

    key: str  # the same for as long as it is the same thing, so that it keeps the focus
    tag: str
    text: str = ""
    attributes: Mapping[str, object] = {}
    box: Sequence[int] | None = None  # None for one that only holds others
    children: Sequence["Element"] = ()


def name_of(node: Node) -> str:
    between = {Role.PICKER: ": ", Role.TEXT: " "}.get(node.role, ", ")
    return " ".join(between.join(filter(None, (node.label, node.state))).split())


class Outline:
    """Makes elements, and remembers what each one that can be pressed stands for."""

    def __init__(self, tool: int) -> None:
        self.targets: dict[str, Placed] = {}
        self.tools: dict[str, int] = {}
        self.chief = ""  # the button that Return presses
        self._tool, self._keys = tool, Counter[str]()
        self._window: Rect | None = None  # of the list that is being gone through

    def _key(self, name: object) -> str:
        self._keys[key := str(name)] += 1
        return f"{key} {self._keys[key]}"

    def _leaf(self, name: object, tag: str, text: str, rect: Rect, **attributes: object) -> Element:
        box = _UNSEEN if self._window and not self._window.contains(rect) else [*rect]
        return Element(self._key(name), tag, text, attributes, box)

    def _pressable(self, placed: Placed, **attributes: object) -> Element:
        node, rect, _children = placed
        text = node.label if attributes.keys() & {"aria-checked", "aria-pressed"} else name_of(node)
        element = self._leaf(node.name or english_of(node.label), "button", text, rect, **attributes)
        self.targets[element.key] = placed
        if isinstance(node, Button) and node.key == "return":
            self.chief = element.key
        return element

    def screen(self, key: str, placed: Placed, picture_below: Placed | None) -> Element:
        """Words are spoken as they change, but for the title's, where the clock runs. The panel's go together."""
        title, body, panel, bar = ([*self.elements(part)] for part in placed.children)
        title = [each._replace(key=self._key("title")) if _is_read(each) else each for each in title]
        heading = next((each.text for each in title if each.tag == "h2"), "")
        said = [*filter(_is_read, panel)]
        attributes: dict[str, object] = {}
        if cast(Screen, placed.node).is_a_slip:
            words = next((each.text for each in body if each.tag == "p"), "")
            attributes = {"role": "dialog", "aria-label": heading or words or _("Choices")}
            attributes |= {"aria-description": words} if heading and words else {}
        elif said:
            # A live region is silent as it appears, so its first words go with the heading, which gets the focus.
            about = {"aria-description": " ".join(each.text for each in said)}
            title = [each._replace(attributes=about) if each.tag == "h2" else each for each in title]
        parts = [*title]
        for is_read, run in groupby(body, _is_read):
            lines = [*run]
            parts += [_live(self._key("words"), lines)] if is_read else lines
        rest = [*filterfalse(_is_read, panel), *bar, *(self._caption(picture_below) if picture_below else ())]
        status = [_live("panel", said, role="status")] if said else []
        return Element(key, "div", "", attributes, children=[*parts, *status, *rest])

    def elements(self, placed: Placed) -> Iterator[Element]:
        node, rect, _children = placed
        match node.role:
            case Role.HEADING:
                yield self._leaf("heading", "h2", name_of(node), rect)
            case Role.TEXT | Role.BUSY if text := name_of(node):
                yield self._leaf(text, "p", text, rect)
            case Role.PICTURE if node.label:
                yield self._leaf("picture", "div", "", rect, role="img", **{"aria-label": name_of(node)})
            case Role.BOARD if isinstance(node, Board):
                yield from self._board(node, placed)
            case Role.TABLE:
                yield self._table(placed)
            case Role.ENTRY | Role.CLIPPING:
                yield self._field(placed)
            case _ if isinstance(node, Button):
                yield self._pressable(placed, **_state_of(node))
            case _:
                yield from self._inside(placed)

    def _inside(self, placed: Placed) -> list[Element]:
        outer = self._window
        self._window = placed.rect if placed.node.role is Role.LIST else outer
        inner = [element for child in placed.children for element in self.elements(child)]
        self._window = outer
        is_a_line = placed.node.role is Role.ROW and len(inner) > 1 and all(each.tag == "p" for each in inner)
        if is_a_line:
            return [self._leaf(text := " ".join(each.text for each in inner), "p", text, placed.rect)]
        return inner

    def _field(self, placed: Placed) -> Element:
        node, rect, _children = placed
        named = {"aria-label": node.label, "value": node.state}
        if node.role is Role.CLIPPING:
            return self._leaf("clipping", "textarea", "", rect, **named)
        as_typed = dict.fromkeys(("autocomplete", "autocorrect"), "off") | {"spellcheck": "false"}
        element = self._leaf("entry", "input", "", rect, **named, **as_typed)
        self.targets[element.key] = placed
        return element

    def _table(self, placed: Placed) -> Element:
        def cells(row: Placed, is_first: bool) -> Iterator[Element]:
            for cell in row.children:
                inner = self._inside(Placed(Node(), cell.rect, [cell]))
                if inner or cell.node.role is Role.TEXT:
                    role = "columnheader" if inner and is_first else "cell"
                    yield Element(self._key("cell"), "div", "", {"role": role}, children=inner)

        self._window = placed.rect
        rows = [
            Element(self._key("row"), "div", "", {"role": "row"}, children=[*cells(row, number == 0)])
            for number, row in enumerate(_rows_in(placed))
        ]
        self._window = None
        return Element(self._key("table"), "div", "", {"role": "table"}, children=rows)

    def _board(self, board: Board, placed: Placed) -> Iterator[Element]:
        rows = [row.children for row in placed.children if row.node.role is Role.ROW]
        if not rows or board.area.takes_ink(rows[0][0].rect.center):
            area = rows[0][0].rect.union(rows[0][-1].rect) if rows else placed.rect
            yield self._leaf("ink", "div", "", area, role="img", **{"aria-label": board.label})
            return
        if tools := [self._tool_button(number, tool.label) for number, tool in enumerate(board.area.tools())]:
            named: dict[str, object] = {"role": "radiogroup", "aria-label": _("Tool for the board")}
            yield Element("tools", "div", "", named, children=tools)
        columns = sorted({square.rect.x for row in rows for square in row})
        grid = [self._row_of_squares(board, {square.rect.x: square for square in row}, columns) for row in rows]
        yield Element(self._key("board"), "div", "", {"role": "grid", "aria-label": board.label}, children=grid)
        yield from self._caption(placed)

    def _tool_button(self, number: int, label: str) -> Element:
        self.tools[key := self._key("tool")] = number
        return Element(key, "button", label, {"role": "radio", "aria-checked": number == self._tool}, _UNSEEN)

    def _row_of_squares(self, board: Board, squares: dict[int, Placed], columns: list[int]) -> Element:
        """A corner has a blank cell, so that the columns stay in line."""

        def cell(square: Placed | None) -> Element:
            if square and not board.area.square_at(square.rect.center):
                return self._leaf("square", "div", name_of(square.node), square.rect, role="gridcell")
            inner = [self._pressable(square)] if square else []
            return Element(self._key("cell"), "div", "", {"role": "gridcell"}, children=inner)

        return Element(self._key("row"), "div", "", {"role": "row"}, children=[cell(squares.get(x)) for x in columns])

    def _caption(self, board: Placed) -> Iterator[Element]:
        lines = [each.node.label for each in board.children if each.node.role is Role.CAPTION]
        yield _live(self._key("caption"), [Element(self._key(line), "p", line, box=_UNSEEN) for line in lines])


def _is_read(part: Element) -> bool:
    return part.tag == "p" and part.box != _UNSEEN


def _live(key: str, lines: list[Element], **attributes: object) -> Element:
    return Element(key, "div", "", {"aria-live": "polite", "aria-atomic": False} | attributes, children=lines)


def _state_of(button: Button) -> dict[str, object]:
    if isinstance(button, CheckBox):
        return {"role": "checkbox", "aria-checked": button.is_ticked}
    if button.role is Role.CHOICE:
        return {"aria-pressed": bool(button.state)}
    return {"aria-haspopup": "dialog"} if button.role is Role.PICKER else {}


def _rows_in(placed: Placed) -> Iterator[Placed]:
    for child in placed.children:
        yield from [child] if child.node.role is Role.ROW else _rows_in(child)
