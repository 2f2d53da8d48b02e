"""A screen's description as the elements of a page, which a screen reader can read and press."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from pygame import Rect

from ...ui.boards import Board
from ...ui.buttons import Button, CheckBox
from ...ui.language import _, english_of
from ...ui.nodes import Node, Placed, Role
from ...ui.screen import Screen
from .aloud import Aloud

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
    between = ": " if node.role is Role.PICKER else ", "
    return " ".join(between.join(filter(None, (node.label, node.state))).split())


class Outline:
    """Makes elements, and remembers what each one that can be pressed stands for."""

    def __init__(self, tool: int, square: Rect | None, aloud: Aloud) -> None:
        """`square` is the one that Tab comes back to."""
        self.targets: dict[str, Placed] = {}
        self.tools: dict[str, int] = {}
        self._tool, self._square, self.aloud, self._keys = tool, square, aloud, Counter[str]()
        self._window: Rect | None = None  # of the list that is being gone through

    def _key(self, name: object) -> str:
        self._keys[key := str(name)] += 1
        return f"{key} {self._keys[key]}"

    def _leaf(self, name: object, tag: str, text: str, rect: Rect, **attributes: object) -> Element:
        box = _UNSEEN if self._window and not self._window.contains(rect) else [*rect]
        return Element(self._key(name), tag, self.aloud.reworded(text) if tag == "p" else text, attributes, box)

    def _pressable(self, placed: Placed, **attributes: object) -> Element:
        node, rect, _children = placed
        text = node.label if attributes.keys() & {"aria-checked", "aria-pressed"} else name_of(node)
        element = self._leaf(node.name or english_of(node.label), "button", text, rect, **attributes)
        self.targets[element.key] = placed
        return element

    def screen(self, key: str, placed: Placed) -> Element:
        title, body, panel, bar = ([*self.elements(part)] for part in placed.children)
        title = title or ([] if bar else [Element("heading", "h2", _("Choices"), box=_UNSEEN)])
        self.title, self.body, self.panel = (
            [each.text for each in part if each.tag in ("h2", "p")] for part in (title, body, panel)
        )
        is_a_slip = cast(Screen, placed.node).is_a_slip
        self.panel += [
            _("Press {key} for {button}", key=node.key.upper(), button=node.label)
            for node, _rect, _children in placed.children[-1 if is_a_slip else -2].walk()  # its foot, or the panel
            if isinstance(node, Button) and node.key and len(node.key) == 1 and not self.aloud.is_by_touch
        ]
        attributes = {"role": "dialog", "aria-label": _("Newton")} if is_a_slip else {"role": "group"}
        return Element(key, "div", "", attributes, children=[*title, *body, *panel, toolbar("bar", bar)])

    def elements(self, placed: Placed) -> Iterator[Element]:
        node, rect, _children = placed
        match node.role:
            case Role.HEADING:
                yield self._leaf("heading", "h2", name_of(node), rect)
            case Role.TEXT | Role.BUSY | Role.GROUP if text := name_of(node):
                yield self._leaf("text", "p", text, rect)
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
            return [self._leaf("text", "p", " ".join(each.text for each in inner), placed.rect)]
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
        area, stops = board.area, board.area.stops()
        first, *others = [each.rect for each in placed.children] or [placed.rect]
        if area.takes_ink(first.center):
            yield self._leaf("ink", "div", "", first.unionall(others), role="img", **{"aria-label": board.label})
            return
        if tools := [self._tool_button(number, tool.label) for number, tool in enumerate(area.tools())]:
            named: dict[str, object] = {"role": "radiogroup", "aria-label": _("Tool for the board")}
            yield Element("tools", "div", "", named, children=tools)
        squares = [each for each in placed.children if each.rect in stops]
        if buttons := [self._pressable(each, tabindex=0 if each.rect == self._square else -1) for each in squares]:
            about = {"aria-roledescription": board.label, "aria-label": board.state or board.label}
            # One of another size is made afresh: to move all its squares would swamp a reader.
            yield toolbar(self._key(board.state), buttons, about)
        lines = [Element(self._key("line"), "p", self.aloud.sentence(line), box=_UNSEEN) for line in caption_of(board)]
        yield Element(self._key("caption"), "div", children=lines)

    def _tool_button(self, number: int, label: str) -> Element:
        self.tools[key := self._key("tool")] = number
        return Element(key, "button", label, {"role": "radio", "aria-checked": number == self._tool}, _UNSEEN)


def toolbar(key: str, buttons: list[Element], about: Mapping[str, str] = {}) -> Element:
    """In one, a screen reader leaves the keys to the page. It does in a grid too, but adds its own rows and columns."""
    return Element(key, "div", "", {"role": "toolbar", **about}, children=buttons)


def caption_of(board: Board) -> Iterator[str]:
    """Its whole picture, less what only a square's own name need say."""
    return board.tell(fact for fact in board.facts() if fact.is_news)


def _state_of(button: Button) -> dict[str, object]:
    if isinstance(button, CheckBox):
        return {"role": "checkbox", "aria-checked": button.is_ticked}
    if button.role is Role.CHOICE:
        return {"aria-pressed": bool(button.state)}
    return {"aria-haspopup": "dialog"} if button.role is Role.PICKER else {}


def _rows_in(placed: Placed) -> Iterator[Placed]:
    for child in placed.children:
        yield from [child] if child.node.role is Role.ROW else _rows_in(child)
