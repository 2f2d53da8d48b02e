"""A data folder without a Newton around it."""

from pathlib import Path

from game.saves.disk.folder import DiskStore
from game.saves.files import Files
from game.saves.folder import DataFolder
from scenes.apps import CODECS, PREFS
from scenes.kit.text.troubles import tell_troubles


def open_folder(place):
    """A path, or a store."""
    return DataFolder(Files(DiskStore(place) if isinstance(place, Path) else place), CODECS, PREFS)


def told(files):
    files.go()
    return tell_troubles(files.take_troubles())
