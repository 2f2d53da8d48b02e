"""Fetching the runtime, from a server of the test's own, and the site that is made of it."""

import base64
import hashlib
import json
import re

import pytest
import web_python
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


def test_a_pyodide_that_does_not_run_is_named(runtime):
    with pytest.raises(NoRuntime, match="could not compile the game"):
        web_python.bytecode_of({}, {}, runtime)


def test_the_site_is_the_same_each_time_and_its_worker_knows_every_file():
    packed = web_python.Packed({"pyodide.js": b"one"}, b"the game")
    site = web_site.site_of(packed)
    assert site == web_site.site_of(packed)
    known = json.loads(re.search(r"FILES = (.*?);", site.pop("offline.js").decode(), re.DOTALL)[1])
    assert {path: base64.b64decode(each.removeprefix("sha256-")) for path, each in known.items()} == {
        path: hashlib.sha256(data).digest() if "/" in path else b"" for path, data in site.items()
    }
    page = site["index.html"].decode()
    words = json.loads(re.search(r"SITE = (.*);", page)[1])["words"]
    assert len({words[language]["starting"] for language in LANGUAGES}) == len(LANGUAGES) and "://" not in page
    changed = web_site.site_of(packed._replace(runtime={"pyodide.js": b"another"}))
    assert not any(path in changed for path in site if path.startswith("runtime-"))
