"""The sprite that tells how a daily puzzle went."""

from game.player.records import DayMark

DAY_SPRITES = {DayMark.SOLVED: "parts/tick", DayMark.ASSISTED: "parts/bulb", DayMark.MISSED: "parts/cross"}
