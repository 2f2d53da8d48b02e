"""What a screen reader is asked to say: what is new, once, and an answer to every press."""

from collections.abc import Hashable, Iterable
from typing import TypeVar
from weakref import WeakKeyDictionary

from ...device.keyboard import AIMING_KEYS
from ...device.state import NewtonState
from ...ui.boards import Board, Square
from ...ui.nodes import Node
from ...ui.scene import Scene
from .outline import Outline, name_of

T = TypeVar("T", bound=Hashable)


class _Heard(WeakKeyDictionary[Scene, Iterable[Hashable]]):
    """What each scene last showed, so that nothing is told again when a slip over it closes."""

    def new_among(self, things: Iterable[T], scene: Scene, part: object) -> list[T]:
        """All is new in another `part` of the scene."""
        before = self.get(scene, ())
        self[scene] = now = {(part, each): each for each in things}
        return [each for key, each in now.items() if key not in before]


class Voice:
    def __init__(self, newton: NewtonState) -> None:
        self._newton, self._words, self._facts = newton, _Heard(), _Heard()
        self._top = self._focus = self._banner = object()

    def news(self, outline: Outline, focus: Node) -> list[str]:
        """A reader says by itself what has got the focus, and when a box is ticked, but not that a name has changed."""
        newton, top = self._newton, self._newton.navigator.top
        press, newton.unanswered, is_same = newton.unanswered, "", top is self._top
        said = self._words.new_among(["", *outline.body, *outline.panel], top, top.page)
        if "" in said:  # which is new only on a new page
            said[:1], is_same = outline.title, False
        elif not is_same:
            said[:0] = outline.title[:1]
        if newton.banner and (press or newton.banner != self._banner):
            said.insert(0, outline.aloud.reworded(newton.banner))

        below = newton.navigator.visible()[0]  # whose board a question leaves in view, and may point at
        owner = below if newton.navigator.shows_board_of(below) else top
        for board, _rect, _children in newton.layout(owner).walk():
            if isinstance(board, Board):
                facts = self._facts.new_among((fact for fact in board.facts() if fact.is_news), owner, owner.figure)
                first = [fact for fact in facts if is_same and not fact.is_a_sign]
                here = [fact for fact in first if press == "pen" and fact.place == focus.name is not None]
                said[:0] = [*(fact.what for fact in here), *board.tell(fact for fact in first if fact not in here)]
                said += board.tell(fact for fact in facts if fact not in first)

        has_focus = focus.identity, isinstance(focus, Square) or focus.state
        if press and is_same and not any(said):
            said = [] if press in AIMING_KEYS else outline.panel[:1]
            said += [name_of(focus)] if has_focus == self._focus else []
        self._top, self._banner, self._focus = top, newton.banner, has_focus
        return said
