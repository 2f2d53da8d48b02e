"""How the site starts: offline, in a new version, and when it fails to."""

import gzip
import re
import shutil
import tarfile
from io import BytesIO

import pytest
import web_site
from PIL import Image
from web_python import Packed

from tests.driver import LANGUAGES, code_of
from tests.in_browsers.looking import ROOT, SHOTS
from tests.in_browsers.webdriver import eventually


def await_installing(web):
    web.page.evaluate("void navigator.serviceWorker.ready.then(() => (window.isInstalled = true))")
    web.page.wait_for_function("window.isInstalled", timeout=20_000)


def test_it_starts_offline_after_a_restart(phone, tabs, host, at):
    phone.tap(at("T0"))
    await_installing(phone)
    assert not phone._input.send("Page.getInstallabilityErrors")["installabilityErrors"]
    host.stop()
    assert tabs(restart=True).open(f"{host.address}?from=a-chat").ask(SHOTS) == 1


def test_a_host_that_adds_a_line_to_the_page_stops_no_offline_play(tabs, host, at, tmp_path):
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    with (host.folder / "index.html").open("a") as page:
        page.write("<!-- hosted free of charge -->\n")
    phone = tabs().open(f"{host.address}#{code_of()}")
    phone.tap(at("T0"))
    await_installing(phone)
    host.stop()
    assert tabs(restart=True).open(host.address).ask(SHOTS) == 1


def test_a_new_version_is_taken_only_whole_and_only_at_a_start(phone, host, at, tmp_path):
    def version():
        return phone.ask("__import__('os').path.exists('newer')"), phone.page.evaluate("SITE.app")

    def update():
        phone.page.evaluate("""async () => {
            const worker = (await (await navigator.serviceWorker.ready).update()).installing;
            while (worker && !["activated", "redundant"].includes(worker.state))
                await new Promise((resolve) => setTimeout(resolve, 50));
        }""")

    await_installing(phone)
    old, runtime = version(), {path.name: path.read_bytes() for path in host.folder.glob("runtime-*/*")}
    game = tarfile.TarInfo("newer").tobuf() + gzip.decompress(next(host.folder.glob("app-*/game.tgz")).read_bytes())
    web_site.write(web_site.site_of(Packed(runtime, gzip.compress(game))), tmp_path / "site")
    host.folder, host.withholds = tmp_path / "site", "game.tgz"
    update()
    phone.page.reload()
    assert phone.ready() and version() == old
    update()
    host.withholds, host.asked = "", []
    update()
    phone.tap(at("T0"))
    assert version() == old and not any("runtime" in path for path in host.asked)
    host.stop()
    phone.page.reload()
    assert phone.ready().ask(SHOTS) == 1 and version()[0] and version()[1] != old[1]


def test_an_app_that_was_left_open_fetches_a_new_version_when_it_comes_back_into_view(phone, host, tmp_path):
    await_installing(phone)
    runtime = {path.name: path.read_bytes() for path in host.folder.glob("runtime-*/*")}
    web_site.write(web_site.site_of(Packed(runtime, b"newer")), tmp_path / "site")
    host.folder = tmp_path / "site"
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    assert eventually(lambda: phone.page.evaluate("caches.keys().then((names) => names.length === 2)"))


def test_a_failed_start_says_why_in_the_browsers_language_and_can_be_tried_again(tabs, host):
    phone, host.withholds = tabs(locale="de-AT"), ".wasm"
    phone.page.goto(host.address)
    phone.page.wait_for_selector("#again")
    assert all(words in phone.page.inner_text("#cover") for words in ("Verbindung", "pyodide.asm.wasm: 404"))
    host.withholds = ""
    with phone.page.expect_navigation():
        phone.page.tap("#again")
    assert "Kugeln" in phone.ready().words


def test_a_download_that_stalls_is_given_up(tabs, host):
    phone = tabs()
    phone.page.clock.install()
    phone.page.route("**/*.wasm", lambda route: None)
    phone.page.goto(host.address)
    phone.page.wait_for_timeout(1000)
    phone.page.clock.run_for(61_000)
    phone.page.wait_for_selector("#again")
    assert "stalled" in phone.page.inner_text("#cover")


def test_a_browser_that_cannot_compile_python_is_told(tabs, host):
    phone = tabs()
    phone.page.route("**/*.wasm", lambda route: route.fulfill(body=bytes(len(route.fetch().body()))))
    phone.page.goto(host.address)
    phone.page.wait_for_selector("#again")
    assert "can't run the game" in phone.page.inner_text("#cover")


def test_every_module_that_play_can_reach_is_there_as_bytecode(phone):
    paths = [*ROOT.glob("game/**/*.py"), *ROOT.glob("scenes/**/*.py")]
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__") for path in paths]
    wanted = [name for name in names if not name.startswith(("game.store.database", "game.newton.host.desktop"))]
    files = phone.ask(f"[__import__('importlib').import_module(name).__file__ for name in {wanted}]")
    assert len(files) > 200 and all(file.endswith(".pyc") for file in files)


def test_a_traceback_has_its_files_and_lines(phone):
    phone.page.evaluate("send('link', 1993)")
    log = phone.ask("device.system._household.saves.files.read('errors.log').decode()")
    path, line = re.search(r'File "(game/newton/host/browser/tab.py)", line (\d+), in _on_link', log).groups()
    assert "on_link(" in (ROOT / path).read_text().splitlines()[int(line) - 1]


@pytest.mark.parametrize("locale", LANGUAGES)
def test_the_wait_shows_what_a_ray_does_with_nothing_but_the_page_itself(tabs, host, locale):
    phone = tabs(locale=locale, color_scheme="dark")
    phone.page.route(re.compile(r"/(runtime|app)-"), lambda route: None)  # they never come
    phone.page.goto(host.address, wait_until="domcontentloaded")
    told = phone.page.locator("#rules li").all_inner_texts()
    assert len({*told}) == 3 and ("hit a ball" in told[1]) == (locale == "en")
    assert phone.page.locator("#cover").evaluate("(cover) => cover.scrollHeight <= cover.clientHeight")
    picture = Image.open(BytesIO(phone.page.locator("#rays").screenshot())).convert("L")
    assert 0.05 < sum(picture.histogram()[128:]) / (picture.width * picture.height) < 0.4  # light lines on dark


@pytest.mark.parametrize("address", ["", " https://example.org/a&b/index.html "])
def test_a_chat_finds_a_title_a_description_and_if_the_build_had_the_address_a_picture(address):
    files = web_site.site_of(Packed({}, b""), address and web_site._address(address))
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', files["index.html"].decode()))
    assert "Black Box" in tags["title"] and "hidden balls" in tags["description"]
    assert tags.get("image") == ("https://example.org/a&amp;b/picture.png" if address else None)
    assert Image.open(BytesIO(files["picture.png"])).size == (1200, 630) if address else "picture.png" not in files
