"""Check boxes that stand for preferences."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.newton.ui import CheckBox, Control, _, picker
from game.saves.prefs import SHOW_CASE, SOUND, Pref

from .app import Context

T = TypeVar("T")

ROW = 21
_FLAGS = {SOUND: "--mute", SHOW_CASE: "--bare"}


def pref_switches(context: Context, first: Rect, labels: Mapping[Pref[bool], str]) -> list[Control]:
    """A box for each preference, from `first` down."""
    boxes: list[Control] = []
    for place, (pref, label) in enumerate(labels.items()):
        rect, is_on = first.move(0, first.height * place), context.prefs[pref]
        if pref in context.overrides:
            why = _("{flag} holds for this whole run.").format(flag=_FLAGS[pref])
            label = _("{setting} (off by {flag})").format(setting=label, flag=_FLAGS[pref])
            boxes.append(CheckBox(rect, label, partial(context.newton.show_banner, why), ticked=False))
        else:
            boxes.append(CheckBox(rect, label, partial(context.prefs.set, pref, not is_on), is_on))
    return boxes


def pref_picker(context: Context, rect: Rect, label: str, pref: Pref[T], choices: Mapping[T, str]) -> Control:
    return picker(context.newton, rect, label, choices, context.prefs[pref], partial(context.prefs.set, pref))
