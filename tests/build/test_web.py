"""Fetching the runtime, from a server of the test's own, and the site that is made of it."""

import base64
import hashlib
import json
import re
import subprocess
import sys
import tarfile
from io import BytesIO

import pytest
import web_runtime
import web_site
from chromium import Host
from web_runtime import NoRuntime, from_distribution, from_folder

from tests.driver import LANGUAGES


@pytest.fixture
def runtime(tmp_path):
    (folder := tmp_path / "runtime").mkdir()
    for name in web_runtime.HASHES:
        (folder / name).write_text(f"all of {name}")
    return folder


@pytest.fixture
def distribution(runtime, tmp_path, monkeypatch):
    host = Host(runtime)
    hashes = {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in from_folder(runtime)}
    monkeypatch.setenv("no_proxy", "*")
    for name, value in (("DISTRIBUTION", host.address), ("CACHE", tmp_path / "cache"), ("HASHES", hashes)):
        monkeypatch.setattr(web_runtime, name, value)
    yield host
    host.stop()


def test_the_runtime_is_fetched_once_and_a_spoilt_copy_again(distribution):
    files = from_distribution()
    assert [path.read_text() for path in files] == [f"all of {name}" for name in web_runtime.HASHES]
    distribution.asked.clear()
    files[0].write_text("all of")
    assert from_distribution()[0].read_text() == "all of pyodide.js" and len(distribution.asked) == 1


def test_a_file_with_the_wrong_hash_is_refused_and_not_kept(distribution, runtime):
    (runtime / "pyodide.asm.js").write_text("something else")
    with pytest.raises(NoRuntime, match=r"pyodide\.asm\.js has the wrong hash"):
        from_distribution()
    assert not (web_runtime.CACHE / "pyodide.asm.js").exists()


@pytest.mark.parametrize("is_down", [False, True])
def test_without_a_runtime_one_line_says_what_is_missing_and_what_to_do(distribution, is_down, capsys):
    distribution.withholds = "pyodide.js"
    if is_down:
        distribution.stop()
    assert web_site.main([]) == (3 if is_down else 1)
    assert re.fullmatch(r"tasks.py web: Can't fetch \S+pyodide.js: .+ pass --runtime .+\n", capsys.readouterr().err)


def test_a_folder_may_hold_any_one_wheel(runtime):
    other = runtime / "pygame_ce-9.9-cp313-cp313-pyodide_2025_0_wasm32.whl"
    official = from_folder(runtime)[-1]
    other.touch()
    with pytest.raises(NoRuntime, match="2 wheels"):
        from_folder(runtime)
    official.unlink()
    assert from_folder(runtime)[-1] == other
    (runtime / "python_stdlib.zip").unlink()
    with pytest.raises(NoRuntime, match=r"lacks python_stdlib\.zip\. Get them from"):
        from_folder(runtime)


def test_the_site_is_the_same_each_time_and_its_worker_knows_every_file(runtime):
    site = web_site.site_of(from_folder(runtime))
    assert site == web_site.site_of(from_folder(runtime))
    known = json.loads(re.search(r"FILES = (.*?);", site.pop("offline.js").decode(), re.DOTALL)[1])
    assert {path: base64.b64decode(each.removeprefix("sha256-")) for path, each in known.items()} == {
        path: hashlib.sha256(data).digest() if "/" in path else b"" for path, data in site.items()
    }
    page = site["index.html"].decode()
    words = json.loads(re.search(r"SITE = (.*);", page)[1])["words"]
    assert len({words[language]["starting"] for language in LANGUAGES}) == len(LANGUAGES) and "://" not in page
    (runtime / "pyodide.js").write_text("another")
    changed = web_site.site_of(from_folder(runtime))
    assert not any(path in changed for path in site if path.startswith("runtime-"))


def test_the_packed_game_runs_on_its_own(runtime, tmp_path):
    data = next(data for path, data in web_site.site_of(from_folder(runtime)).items() if path.endswith("game.tgz"))
    with tarfile.open(fileobj=BytesIO(data)) as archive:
        for entry in archive:
            (tmp_path / entry.name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / entry.name).write_bytes(archive.extractfile(entry).read())
    script = (
        "from unittest.mock import Mock; from web.start import start; import pygame_gui; "
        "tab = start(Mock(), {}, [], ''); tab.handle('keydown', 'f', 'KeyF', False, False, False); "
        "print(type(tab._newton.navigator.top).__name__, pygame_gui.__file__)"
    )
    said = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True
    ).stdout
    assert f"Find {tmp_path.resolve()}" in said
