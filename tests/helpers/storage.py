"""A browser's storage in memory, as web/saves.js keeps it. It is also the quick store for most tests."""

import json

from game.store.mirror import Mirror, MirroredFiles
from game.store.records import Key

FULL = "QuotaExceededError"


class Storage:
    def __init__(self, files=()):
        self.rows, self.files = {}, dict(files)  # by key, a version and a body; and by path, bytes
        self.version, self.error, self.tabs = 0, "", []

    def copy(self):
        other = Storage(self.files)
        other.rows, other.version = dict(self.rows), self.version
        return other

    @property
    def bodies(self):
        return {key: body for key, (_version, body) in self.rows.items() if body}

    def exchange(self, request="[0, [], []]"):
        since, relied_on, writes = json.loads(request)
        has_clashed = any(self.rows.get(Key(*key), [0])[0] > since for key in relied_on)
        if writes and not (self.error or has_clashed):
            self.version += 1
            self.rows |= {Key(*key): (self.version, body) for *key, body in writes}
        changed = [[*key, body] for key, (version, body) in self.rows.items() if version > since]
        return json.dumps([self.version, changed, self.error if writes else ""])

    def keep_file(self, path, data, in_place_of):
        if not self.error:
            self.files = dict(self.files.items() - in_place_of) | {path: data}

    def store(self):
        """One that is answered at once."""
        files = MirroredFiles(self.files, self.keep_file)
        mirror = Mirror(self.exchange(), files, lambda request: mirror.on_answer(self.exchange(request)))
        return mirror
