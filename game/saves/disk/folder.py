"""The desktop's `Store`."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path, PurePath

from ..store import LOG, Change, Edit, Remove, Rename, Unsaved, Write
from .turn import TakenOver, Turn
from .writer import Writer, write_whole

_LARGEST_LOG = 1 << 20
_STALE_SECONDS = 24 * 3600
_MOST_REMEMBERED = 50  # files


class DiskStore:
    def __init__(self, root: Path) -> None:
        self._root, self._turn, self._writer = root, Turn(root), Writer(self.perform)
        self.go, self.flush = self._writer.go, self._writer.flush
        self._memory = threading.Lock()  # for these two, which the writer's thread changes too:
        self._unsaved: dict[PurePath, Unsaved] = {}
        self._remembered: dict[PurePath, bytes] = {}  # as last read or written, the latest last

    def read(self, path: PurePath, most_bytes: int) -> bytes:
        if unsaved := self._unsaved.get(path):
            if unsaved.data is None:
                raise FileNotFoundError(path)
            return unsaved.data[:most_bytes]
        with (self._root / path).open("rb") as file:
            data = file.read(min(most_bytes, os.fstat(file.fileno()).st_size))
        with self._memory:
            self._remember(path, data)
        return data

    def _remember(self, path: PurePath, data: bytes | None) -> None:
        self._remembered.pop(path, None)
        if data is not None and "finished" not in path.parts:  # reading the history would crowd out the rest
            self._remembered[path] = data
        if len(self._remembered) > _MOST_REMEMBERED:
            del self._remembered[next(iter(self._remembered))]

    def listing(self, folder: PurePath) -> list[str]:
        with self._memory:
            unsaved = {path: data for path, (_, data) in self._unsaved.items() if folder in path.parents}
        coming = {path.relative_to(folder).parts[0] for path, data in unsaved.items() if data is not None}
        going = {path.name for path, data in unsaved.items() if data is None and path.parent == folder}
        try:
            return [*coming.union(self._names_in(folder)) - going]
        except (FileNotFoundError, NotADirectoryError):
            if not coming:
                raise
            return [*coming]

    def _names_in(self, folder: PurePath) -> list[str]:
        """Drafts that a kill left there long ago are cleared away."""
        names = os.listdir(self._root / folder)  # noqa: PTH208 - names alone are far quicker than paths
        for draft in (folder / name for name in names if name.endswith(".tmp") and ".json." in name):
            with suppress(OSError):
                if time.time() - (self._root / draft).stat().st_mtime > _STALE_SECONDS:
                    self.queue((Remove(draft),))
        return names

    @property
    def is_ours(self) -> bool:
        return self._turn.is_ours

    def claim(self) -> None:
        with suppress(TakenOver), self._turn.kept():
            pass

    def take_over(self) -> dict[PurePath, Unsaved]:
        self._writer.drop_all()
        self._turn.take()
        unsaved, self._unsaved, self._remembered = self._unsaved, {}, {}
        return unsaved

    def queue(self, change: Change) -> None:
        with self._memory:
            for edit in change:
                earlier = self._unsaved.get(edit.path)
                before = earlier.before if earlier else self._remembered.get(edit.path)
                self._unsaved[edit.path] = Unsaved(before, _data_of(edit))
        self._writer.queue(change)

    def perform(self, edit: Edit) -> None:
        with self._turn.kept():
            self._edit(edit)
        with self._memory:
            self._remember(edit.path, data := _data_of(edit))
            if (latest := self._unsaved.get(edit.path)) and latest.data is not data:
                self._unsaved[edit.path] = latest._replace(before=data)
            else:
                self._unsaved.pop(edit.path, None)

    def _edit(self, edit: Edit) -> None:
        path = self._root / edit.path
        match edit:
            case Write():
                write_whole(path, edit.data)
            case Remove() if path.is_dir() and not path.is_symlink():
                import shutil  # the launch has no use for it

                shutil.rmtree(path)
            case Remove():
                path.unlink(missing_ok=True)
            case Rename():
                (target := self._root / edit.target).parent.mkdir(parents=True, exist_ok=True)
                if edit.leaves_link:
                    path = path.resolve()
                _anchor_links(path, path)
                path.rename(target)

    @property
    def failure(self) -> Exception | None:
        return self._writer.failure

    def is_in_doubt(self) -> bool:
        return False

    def log(self, text: str) -> str:
        log = self._root / LOG
        self._root.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            log.replace(self._root / "errors.old.log")
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(text)
        return str(log)


def _anchor_links(path: Path, moved: Path) -> None:
    """Make each link that leads out of `moved` absolute, so that it leads to the same place afterwards."""
    if not path.is_symlink():
        for inner in [*path.iterdir()] if path.is_dir() else ():
            _anchor_links(inner, moved)
        return
    aim = Path(os.path.realpath(path))
    if not (path.readlink().is_absolute() or aim.is_relative_to(moved.parent.resolve() / moved.name)):
        draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
        draft.symlink_to(aim, target_is_directory=aim.is_dir())
        draft.replace(path)


def _data_of(edit: Edit) -> bytes | None:
    return edit.data if isinstance(edit, Write) else None
