"""Check boxes and pickers that stand for preferences."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import TypeVar

from game.newton.ui import FIELD_HEIGHT, Node, _, check_box, picker
from game.saves.prefs import SHOW_CASE, SOUND, Pref

from .app import Context

T = TypeVar("T")

_FLAGS = {SOUND: "--mute", SHOW_CASE: "--bare"}


def pref_switch(context: Context, label: str, pref: Pref[bool], height: int = FIELD_HEIGHT) -> Node:
    if pref not in context.overrides:
        is_on = context.prefs[pref]
        return check_box(label, partial(context.prefs.set, pref, not is_on), is_on, height)
    why = _("{flag} holds for this whole run.", flag=_FLAGS[pref])
    label = _("{setting} (off by {flag})", setting=label, flag=_FLAGS[pref])
    return check_box(label, partial(context.newton.show_banner, why), False, height)


def pref_picker(
    context: Context, label: str, pref: Pref[T], choices: Mapping[T, str], height: int = FIELD_HEIGHT
) -> Node:
    return picker(context.newton, label, choices, context.prefs[pref], partial(context.prefs.set, pref), height)


def numbers(choices: Iterable[int]) -> dict[int, str]:
    return {number: str(number) for number in choices}
