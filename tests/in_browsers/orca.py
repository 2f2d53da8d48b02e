"""Plays the site by ear: real keys go to a real browser, and Orca's log says what it spoke."""

import os
import re
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.in_browsers.webdriver import eventually, running

_BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
_NEEDS = ("orca", "speech-dispatcher", "dbus-daemon", "openbox", "xdotool", "pgrep", "Xvfb", _BUS_LAUNCHER)
_PATH = "/usr/bin:/bin"  # Orca needs the system's own Python
_SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{|None|$)", re.MULTILINE)
_QUIET_SECONDS = 0.7
_BROWSERS = {
    "chromium": (
        *("--force-renderer-accessibility", "--no-sandbox", "--test-type", "--no-first-run", "--disable-gpu"),
        *("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--lang=en-GB"),
    ),
    "firefox-esr": ("--no-remote", "--profile", "firefox"),
}
_FIREFOX_PREFS = {
    "browser.aboutwelcome.enabled": "false",
    "browser.newtab.preload": "false",
    "browser.preonboarding.enabled": "false",
    "browser.shell.checkDefaultBrowser": "false",
    "browser.startup.homepage_override.mstone": '"ignore"',
    "datareporting.policy.dataSubmissionEnabled": "false",
    "dom.storageManager.prompt.testing": "true",  # or its question takes the focus after the first game
    "network.dns.disabled": "true",
    "network.proxy.type": "0",
    "termsofuse.bypassNotification": "true",
}
_FILES = {
    ".libao": "default_driver=null",
    ".config/speech-dispatcher/speechd.conf": 'AudioOutputMethod "libao"\nAddModule "dummy" "sd_dummy" ""',
    "firefox/user.js": "\n".join(f'user_pref("{name}", {value});' for name, value in _FIREFOX_PREFS.items()),
    ".local/share/orca/orca-customizations.py": """
import orca.debug, orca.settings
orca.debug.debugFile, orca.debug.debugLevel = open("orca.log", "w", buffering=1), orca.debug.LEVEL_INFO
orca.settings.enableKeyEcho = False
""",
}
_PRESS = """
import sys, pyatspi
is_it = lambda each: each.name.startswith(sys.argv[1]) and "button" in each.getRoleName()
pages = (pyatspi.findDescendant(app, lambda each: each.getRoleName() == "document web" and each.childCount)
         for app in pyatspi.Registry.getDesktop(0))
pyatspi.findAllDescendants(next(filter(None, pages)), is_it)[0].queryAction().doAction(0)
"""


class Listener:
    """Each thing that it does returns what Orca said to it."""

    def __init__(self, home, env):
        self._log, self._env, self._heard = home / "orca.log", env, 0
        self.transcript = []  # of what was done, and what was said

    def _said(self):
        with self._log.open("rb") as log:
            log.seek(self._heard)
            return " ".join(" ".join(_SPOKEN.findall(log.read().decode(errors="replace"))).split())

    def listen(self, until="", done="", seconds=40):
        """Until Orca has said that, and has then fallen silent."""
        try:
            said = eventually(lambda: re.search(until or ".", self._said()) and self._said(), seconds)
        except TimeoutError:
            pytest.fail(f"Orca did not say {until or 'anything'!r}, but {self._said()!r}, after {self.transcript[-3:]}")
        while time.sleep(_QUIET_SECONDS) or said != self._said():
            said = self._said()
        self._heard = self._log.stat().st_size
        self.transcript.append((done, said))
        return said

    def key(self, key, until="", seconds=15):
        subprocess.run(["xdotool", "key", key], env=self._env, check=True)
        return self.listen(until, key, seconds)

    def press(self, name, until=""):
        """Through the accessibility interface, as most screen readers do."""
        subprocess.run(["python3", "-c", _PRESS, name], env=self._env, check=True)
        return self.listen(until, name)


@contextmanager
def orca_with(browser, address, home: Path):
    if missing := [each for each in (browser, *_NEEDS) if not shutil.which(each, path=_PATH)]:
        pytest.skip(f"it needs {', '.join(missing)}")
    if subprocess.run(["pgrep", "-u", str(os.getuid()), "-x", "orca"], capture_output=True, check=False).stdout:
        pytest.skip("Orca is running already, and a user may have only one")
    for name, text in _FILES.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text + "\n")
    (home / "run").mkdir(mode=0o700)
    env = {"PATH": _PATH, "HOME": str(home), "XDG_RUNTIME_DIR": str(home / "run"), "LANG": "C.UTF-8"}
    env |= {"ACCESSIBILITY_ENABLED": "1", "GNOME_ACCESSIBILITY": "1", "GSETTINGS_BACKEND": "memory"}
    with ExitStack() as stack:

        def start(*command, stdout=subprocess.DEVNULL):
            return stack.enter_context(running(command, env=env, cwd=home, stdout=stdout, text=True))

        def first_line_of(*command):
            return start(*command, stdout=subprocess.PIPE).stdout.readline().strip()

        env["DISPLAY"] = f":{first_line_of('Xvfb', '-displayfd', '1', '-screen', '0', '1024x900x24')}"
        env["DBUS_SESSION_BUS_ADDRESS"] = first_line_of("dbus-daemon", "--session", "--print-address")
        start(_BUS_LAUNCHER, "--launch-immediately", "--a11y=1", "--screen-reader=1")
        start("openbox")
        start("speech-dispatcher", "--run-single", "--timeout", "0")
        eventually(lambda: [*(home / "run/speech-dispatcher").iterdir()])
        stack.callback(start("orca").kill)  # it hears a gentler signal only at its next event
        listener = Listener(home, env)
        listener.listen("Screen reader on")
        start(browser, *_BROWSERS[browser], address)
        yield listener
