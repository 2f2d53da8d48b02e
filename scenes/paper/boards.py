"""A board of rays on paper, from the `Picture` that the screen would draw."""

from pygame import Rect

from game.rules.grid import inward, number_of, ports_of
from scenes.board.geometry import Geometry
from scenes.board.picture import Picture, draw_picture
from scenes.board.pieces import Pieces
from scenes.board.styles import Style
from scenes.board.view import BoardView

from .canvas import PaperCanvas
from .document import tag

_PITCH = 30  # which takes the largest pieces
_MARGIN = 14  # for the numbers


def board_svg(canvas: PaperCanvas, style: Style, picture: Picture, is_numbered: bool = True) -> str:
    rows, cols = picture.layout.rows, picture.layout.cols
    geometry = Geometry(rows, cols, Rect(0, 0, _PITCH * (cols + 2), _PITCH * (rows + 2)))
    if any((marker.pair or 0) >= len(canvas.assets.sheet("symbols-11")) for marker in picture.markers.values()):
        geometry = Geometry(rows, cols)  # the screen's smaller pieces have more symbols
    draw_picture(BoardView(canvas, geometry, style), picture)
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
