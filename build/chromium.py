"""Plays a built site in Chromium, by touch. The task `webtest` and the benchmark share this."""

from __future__ import annotations

import json
import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page, Playwright

Point = tuple[float, float]

PHONE = {"viewport": {"width": 390, "height": 664}, "device_scale_factor": 3, "has_touch": True, "is_mobile": True}
_SUB_PATH = "/club/newton/"
_ONLY_LOOPBACK = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
_PATIENCE_MS = 60_000


class Host(ThreadingHTTPServer):
    """Serves `folder` under a sub-path with no special headers, as a free static host does."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.asked = folder, list[str]()
        self.withholds = ""  # any path with this ending
        self.address = f"http://127.0.0.1:{self.server_port}{_SUB_PATH}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(SimpleHTTPRequestHandler):
    server: Host

    def translate_path(self, path: str) -> str:
        self.server.asked.append(path)
        self.directory, withheld = str(self.server.folder), self.server.withholds
        is_served = path.startswith(_SUB_PATH) and not (withheld and path.endswith(withheld))
        return super().translate_path(path.removeprefix(_SUB_PATH) if is_served else "/nothing")

    def log_message(self, *_: Any) -> None: ...


@contextmanager
def device(playwright: Playwright, profile: Path, **options: Any) -> Iterator[BrowserContext]:
    """A phone, unless `options` say otherwise. It has the system's Chromium, or else Playwright's own."""
    program, options = shutil.which("chromium"), {**PHONE, "locale": "en-GB", **options}
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=program, args=_ONLY_LOOPBACK, **options
    ) as context:
        context.set_default_timeout(_PATIENCE_MS)
        yield context


class WebNewton:
    """A page with the Newton in it. It is played from outside, and its Python is only ever read."""

    def __init__(self, page: Page) -> None:
        self.page, self._input = page, page.context.new_cdp_session(page)

    def open(self, address: str) -> WebNewton:
        self.page.goto(address)
        return self.ready()

    def ready(self) -> WebNewton:
        self.page.wait_for_selector("#cover", state="hidden")
        self.page.evaluate("pyodide.globals.set('handle', handle)")
        self.page.evaluate("pyodide.runPython('import json; device = handle.__self__._device; newton = device.newton')")
        return self

    def ask(self, expression: str) -> Any:
        """The value of some Python, in which `newton` is the device's state and `scene` is on top."""
        code = f"scene = newton.navigator.top; json.dumps({expression})"
        return json.loads(self.page.evaluate("code => pyodide.runPython(code)", code))

    def until(self, expression: str) -> None:
        code = f"scene = newton.navigator.top; bool({expression})"
        self.page.wait_for_function("code => pyodide.runPython(code)", arg=code, polling=50, timeout=20_000)

    @property
    def showing(self) -> str:
        return str(self.ask("type(scene).__name__"))

    @property
    def words(self) -> str:
        return " ".join(self.ask("[each.node.label for each in newton.description().walk()]"))

    def point(self, target: str | Point) -> Point:
        """Where on the page a label is, or one of the Newton's pixels."""
        if isinstance(target, str):
            labelled = f"[each.rect.center for label, each in device.controls.by_label() if label == {target!r}]"
            self.until(labelled)
            x, y = self.ask(labelled)[0]
        else:
            x, y = target
        box = self.page.locator("#glass").bounding_box()
        assert box
        return box["x"] + (x + 0.5) * box["width"] / 240, box["y"] + (y + 0.5) * box["height"] / 384

    def touch(self, kind: str, *fingers: str | Point) -> None:
        """`kind` is Start, Move, End or Cancel, and `fingers` are all that are down afterwards."""
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(map(self.point, fingers))]
        self._input.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def stylus(self, kind: str, target: Point) -> None:
        """`kind` is Pressed, Moved or Released."""
        x, y = self.point(target)
        event = {"type": f"mouse{kind}", "x": x, "y": y, "pointerType": "pen", "button": "left", "clickCount": 1}
        self._input.send("Input.dispatchMouseEvent", event | {"buttons": int(kind != "Released")})

    def tap(self, *targets: str | Point) -> None:
        for target in targets:
            self.page.touchscreen.tap(*self.point(target))
            self.page.wait_for_timeout(350)  # past a double tap

    def stroke(self, points: Sequence[Point]) -> None:
        self.touch("Start", points[0])
        for point in points[1:]:
            self.touch("Move", point)
        self.touch("End")
