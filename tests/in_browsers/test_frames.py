"""The whole tour, drawn by the site's own Python and pygame."""

import json

from tests.frames import frames_of
from tests.in_browsers.looking import ROOT
from tests.tour import WALKS


def test_every_frame_of_the_tour_is_the_desktops_in_light_and_in_dark(tabs, host):
    web = tabs().open(host.address)
    paths = [*ROOT.glob("tests/*.py"), *ROOT.glob("tests/helpers/*.py")]
    helpers = {path.relative_to(ROOT).as_posix(): path for path in paths}
    web.page.evaluate("pyodide.FS.mkdirTree(pyodide.FS.cwd() + '/tests/helpers')")
    for name, path in (helpers | {"shapes.py": ROOT / "build" / "handwriting" / "shapes.py"}).items():
        write = "([name, text]) => pyodide.FS.writeFile(name, text)"
        web.page.evaluate(write, [name, path.read_text(encoding="utf-8")])
    web.page.evaluate("handle = null")  # the page's own Newton shares pygame-gui's manager, so it stands still
    differing, count = [], 0
    for walk in range(len(WALKS)):
        code = f"from tests.frames import frames_of; json.dumps(frames_of({walk}))"
        frames = json.loads(web.page.evaluate("code => pyodide.runPython(code)", code))
        differing += [ours[:2] for ours, theirs in zip(frames_of(walk), frames, strict=True) if ours != theirs]
        count += len(frames)
    assert not differing and count > 300
