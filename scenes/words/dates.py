"""Dates, as the player reads them."""

from datetime import date, datetime

from game.newton.ui import _


def _written(pattern: str, day: date) -> str:
    names = {"weekday": f"{day:%A}", "wkd": f"{day:%a}", "month": f"{day:%B}", "mon": f"{day:%b}"}
    return pattern.format(day=day.day, year=day.year, time=f"{day:%H:%M}", **names)


def date_and_time(now: datetime) -> str:
    return _written(_("{weekday} {day} {month} {year}, {time}"), now)


def short_date_and_time(now: datetime) -> str:
    return f"{whole_date(now)}, {now:%H:%M}"


def whole_date(day: date) -> str:
    return _written(_("{wkd} {day} {mon} {year}"), day)


def weekday_and_date(day: date) -> str:
    return _written(_("{weekday} {day} {month}"), day)


def day_and_month(day: date) -> str:
    return _written(_("{day} {month}"), day)


def short_date(day: date) -> str:
    return _written(_("{day} {mon}"), day)


def month_and_year(day: date) -> str:
    return _written(_("{month} {year}"), day)


def short_weekday(day: date) -> str:
    return _written("{wkd}", day)
