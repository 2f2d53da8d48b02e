"""A pasted chat or mail as lines, each with who said it and how deeply it is quoted."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from html import unescape
from typing import NamedTuple

from .findings import holds_a_result
from .parsing import plain_text

TITLES = "(?:Black Box|Ricochet)"  # with which a result begins, in every language
_LONGEST_HEAD = 200  # of a line, where a speaker is looked for
_NAME = r"(?P<name>[^\s:,<>\[\]][^:,<>\[\]]{0,39}?)"
_FULL_NAME = r"(?P<name>[^\s:,<>\[\]][^:<>\[\]]{0,39}?)"  # where a comma ends nothing, as in "Lee, Ben"
_TIME = r"\d\d?[:.]\d\d(?::\d\d)?(?: ?[AaPp]\.? ?[Mm]\.?)?"
_DATE = r"\d{1,4}[./-]\d\d?[./-]\d{1,4}"
_ADDRESS = r"<[^<>\s]+@[^<>\s]+>"
_FROM = r"(?:From|Von|De) ?: "
_HEADS = (
    rf"\[[^\]]*{_TIME}[^\]]*\] {_FULL_NAME} ?: ",  # WhatsApp on an iPhone or a desktop
    rf"{_DATE},? {_TIME} - {_FULL_NAME} ?: ",  # WhatsApp on Android
    rf"(?:\[?{_TIME}\]? )?(?!{_ADDRESS})<{_NAME}> ",  # IRC
    # Slack, Telegram and Discord
    rf"{_NAME}(?:, (?=\[)|(?:  +| \u2014 )\D{{0,16}})\[?(?:{_DATE},? )?{_TIME}(?: Uhr)?\]?$",
    rf'{_FROM}"?{_FULL_NAME}"? {_ADDRESS}',
    rf"{_FROM}<?(?P<name>[^\s<>@]{{1,40}})@\S+$",
)
_STRANGE_HEAD = rf"{_FROM}|\[[^\]]*{_TIME}[^\]]*\] |{_DATE},? {_TIME}"  # whoever this is, the last speaker is done
_BEFORE_A_RESULT = rf"(?!{TITLES}|Subject|Betreff|Objet|Asunto){_NAME} ?: (?={TITLES}|\S+://)"
_WROTE = rf"\d(?: ?[AP]M| Uhr)?\)?,? (?:schrieb )?(?P<name>[^\d,<>]+?) {_ADDRESS}[^<>]{{0,12}}:$"


class Line(NamedTuple):
    text: str
    speaker: str
    depth: int


def lines_of(text: str) -> list[Line]:
    text = text.strip("\ufeff \r\n")
    if messages := [*_exported_messages(text)]:
        return [line for speaker, said in messages for line in _lines_of(unescape(said), speaker)]
    return [*_lines_of(text, "")]


def _exported_messages(text: str) -> Iterator[tuple[str, str]]:
    """The speaker and the words of each message in JSON, as Slack exports it, as far as that is whole."""
    start = text.find("{") if re.match(r'\[?\s*\{\s*"', text) else -1
    with suppress(ValueError, RecursionError):
        while start >= 0:
            found, end = json.JSONDecoder().raw_decode(text, start)
            yield from _messages_in(found)
            start = text.find("{", end)


def _messages_in(found: object) -> Iterator[tuple[str, str]]:
    if isinstance(found, dict) and isinstance(said := found.get("text"), str):
        profile = found.get("user_profile")
        names = (found | profile if isinstance(profile, dict) else found).get
        speakers = map(names, ("display_name", "real_name", "user_name", "from"))
        yield next((each for each in speakers if each and isinstance(each, str)), "")[:40], said
    elif isinstance(found, dict | list):
        for inner in found.values() if isinstance(found, dict) else found:
            yield from _messages_in(inner)


def _lines_of(text: str, speaker: str) -> Iterator[Line]:
    speakers = {0: speaker}  # by depth
    of_one_result = previous = ""
    for depth, line in _unwrapped(plain_text(text)):
        speakers = {each: name for each, name in speakers.items() if each <= depth + (not line)}
        head = line[:_LONGEST_HEAD]
        if re.search(rf"^\S+://|{TITLES}", head):
            of_one_result = ""
        if found := next(filter(None, (re.match(pattern, head) for pattern in _HEADS)), None):
            speakers[depth], of_one_result, line = found["name"], "", line[found.end() :]
        elif re.match(_STRANGE_HEAD, head):
            speakers[depth] = of_one_result = ""
        elif re.fullmatch(_TIME, head) and (found := re.fullmatch(_NAME, previous)) and _could_be_a_name(previous):
            speakers[depth] = found["name"]  # Slack, on two lines
        elif head.endswith(":") and (found := re.search(_WROTE, f"{previous} {head}")):
            speakers[depth + 1] = found["name"]
        elif not speakers.get(depth) and (found := re.match(_BEFORE_A_RESULT, head)) and _could_be_a_name(found[1]):
            of_one_result = found["name"]
        previous = head
        if line.startswith(">"):  # a quotation, after its speaker's name
            yield Line(line.lstrip("> "), "", depth + 1)
        else:
            yield Line(line, (of_one_result or speakers.get(depth, "")).strip(), depth)


def _could_be_a_name(words: str) -> bool:
    """Unlike "here is mine"."""
    return not any(word[0].islower() for word in words.split()[1:])


def _unwrapped(text: str) -> Iterator[tuple[int, str]]:
    """Each line without its quotation marks, and with its depth. A word or a link that was broken is joined up."""
    depth, pieces = 0, [""]
    for quoted in text.splitlines():
        line = quoted.lstrip("> \t").rstrip()
        its_depth = quoted[: len(quoted) - len(quoted.lstrip("> \t"))].count(">")
        if not _goes_on("".join(pieces[-3:])[-_LONGEST_HEAD:], line):
            yield depth, "".join(pieces)
            depth, pieces = its_depth, []
        pieces.append(line)
    yield depth, "".join(pieces)


def _goes_on(before: str, line: str) -> bool:
    end, start = before.rpartition(" ")[2], line[:_LONGEST_HEAD].partition(" ")[0]
    if end.endswith("-") and end[-2:-1].isalnum():
        return start[:1].isalnum()
    return "://" in end and "://" not in start and not holds_a_result(end) and holds_a_result(end + start)
