"""Words for someone who has no pen. A table for each language has what is said in place of what is shown."""

import re

from ...drawing.assets import Assets


class Aloud:
    def __init__(self, assets: Assets, language: str, is_by_touch: bool) -> None:
        self.is_by_touch = is_by_touch
        table = assets.data(f"languages/{language}.json")
        self._said: dict[str, str] = table["both"] | table["touch" if is_by_touch else "keys"]
        longest_first = sorted(self._said, key=len, reverse=True)
        self._shown = re.compile(rf"\b({'|'.join(map(re.escape, longest_first))})(?!\w)")

    def reworded(self, text: str) -> str:
        return self._shown.sub(lambda found: self._said.get(found[0], ""), " ".join(text.split())).strip()

    def sentence(self, text: str) -> str:
        return text[:1].upper() + text[1:] + "." * (text[-1:] not in ".?!:")
