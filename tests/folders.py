"""A data folder without a Newton around it."""

from game.saves.files import Files
from game.saves.folder import DataFolder
from game.saves.writer import Writer
from scenes.apps import CODECS, PREFS
from scenes.words.troubles import tell_troubles


def open_folder(path):
    return DataFolder(Files(path, Writer()), CODECS, PREFS)


def told(files):
    return tell_troubles(files.take_troubles())
