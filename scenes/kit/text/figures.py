"""Numbers, squares and dates, as the player reads them."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, datetime
from itertools import starmap

from game.newton.ui import Phrase, _, reworded, whole_number
from game.rules.grid import Cell

POINTS = Phrase("{count} point", "{count} points")
_LINES = Phrase("Row {line}, columns {places}"), Phrase("Column {line}, rows {places}")
# Exactly one has its own words. The other message's first form is then for 1.1 to 1.9, where languages differ.
_ROUND_NUMBERS = {
    1e12: (Phrase("about 1 trillion"), Phrase("about {number:g} trillion", "about {number:g} trillion")),
    1e9: (Phrase("about 1 billion"), Phrase("about {number:g} billion", "about {number:g} billion")),
    1e6: (Phrase("about 1 million"), Phrase("about {number:g} million", "about {number:g} million")),
}


def clock_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    if minutes >= 600:
        return _("{hours} h", hours=minutes // 60)
    return f"{minutes}:{second:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def quantity(number: int, is_exact: bool) -> str:
    """A count in words: every digit of an exact one below a trillion, and anything else rounded, with "about"."""
    if is_exact and number < 10**12:
        return whole_number(number)
    rounded = float(f"{number:.2g}")
    if rounded >= 1e15:
        return _("about 10^{power}", power=len(str(number * 3)) - 1)
    for size, (one, more) in _ROUND_NUMBERS.items():
        if rounded >= size:
            return one() if rounded == size else more(int(rounded / size), number=rounded / size)
    return _("about {number:,.0f}", number=rounded)


def cell_label(cell: Cell) -> str:
    return _("Row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1)


def cells_label(cells: Collection[Cell]) -> str:
    """By rows or by columns, whichever makes fewer lines."""
    way = int(len({col for _row, col in cells}) < len({row for row, _col in cells}))
    lines = defaultdict(list)
    for cell in sorted(cells):
        lines[cell[way]].append(cell)

    def label(line: int, run: list[Cell]) -> str:
        places = ", ".join(str(cell[1 - way] + 1) for cell in run)
        return _LINES[way](line=line + 1, places=places) if run[1:] else cell_label(*run)

    return "; ".join(starmap(label, lines.items()))


def capitalised(text: str) -> str:
    return reworded(text, lambda words: words[:1].upper() + words[1:])


_MONTHS = Phrase("January February March April May June July August September October November December")
_SHORT_MONTHS = Phrase("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
_WEEKDAYS = Phrase("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
_SHORT_WEEKDAYS = Phrase("Mon Tue Wed Thu Fri Sat Sun")


def _written(pattern: str, day: date) -> str:
    month, mon = (reworded(names(), lambda all_: all_.split()[day.month - 1]) for names in (_MONTHS, _SHORT_MONTHS))
    weekday, wkd = (
        reworded(names(), lambda all_: all_.split()[day.weekday()]) for names in (_WEEKDAYS, _SHORT_WEEKDAYS)
    )
    return pattern.format(
        day=day.day, year=day.year, time=f"{day:%H:%M}", month=month, mon=mon, weekday=weekday, wkd=wkd
    )


def date_and_time(now: datetime) -> str:
    return _written(_("{weekday} {day} {month} {year}, {time}"), now)


def short_date_and_time(now: datetime) -> str:
    return f"{whole_date(now)}, {now:%H:%M}"


def whole_date(day: date) -> str:
    return _written(_("{wkd} {day} {mon} {year}"), day)


def weekday_and_date(day: date) -> str:
    return capitalised(_written(_("{weekday} {day} {month}"), day))


def day_and_month(day: date) -> str:
    return _written(_("{day} {month}"), day)


def short_date(day: date) -> str:
    return _written(_("{day} {mon}"), day)


def month_and_year(day: date) -> str:
    return capitalised(_written(_("{month} {year}"), day))


def short_weekday(day: date) -> str:
    return _written("{wkd}", day)
