"""Keeps the translations in step with the source. docs/translating.md says how it is used."""

from __future__ import annotations

import ast
import json
import re
import sys
from collections.abc import Iterator
from datetime import datetime
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets" / "languages"

_WORDING_CALLS = ("_", "ngettext", "Phrase")
_WORDED_FIELDS = ("title", "heading", "text", "try", "tip")  # of sheets and lessons
_NAME_LISTS = ("January February", "Jan Feb", "Monday Tuesday", "Mon Tue")  # which are split at their spaces


def _messages_in(data: Any) -> Iterator[str]:
    for name, value in data.items() if isinstance(data, dict) else enumerate(data):
        if name == "guide":  # of icons, which go by their names in capitals, or of keys
            yield from (each for row in value.items() for each in row if not (each.isalpha() and each.isupper()))
        elif isinstance(value, dict | list):
            yield from _messages_in(value)
        elif name in _WORDED_FIELDS:
            yield value


def _messages_in_source(source: str) -> Iterator[tuple[Any, list[str]]]:
    """With any note on the line above. Babel's own extractor drops a `Phrase` that ends in a comma."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    lines = source.splitlines()
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        forms = tuple(argument.value for argument in call.args[:2] if isinstance(argument, ast.Constant))
        if forms and getattr(call.func, "id", "") in _WORDING_CALLS:
            note = lines[call.lineno - 2].partition("# Translators:")[2].strip()
            yield forms if len(forms) > 1 else forms[0], [note] if note else []


def extract() -> Catalog:
    template = Catalog()
    for path in sorted([*ROOT.glob("game/newton/**/*.py"), *ROOT.glob("scenes/**/*.py"), *ROOT.glob("web/*.py")]):
        for message, notes in _messages_in_source(path.read_text(encoding="utf-8")):
            template.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)], auto_comments=notes)
    for path in sorted([*ROOT.glob("assets/sheets/*.json"), *ROOT.glob("assets/courses/*.json")]):
        for message in _messages_in(json.loads(path.read_bytes())):
            template.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return template


def _forms(text: Any) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or [""])


def _blanks(text: str) -> set[tuple[str, str | None]] | None:
    try:
        return {(name, spec) for _text, name, spec, _how in Formatter().parse(text) if name is not None}
    except ValueError:
        return None


def _fault_in(message: Message) -> str:
    english, own = _forms(message.id), _forms(message.string)
    if not all(own):
        return "is missing"
    if message.fuzzy:
        return "is marked fuzzy"
    # A first form may serve 21 as well as 1, so it may have the plural's blanks.
    allowed = [[_blanks(each) for each in english], *[[_blanks(english[-1])]] * len(own)]
    if any(_blanks(form) not in blanks for form, blanks in zip(own, allowed, strict=False)):
        return "has other blanks than the English"
    if english[0].startswith(_NAME_LISTS) and len(own[0].split()) != len(english[0].split()):
        return "needs as many names as the English"
    return ""


def faults_in(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    have, want = ({_forms(message.id) for message in each if message.id} for each in (catalogue, template))
    yield from (f"{forms[0]!r} is missing" for forms in sorted(want - have))
    yield from (f"{forms[0]!r} is stale" for forms in sorted(have - want))
    yield from (f"{_forms(each.id)[0]!r} {fault}" for each in catalogue if each.id and (fault := _fault_in(each)))


def read(path: Path) -> Catalog:
    return read_po(path.read_text(encoding="utf-8-sig").splitlines(), locale=path.stem, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def _translations(data: bytes) -> set[tuple[tuple[str, ...], ...]]:
    return {(_forms(each.id), _forms(each.string)) for each in read_mo(BytesIO(data)) if each.id}


def _new_catalogue(code: str) -> Catalog:
    nobody: Any = dict.fromkeys(("version", "msgid_bugs_address", "last_translator", "language_team"), "none")
    return Catalog(
        code, project="newton-blackbox", header_comment="", fuzzy=False, revision_date=datetime.now(), **nobody
    )


def update(path: Path, template: Catalog) -> None:
    """A new message starts from the nearest old one, marked fuzzy."""
    catalogue = read(path) if path.exists() else _new_catalogue(path.stem)
    catalogue.update(template, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(catalogue))
    if not (aloud := path.with_suffix(".json")).exists():
        aloud.write_text(json.dumps({"both": {}, "keys": {}, "touch": {}}, indent=2))


def check(path: Path, template: Catalog) -> list[str]:
    catalogue, made = read(path), path.with_suffix(".mo")
    is_fresh = made.exists() and _translations(made.read_bytes()) == _translations(compiled(catalogue))
    return [*faults_in(catalogue, template), *([] if is_fresh else ["has changed since the task words was run"])]


def main(arguments: list[str]) -> int:
    template, status = extract(), 0
    codes = [re.split("[-_]", each.lower())[0] for each in arguments if each != "--check"]  # regions share a catalogue
    for path in [FOLDER / f"{code}.po" for code in codes] or sorted(FOLDER.glob("*.po")):
        try:
            if "--check" not in arguments:
                update(path, template)
            faults = check(path, template)
        except (PoFileError, UnknownLocaleError, ValueError, OSError) as error:
            faults = [str(error)]
        for fault in [*faults[:20], f"{len(faults)} to mend"]:
            print(f"{path.name}: {fault}")
        status |= bool(faults)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
