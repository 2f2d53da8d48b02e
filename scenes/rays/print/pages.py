"""Puzzles as pages to print. A board goes on paper from the `Picture` that the screen would draw."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pygame import Rect

from game.newton.drawing.assets import Assets
from game.newton.ui import Phrase, _, joined
from game.rules.grades import MOST_BALLS_GIVEN, MOST_SIDE_GIVEN
from game.rules.grid import Layout, Port, inward, number_of, ports_of
from game.rules.puzzle import Puzzle
from game.rules.rays import clues_from, trace
from game.rules.short_code import grouped
from game.solver.puzzles.your_own import Flaw, with_enough_rays
from game.work import Work
from scenes.kit.share.canvas import PaperCanvas
from scenes.kit.share.document import CantPrint, Document, grid, tag

from ..board.geometry import Geometry
from ..board.overlay import Overlay
from ..board.painter import BoardPainter
from ..board.picture import Picture, draw_picture
from ..board.pieces import Pieces
from ..board.styles import STYLES, Style
from ..words.outcomes import GRADES

_PITCH = 30  # which takes the largest pieces
_MARGIN = 14  # for the numbers


def board_svg(canvas: PaperCanvas, style: Style, picture: Picture, is_numbered: bool = True) -> str:
    rows, cols = picture.layout.rows, picture.layout.cols
    geometry = Geometry(rows, cols, Rect(0, 0, _PITCH * (cols + 2), _PITCH * (rows + 2)))
    if any((marker.pair or 0) >= len(canvas.assets.sheet("symbols-11")) for marker in picture.markers.values()):
        geometry = Geometry(rows, cols)  # the screen's smaller pieces have more symbols
    draw_picture(BoardPainter(canvas, geometry, style), picture)
    for port in ports_of(rows, cols) if is_numbered else ():
        (down, right), reach = inward(port), geometry.pitch // 2 + _MARGIN // 2
        canvas.text(
            str(number_of(port, rows, cols)), geometry.rect(port).move(-right * reach, -down * reach), align="centre"
        )
    ring = 2 * (geometry.pitch + (_MARGIN if is_numbered else 1))
    return canvas.take_svg(geometry.grid.inflate(ring, ring))


def legend_html(canvas: PaperCanvas, style: Style) -> str:
    entries = []
    for markers, words in (entry for row in style.legend for entry in row):
        for place, marker in enumerate(markers):
            Pieces(_PITCH).draw_marker(canvas, marker, (_PITCH * place + _PITCH // 2, _PITCH // 2))
        entries.append(f"<span>{canvas.take_svg(Rect(0, 0, _PITCH * len(markers), _PITCH))}{tag('b', words())}</span>")
    return f'<div class="legend">{"".join(entries)}</div>'


_WHY_NOT = {
    Flaw.PAST_THE_LIMITS: Phrase("Puzzles hide a known number, up to {most}, on up to {side}\xd7{side}."),
    Flaw.TWIN: Phrase("It has a twin, so no rays would leave just one answer."),
    Flaw.TOO_HARD: Phrase("Even with every ray, it would be harder than Hard."),
}


def _sample(document: Document, style: Style, sheet: Mapping[str, Any], is_numbered: bool) -> str:
    """A sheet's board. One with `hidden` balls has their markers, and only the `rays` that it names."""

    def layout(name: str) -> Layout:
        return Layout(sheet["rows"], sheet["cols"], frozenset(map(tuple, sheet.get(name, sheet["balls"]))))

    clues = clues_from(style.rules, layout("hidden"), map(Port.parse, sheet["shots"]))
    rays = (trace(layout("balls"), Port.parse(name)) for name in sheet.get("rays", sheet["shots"]))
    picture = Picture(layout("balls"), style.markers(clues), overlay=Overlay(rays=tuple(rays)))
    return board_svg(document.canvas, style, picture, is_numbered)


def _add_rules(document: Document, style: Style) -> None:
    read = document.canvas.assets.data
    aim, *steps = read(f"sheets/{style.rules.name}-paper.json")
    samples = [
        _sample(document, style, sheet, is_numbered=False)
        + tag("h3", _(sheet["heading"]))
        + tag("p", " ".join(_(sheet["text"]).split("\n")[: sheet["paragraphs_of_rule"]]))
        for sheet in read(f"sheets/{style.rules.name}.json")
        if "paragraphs_of_rule" in sheet
    ]
    example = [_sample(document, style, step, is_numbered=True) + tag("p", _(step["text"])) for step in steps]
    aside = _(
        "Two edge squares with the same symbol, whichever it is, are one ray's ends. "
        "The numbers only name the edge squares. A puzzle's code is for playing it on a screen."
    )
    tip = _(
        "If one turn won't do, follow the ray from each end, round what you have found, and see where it must turn."
    )
    body = [tag("p", _(aim["text"])), legend_html(document.canvas, style), tag("p", aside), grid(samples, "samples")]
    body += [tag("h2", _("A worked example")), grid(example, "example"), tag("p", tip)]
    document.add_page("rules", style.words.title(), "".join(body), _("The rules"))


def _figure(document: Document, puzzle: Puzzle, heading: str, shows_answer: bool) -> str:
    style, layout = STYLES[puzzle.setup.rules], puzzle.layout
    picture = Picture(layout if shows_answer else replace(layout, balls=frozenset()), style.markers(puzzle.given_clues))
    board = board_svg(document.canvas, style, picture, is_numbered=not shows_answer)
    return tag("h3", heading) + board + tag("p", _("Code {code}", code=grouped(puzzle.code)))


def worksheet(assets: Assets, puzzles: Sequence[Puzzle], kind: str = "worksheet") -> Document:
    """The puzzles are of one game and one grade. A `kind` of "puzzle" has a page for each."""
    style, grade = STYLES[puzzles[0].setup.rules], puzzles[0].grade
    assert grade
    document = Document(assets, kind, f"{style.words.title()}, {GRADES[grade]()}")
    _add_rules(document, style)
    questions, answers = [], []
    for number, puzzle in enumerate(puzzles, start=1):
        questions.append(_figure(document, puzzle, f"{number}. {style.words.find(puzzle.setup.ball_count)}", False))
        answers.append(_figure(document, puzzle, f"{number}.", True))
    layout, to_a_page = ("puzzle", 1) if kind == "puzzle" else ("puzzles", 4)
    document.add_pages(layout, document.title, questions, to_a_page, f"{_('Name')} {'_' * 28}")
    document.add_pages("answers", document.title, answers, 12, _("The answers"))
    return document


def one_puzzle(assets: Assets, puzzle: Puzzle) -> Work[Document]:
    """An ordinary game gets enough rays for one answer. Raises CantPrint."""
    if not puzzle.given:
        appraisal = yield from with_enough_rays(puzzle)
        if not appraisal.puzzle:
            cause = _WHY_NOT[appraisal.flaw or Flaw.TOO_HARD](most=MOST_BALLS_GIVEN, side=MOST_SIDE_GIVEN)
            raise CantPrint(joined(_("This game can't be printed as a puzzle."), cause))
        puzzle = appraisal.puzzle
    return worksheet(assets, [puzzle], "puzzle")
