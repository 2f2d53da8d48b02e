"""A pasted chat or mail as lines, each with how deeply it is quoted."""

from collections.abc import Iterator

from .findings import holds_a_result
from .parsing import plain_text

_LONGEST_LINK = 200  # of each part that is looked at, where one may be broken


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Each line's depth, and its words without the quotation marks. A word or a link that was broken is joined up."""
    depth, pieces = 0, [""]
    for quoted in plain_text(text).splitlines():
        line = quoted.lstrip("> \t")
        if not _goes_on("".join(pieces[-3:])[-_LONGEST_LINK:], line):
            yield depth, "".join(pieces)
            depth, pieces = quoted.removesuffix(line).count(">"), []
        pieces.append(line.rstrip())
    yield depth, "".join(pieces)


def _goes_on(before: str, line: str) -> bool:
    end, start = before.rpartition(" ")[2], line[:_LONGEST_LINK].partition(" ")[0]
    if end.endswith("-") and end[-2:-1].isalnum():
        return start[:1].isalnum()
    return "://" in end and "://" not in start and not holds_a_result(end) and holds_a_result(end + start)
