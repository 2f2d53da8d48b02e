"""A private X display on which the benchmark starts programs, taps them and watches their pixels."""

from __future__ import annotations

import os
import signal
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from Xlib import X, display
from Xlib.ext import xtest

Point = tuple[int, int]

_PATIENCE_SECONDS = 30


class Stage:
    def __init__(self, size: Point) -> None:
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "{}x{}x24".format(*size)]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self._server.stdout
        self._name = f":{self._server.stdout.readline().strip()}"
        self._display = display.Display(self._name)
        self._middle = (size[0] // 2, size[1] // 3)
        self._empty = self.look(self._middle)

    def close(self) -> None:
        self._display.close()
        self._server.terminate()
        self._server.wait()

    def look(self, centre: Point) -> bytes:
        image = self._display.screen().root.get_image(centre[0] - 8, centre[1] - 8, 16, 16, X.ZPixmap, 0xFFFFFF)
        return bytes(image.data)

    def _await_change(self, centre: Point, before: bytes, since: float, rest: float) -> float:
        while self.look(centre) == before:
            if time.perf_counter() - since > _PATIENCE_SECONDS:
                raise TimeoutError(f"Nothing changed at {centre}.")
            time.sleep(rest)
        return time.perf_counter() - since

    @contextmanager
    def showing(self, command: Sequence[str | Path]) -> Iterator[tuple[psutil.Process, float]]:
        """Run a program. Gives its process, and the seconds until it first drew."""
        environment = {**os.environ, "DISPLAY": self._name, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        quiet, started = subprocess.DEVNULL, time.perf_counter()
        child = subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet, start_new_session=True)
        try:
            yield psutil.Process(child.pid), self._await_change(self._middle, self._empty, started, rest=0.003)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGTERM)
            child.wait()
            time.sleep(0.2)

    def _send(self, kind: int, detail: int = 0, point: Point = (0, 0)) -> None:
        xtest.fake_input(self._display, kind, detail, x=point[0], y=point[1])
        self._display.sync()

    def tap(self, point: Point, watch: Point | None = None) -> float:
        """Gives the seconds from the lift until the pixels at `watch` change."""
        self._send(X.MotionNotify, point=point)
        self._send(X.ButtonPress, 1)
        time.sleep(0.08)
        before, lifted = self.look(watch or point), time.perf_counter()
        self._send(X.ButtonRelease, 1)
        delay = self._await_change(watch, before, lifted, rest=0.0003) if watch else 0
        time.sleep(0.1)
        return delay

    def draw(self, start: Point, end: Point) -> float:
        """Gives the seconds from the pen's move until its ink shows."""
        self._send(X.MotionNotify, point=start)
        self._send(X.ButtonPress, 1)
        time.sleep(0.08)
        before, moved = self.look(end), time.perf_counter()
        self._send(X.MotionNotify, point=end)
        delay = self._await_change(end, before, moved, rest=0.0003)
        self._send(X.ButtonRelease, 1)
        time.sleep(0.1)
        return delay
