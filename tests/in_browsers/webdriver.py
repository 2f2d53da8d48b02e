"""Plays the site in Firefox or WebKitGTK, with a mouse, through their WebDrivers."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest

_MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
_FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")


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
def _driven(driver, options, **env):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with running([driver, f"--port={port}"], env={"PATH": os.environ["PATH"], **env}, stdout=subprocess.DEVNULL):
        browser = DrivenNewton(f"http://127.0.0.1:{port}", options)
        try:
            yield browser
        finally:
            browser.call("", method="DELETE")


@contextmanager
def webkit(home):
    if not (_MINI_BROWSER and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("it needs Debian's webkit2gtk-driver and xvfb")
    options = {"webkitgtk:browserOptions": {"binary": str(_MINI_BROWSER), "args": ["--automation"]}}
    with running(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24"], stdout=subprocess.PIPE) as screen:
        env = {"HOME": str(home), "DISPLAY": f":{int(screen.stdout.readline())}"}
        with _driven("WebKitWebDriver", options, **env, WEBKIT_DISABLE_COMPOSITING_MODE="1") as browser:
            yield browser


def firefox(home):
    if not (_FIREFOX and shutil.which("geckodriver")):
        pytest.skip("it needs Firefox and geckodriver")
    options = {"binary": os.path.realpath(_FIREFOX), "args": ["-headless"]}
    return _driven("geckodriver", {"moz:firefoxOptions": options}, HOME=str(home))


class DrivenNewton:
    def __init__(self, driver, options):
        self._url = driver
        eventually(lambda: self.call("/status", method="GET"))
        self._url += f"/session/{self.call('/session', capabilities={'alwaysMatch': options})['sessionId']}"

    def call(self, path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        request = Request(self._url + path, data, {"Content-Type": "application/json"}, method=method)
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

    def tap(self, *names, pause=0.5):
        """By the start of each name, as a screen reader has it."""
        find = """const buttons = [...words.querySelectorAll("button")];
            const named = buttons.filter((each) => each.textContent.startsWith(arguments[0]));
            const box = (named.find((each) => each.textContent === arguments[0]) ?? named[0])?.getBoundingClientRect();
            return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };"""
        for name in names:
            steps = [{"type": "pointerMove", **eventually(lambda name=name: self.run(find, name))}]
            steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            self.call("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
            time.sleep(pause)
