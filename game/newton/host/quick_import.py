"""Imports pygame without the slow modules that it has little use for. Whatever needs one later imports it then."""

import os
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

_LEFT_OUT = ("pygame._debug", "pygame.mixer", "pygame.mixer_music", "pygame.system")


class _Deferred:
    """Stands in for a module, and imports it if it is ever used."""

    def __init__(self, name: str, **ready: object) -> None:
        self._name = name
        vars(self).update(ready)

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("__"):  # `import` itself asks for these
            raise AttributeError(attribute)
        if isinstance(sys.modules.get(self._name), _Deferred):
            del sys.modules[self._name]
        return getattr(import_module(self._name), attribute)


def _folder_of(package: str) -> Path:
    return Path(sys.modules[package].__path__[0])


def import_pygame() -> ModuleType:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    stand_ins: dict[str, Any] = {
        **dict.fromkeys(_LEFT_OUT),  # importing a module that is None fails at once, which pygame allows for
        "platform": _Deferred("platform"),
        "difflib": _Deferred("difflib"),
        "importlib.resources": _Deferred("importlib.resources", files=_folder_of),  # for its default icon
    }
    sys.modules.update({name: stand_in for name, stand_in in stand_ins.items() if name not in sys.modules})
    try:
        import pygame
    finally:
        for name, stand_in in stand_ins.items():
            if name in sys.modules and sys.modules[name] is stand_in:
                del sys.modules[name]
    return pygame
