"""Check boxes that stand for preferences."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.newton.ui.controls import CheckBox, Control
from game.saves.prefs import Pref

from ..kit import Kit

ROW = 21
_FLAGS = {"sound": "--mute", "case": "--bare"}


def pref_switches(kit: Kit, first: Rect, switches: Sequence[tuple[str, Pref[bool]]]) -> list[Control]:
    """A box for each label and preference, from `first` down."""
    boxes: list[Control] = []
    for place, (label, pref) in enumerate(switches):
        name = pref.name
        rect = first.move(0, ROW * place)
        if name in kit.flags:
            explain = partial(kit.newton.show_banner, f"{_FLAGS[name]} holds for this whole run.")
            boxes.append(CheckBox(rect, f"{label} (off by {_FLAGS[name]})", explain, ticked=False))
        else:
            is_on = kit.player.prefs[pref]
            boxes.append(CheckBox(rect, label, partial(kit.change_prefs, pref, not is_on), is_on))
    return boxes
