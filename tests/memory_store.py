"""A store in memory, which can fail at any edit."""

import errno
from pathlib import PurePath

from game.saves.store import Remove, Rename, Write, add_change, carry_out


class MemoryStore:
    def __init__(self, files=(), folders=()):
        self.files, self.folders = dict(files), {PurePath(), *folders}
        self.edits, self.logged = [], ""  # every one that was tried
        self.refuses = lambda edit: False
        self._waiting, self.failure = [], None

    def after_a_restart(self):
        """With what was written, and none of what was waiting."""
        return MemoryStore(self.files, self.folders)

    def read(self, path, most_bytes):
        if path not in self.files:
            raise FileNotFoundError
        return self.files[path][:most_bytes]

    def listing(self, folder):
        if folder not in self.folders:
            raise FileNotFoundError
        return [path.name for path in (*self.files, *self.folders) if path.parent == folder and path.name]

    is_ours = True

    def claim(self): ...

    def perform(self, edit):
        self.edits.append(edit)
        if self.refuses(edit):
            raise OSError(errno.ENOSPC, "No space left on device")
        match edit:
            case Write(path, data):
                self.files[path] = data
                self.folders.update(path.parents)
            case Remove(path):
                self.files = {each: data for each, data in self.files.items() if not each.is_relative_to(path)}
                self.folders = {each for each in self.folders if not each.is_relative_to(path)}
            case Rename(path, target):
                if path not in self.files.keys() | self.folders:
                    raise FileNotFoundError

                def moved(each):
                    return target / each.relative_to(path) if each.is_relative_to(path) else each

                self.files = {moved(each): data for each, data in self.files.items()}
                self.folders = {*map(moved, self.folders), *target.parents}

    def queue(self, change):
        add_change(self._waiting, change)

    def go(self):
        self.flush()

    def flush(self):
        self._waiting = carry_out(self._waiting, self._attempt)
        self.failure = self.failure if self._waiting else None
        return not self._waiting

    def _attempt(self, edit):
        try:
            self.perform(edit)
        except OSError as error:
            self.failure = error
            return False
        return True

    def is_in_doubt(self):
        return False

    def log(self, text):
        self.logged += text
        return "saves/errors.log"
