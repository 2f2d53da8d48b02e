"""Plays the site in WebKitGTK, with a mouse, through its WebDriver."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
IS_INSTALLED = bool(BROWSER and shutil.which("WebKitWebDriver") and shutil.which("Xvfb"))


def eventually(ask, seconds=40):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError):  # the driver or the page is not there yet
            if answer := ask():
                return answer
        time.sleep(0.1)
    raise TimeoutError


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def webkit(home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with running(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24"], stdout=subprocess.PIPE) as screen:
        env = {"PATH": os.environ["PATH"], "HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        env["DISPLAY"] = f":{int(screen.stdout.readline())}"
        with running(["WebKitWebDriver", f"--port={port}"], env=env):
            browser = WebKitNewton(f"http://127.0.0.1:{port}")
            try:
                yield browser
            finally:
                browser.call("", method="DELETE")


class WebKitNewton:
    def __init__(self, driver):
        self._url = driver
        eventually(lambda: self.call("/status", method="GET"))
        options = {"webkitgtk:browserOptions": {"binary": str(BROWSER), "args": ["--automation"]}}
        self._url += f"/session/{self.call('/session', capabilities={'alwaysMatch': options})['sessionId']}"

    def call(self, path, method="POST", **body):
        request = Request(self._url + path, json.dumps(body).encode() if method == "POST" else None, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
            return json.load(response)["value"]

    def run(self, script, *values):
        return self.call("/execute/sync", script=script, args=values)

    def ready(self):
        eventually(lambda: self.run("return document.getElementById('cover')?.hidden && words.children.length"))
        return self

    def open(self, address):
        self.call("/url", url=address)
        return self.ready()

    @property
    def words(self):
        time.sleep(0.7)
        return self.run("return [...words.querySelectorAll('h2, p')].map((each) => each.textContent).join(' ')")

    def tap(self, *names):
        """By the start of each name, as a screen reader has it."""
        find = """const buttons = [...words.querySelectorAll("button")];
            const named = buttons.filter((each) => each.textContent.startsWith(arguments[0]));
            const box = (named.find((each) => each.textContent === arguments[0]) ?? named[0])?.getBoundingClientRect();
            return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };"""
        for name in names:
            steps = [{"type": "pointerMove", **eventually(lambda name=name: self.run(find, name))}]
            steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            self.call("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
            time.sleep(0.5)
