"""Gathers a screen's words, to be read in large type."""

from collections.abc import Iterable, Sequence

from ..drawing.canvas import Writing
from ..drawing.regions import PANEL, TITLE, Point
from ..ui.controls import Control

_LEVEL = 2  # pixels: words this near in height are side by side


def words_to_read(writing: Iterable[Writing], controls: Sequence[Control], point: Point | None) -> list[str]:
    """The panel's if `point` is in it, or else all. None at all if `point` is on no words."""
    writing = [each for each in writing if each.text.strip()]
    labels = [Writing(control.words, control.rect) for control in controls if control.words]
    everything = _in_order(writing, labels)
    if not point:
        return _by_rows(everything)
    if TITLE.collidepoint(point) or not any(each.place.inflate(12, 8).collidepoint(point) for each in writing):
        return []
    is_above = (each.place.top < PANEL.top and not TITLE.contains(each.place) for each in writing)
    if PANEL.collidepoint(point) and not any(is_above):
        return _by_rows([each for each in everything if PANEL.contains(each.place)])
    return _by_rows(everything)


def _in_order(writing: Iterable[Writing], labels: Iterable[Writing]) -> list[Writing]:
    """Writing stays as it was drawn, which keeps a column together. A label follows all that is above or beside it."""
    ordered = list(writing)
    for label in labels:
        before = [index for index, each in enumerate(ordered) if each.place.centery <= label.place.centery + _LEVEL]
        ordered.insert(max(before, default=-1) + 1, label)
    return ordered


def _by_rows(writing: Sequence[Writing]) -> list[str]:
    """What stands side by side stays together, such as a row of a table."""
    rows: list[str] = []
    for before, each in zip([None, *writing], writing, strict=False):
        if before and abs(before.place.centery - each.place.centery) <= _LEVEL:
            rows[-1] += f"\xa0\xb7 {each.text}"
        else:
            rows.append(each.text)
    return rows
