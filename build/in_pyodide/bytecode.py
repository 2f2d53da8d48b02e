"""Run by Pyodide itself, since bytecode is for one version of Python alone.

It compiles all of `ours.zip`, and each module of `theirs.zip` that we or Pyodide may import, into `bytecode.zip`.
"""

import ast
import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER, resolve_name
from zipfile import ZipFile

# No statement imports these: they are asked for by name, or from C.
_UNSEEN = (
    *("encodings.utf_", "encodings.ascii", "encodings.latin_1", "encodings.iso8859_1", "encodings.cp437"),
    *("encodings.shift_jis", "encodings.unicode_escape", "_strptime", "_sysconfigdata"),
)
# These would load much that is never used. segno's way to XML brings half the standard library for fetching, and of all
# pygame-gui's elements we have only the entry line, with no tooltip.
_CUT_DOWN = {
    "urllib.request": "",
    "pygame_gui.windows": "",
    "pygame_gui.elements": "from .ui_text_entry_line import UITextEntryLine; UITooltip = None",
}
# Libraries ask for these only in self-tests and command lines, on other systems and for the network. One that we import
# anywhere, or that a library imports whenever it loads, is kept all the same.
_NEVER_REACHED = {
    *("unittest", "doctest", "pdb", "pydoc", "argparse", "optparse", "getopt", "pprint", "_pyrepl"),
    *("importlib.metadata", "rlcompleter"),
    *("multiprocessing", "email", "http", "xml", "ssl", "ftplib", "netrc", "mimetypes", "plistlib", "_osx_support"),
    *("_aix_support", "_ios_support", "_pydatetime", "_pydecimal", "statistics", "tarfile", "tracemalloc", "ctypes"),
    *("py_compile", "urllib.request", "concurrent.futures.process", "pickletools", "pkgutil", "webbrowser"),
}
_HEADER = MAGIC_NUMBER + bytes(12)


def _modules_in(archive: str) -> dict[str, tuple[str, bytes]]:
    """Each one's path and source."""
    with ZipFile(archive) as files:
        paths = (path for path in files.namelist() if path.endswith(".py"))
        return {path[:-3].removesuffix("/__init__").replace("/", "."): (path, files.read(path)) for path in paths}


def _imported_by(path: str, nodes: Iterable[ast.AST]) -> Iterator[str]:
    package = path.rpartition("/")[0].replace("/", ".")
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield (module := resolve_name("." * node.level + (node.module or ""), package))
            yield from (f"{module}.{each.name}" for each in node.names)


def _without_signatures(tree: ast.Module) -> ast.Module:
    """A function's annotations would be worked out as its module loads, and only `singledispatch` reads them."""
    for node in () if "singledispatch" in ast.dump(tree) else ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def _is_reached(name: str) -> bool:
    return not f"{name}.".startswith(tuple(f"{each}." for each in _NEVER_REACHED))


def main() -> None:
    ours = _modules_in("ours.zip")
    modules = _modules_in("theirs.zip") | ours
    waiting = [*ours, *sys.modules, *(name for name in modules if name.startswith(_UNSEEN))]
    with ZipFile("bytecode.zip", "w") as compiled:
        while waiting:
            if (name := waiting.pop()) in modules:
                path, source = modules.pop(name)
                tree = _without_signatures(ast.parse(_CUT_DOWN.get(name, source), path))
                waiting += [name.rpartition(".")[0], *_imported_by(path, tree.body)]
                waiting += (each for each in _imported_by(path, ast.walk(tree)) if name in ours or _is_reached(each))
                compiled.writestr(f"{path}c", _HEADER + marshal.dumps(compile(tree, path, "exec", optimize=2)))


main()
