"""What holds for all the scenes' classes."""

import importlib
import pkgutil

import scenes
from game.newton.ui import Scene


def descendants_of(kind):
    for child in kind.__subclasses__():
        yield child
        yield from descendants_of(child)


def test_no_scene_is_more_than_three_classes_deep():
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        importlib.import_module(module.name)
    depths = {kind.__name__: sum(issubclass(each, Scene) for each in kind.__mro__) for kind in descendants_of(Scene)}
    assert len(depths) > 30 and not [name for name, depth in depths.items() if depth > 3]
