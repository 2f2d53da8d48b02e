"""Numbers, as the player reads them."""

from __future__ import annotations


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def clock_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    if minutes >= 600:
        return f"{minutes // 60} h"
    return f"{minutes}:{second:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def quantity(number: int, is_exact: bool) -> str:
    """Every digit of an exact count below a trillion. Anything else is rounded, and says "about"."""
    if is_exact and number < 10**12:
        return f"{number:,}"
    rounded = float(f"{number:.2g}")
    if rounded >= 1e15:
        return f"about 10^{len(str(number * 3)) - 1}"
    for size, name in ((1e12, "trillion"), (1e9, "billion"), (1e6, "million")):
        if rounded >= size:
            return f"about {rounded / size:g} {name}"
    return f"about {rounded:,.0f}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
