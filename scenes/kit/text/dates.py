"""Dates, as the player reads them."""

from datetime import date, datetime

from game.newton.ui import Phrase, _

from .figures import capitalised

_MONTHS = Phrase("January February March April May June July August September October November December")
_SHORT_MONTHS = Phrase("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
_WEEKDAYS = Phrase("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
_SHORT_WEEKDAYS = Phrase("Mon Tue Wed Thu Fri Sat Sun")


def _written(pattern: str, day: date) -> str:
    month, mon = (names().split()[day.month - 1] for names in (_MONTHS, _SHORT_MONTHS))
    weekday, wkd = (names().split()[day.weekday()] for names in (_WEEKDAYS, _SHORT_WEEKDAYS))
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
