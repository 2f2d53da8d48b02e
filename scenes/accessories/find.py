"""Find: this puzzle's code, and a line to enter another on."""

import re
from collections import Counter
from collections.abc import Hashable
from functools import partial

from pygame import Rect

from game.newton.drawing import Font, Point
from game.newton.ui import Button, Nodes, Paragraph, Phrase, PickList, Row, Slip, Space, Text, _, joined
from game.newton.ui.slips import WHOLE_PAGE
from game.player.puzzles import with_own
from game.rules.codes.challenge import Invitation
from game.rules.codes.chats import MOST_RESULTS, Entrant, read_chat, to_beat
from game.rules.codes.findings import find_in
from game.rules.codes.parsing import is_dash, mend
from game.rules.errors import BadCode
from game.rules.kinds import RoundKind
from game.rules.puzzle import Puzzle
from game.rules.short_code import ALPHABET, grouped, is_sound
from game.saves.games import Result
from game.saves.ray_prefs import USUAL_SETUPS
from scenes.kit import charts
from scenes.kit.app import Context
from scenes.kit.share.sending import Sharer, code_view, routes_for, send_button
from scenes.kit.text.figures import capitalised, short_date
from scenes.kit.text.refusals import what_is_wrong
from scenes.kit.text_field import FieldForm, TextField
from scenes.rays.board.styles import STYLES
from scenes.rays.words.kinds import words_for
from scenes.rays.words.outcomes import who_won

from .ranking import Ranking

_SHARE_HEIGHT = 64
_RESULTS = Phrase("{puzzle}: {count} result", "{puzzle}: {count} results")
_ROW_WIDTH = 186  # in the list of a chat's puzzles


def _kind_of(puzzle: Puzzle, entrants: list[Entrant]) -> str:
    if day := next((each.day for each in entrants if each.day), None):
        return capitalised(_("daily, {day}", day=short_date(day)))
    rules, kind = puzzle.setup.rules, RoundKind.of(puzzle.known, grade=puzzle.grade)
    return words_for(kind, STYLES[rules].words).name(RoundKind.of(USUAL_SETUPS[rules]))


def _as_a_code(text: str) -> str:
    return grouped(text.replace(" ", ""))


def _without_dashes(text: str) -> str:
    """The text for the boxes, where only our own codes go."""
    code = text.replace("-", "").replace(" ", "").upper()
    return code if code.isalnum() else ""


_FORM = FieldForm(ALPHABET, columns=7, rows=4, last_key=".", from_boxes=_as_a_code, to_boxes=_without_dashes)


class Find(Slip):
    stands_alone = True

    def __init__(self, context: Context, opens_at_once: bool) -> None:
        newton, places = context.newton, context.places
        super().__init__(newton, WHOLE_PAGE, _("Open a Code") if opens_at_once else _("Find"))
        below = newton.navigator.visible()[0]
        self._places, self._shared = places, below.shareable() if isinstance(below, Sharer) else None
        line = Rect(self.body.x, self.body.y + _SHARE_HEIGHT, self.body.width, 22)
        self.field = TextField(context, line, _FORM, self._check_writing)
        self.entry = self.field.entry
        self._context, self._opens_at_once = context, opens_at_once  # a puzzle that is pasted
        self._pasted: Invitation | None = None

    def _check_writing(self) -> None:
        """The line shows the code as it is mended, and the boxes as it was read."""
        letters = [letter for _box, letter in sorted(self.field.boxes.letters.items())]
        code = "".join(letter.character for letter in letters)
        if mended := mend(code, [letter.doubts or {} for letter in letters]):
            self.field.set_line(grouped(mended))
            changes = (
                _("{right} for {wrong}", right=new, wrong=old)
                for old, new in zip(code, mended, strict=True)
                if old != new
            )
            self.field.say(
                _("That adds up with {changes}. If the code above is right, tap Open.", changes=", ".join(changes))
            )
        elif is_sound(code):
            self.field.say(_("That is a puzzle. Tap Open to play it."))

    def _learn_from(self, code: str) -> None:
        """Learn the shapes in a mended code: by opening it, the player has agreed to it."""
        boxes = self.field.boxes
        if len(code) == len(boxes.letters):
            for box, character in zip(sorted(boxes.letters), code, strict=True):
                boxes.correct(box, character)

    def fields(self) -> Nodes:
        body, shared = self.body, self._shared
        prompt = _(
            "Write, type or paste a code.\nL positions and Tatham's IDs work too.\n"
            "Paste a whole chat to rank its results."
        )
        head: Nodes = [
            Space(14),
            Paragraph(_("A friend's code opens their puzzle. Over a game, this shows its code too.")),
        ]
        if shared:
            code = code_view(
                self.newton.canvas, shared.spelt_out or shared.code, Rect(body.x, body.y + 12, body.width, 24)
            )
            send = send_button(self.newton, partial(routes_for, self._context, shared))
            head = [Text(_("The code of what is on the board:")), code, Space(24), Row([send], align="right")]
        return [*head, charts.rule_at(self.entry.rect.y - 5), self.field.view(_("Code"), prompt)]

    def buttons(self) -> Nodes:
        clear, paste = Button(_("Clear"), partial(self.entry.set_text, "")), Button(_("Paste"), self._paste, "ctrl+v")
        return [self.field.switch(), clear if self.entry.text else paste, Button(_("Open"), self._open, "return")]

    def tick(self, is_in_view: bool) -> None:
        self.field.boxes.tick(self.press)
        self.is_sticky = self.field.boxes.is_waiting or bool(self.entry.text)

    def pulse(self) -> Hashable:
        return self.field.boxes.is_waiting

    def on_closed(self) -> None:
        self.field.entry.close()

    def on_text(self, text: str) -> None:
        dashed = "".join("-" if is_dash(letter) else letter for letter in text)
        if re.search(r"\S\s+\S|#.", text):  # a message or a link, from the clipboard of a phone's keyboard
            self._take_pasted(text)
        elif dashed.isascii():
            self.entry.type(dashed)
        else:
            self.field.say(_("A code has only the letters A to Z, and digits."))

    def on_key(self, key: str, cursor: Point | None) -> bool:
        if key == "ctrl+v":
            self._paste()
        return key == "ctrl+v"

    def _paste(self) -> None:
        self.newton.paste_into(self, self._take_pasted)

    def _take_pasted(self, pasted: str) -> None:
        try:
            chat = read_chat(pasted)
            if len(chat) > 1 or any(chat.values()):
                self._take_chat(chat)
                return
            found = find_in(pasted)
        except BadCode as error:
            text = " ".join(pasted.split())
            if len(text) <= self.entry.longest and text.isascii() and text.isprintable():
                self.entry.set_text(text)  # there to be mended
            self.field.say(what_is_wrong(error) if text else _("There is no text on the clipboard."))
            return
        if isinstance(found, Invitation):
            self._take_results(found.puzzle, [Entrant(found.name, found.challenge)] if found.challenge else [])
        else:
            self.entry.set_text(str(found))
            self.field.say(
                _("That is an L position. Tap Open to study it. The L marked M is to move, and opens as black.")
            )

    def _take_chat(self, chat: dict[Puzzle, list[Entrant]]) -> None:
        """Of several puzzles it asks which."""

        def pick(row: int) -> None:
            puzzle = list(chat)[row]
            self._take_results(puzzle, chat[puzzle])

        if len(chat) == 1:
            pick(0)
        else:
            self.field.say(_("That holds {number} puzzles. Which one?", number=len(chat)))
            corner = self.body.x, self.field.message_box.y + 16
            PickList(self.newton, corner, self._rows_for(chat), -1, pick, most_rows=7).show()

    def _rows_for(self, chat: dict[Puzzle, list[Entrant]]) -> list[str]:
        """Puzzles that would read alike are told apart by the start of their codes."""
        kinds = {puzzle: _kind_of(puzzle, entrants) for puzzle, entrants in chat.items()}
        canvas, alike = self.newton.canvas, Counter(kinds.values())

        def row_for(puzzle: Puzzle, kind: str) -> str:
            kind = joined(kind, f"({puzzle.code[:3]})") if alike[kinds[puzzle]] > 1 else kind
            return _RESULTS(len(chat[puzzle]), puzzle=kind) if chat[puzzle] else kind

        rooms = {puzzle: _ROW_WIDTH - canvas.width_of(row_for(puzzle, ""), Font.BOLD) for puzzle in chat}
        return [row_for(puzzle, canvas.cut_to_fit(kinds[puzzle], room, Font.BOLD)) for puzzle, room in rooms.items()]

    def _take_results(self, puzzle: Puzzle, entrants: list[Entrant]) -> None:
        self.entry.set_text(grouped(puzzle.code))
        self._pasted = to_beat(puzzle, entrants)
        if entrants:
            self.work_on(self._context.player.first_go(puzzle.code), partial(self._tell_who_won, puzzle, entrants))
        elif self._opens_at_once:
            self._open()
        else:
            self.field.say(_("That is a puzzle. Tap Open to play it."))
        if len(entrants) > MOST_RESULTS:
            self.field.say(
                _(
                    "That has {number:,} results for one puzzle. Find ranks up to {most}.",
                    number=len(entrants),
                    most=MOST_RESULTS,
                )
            )
        elif len(entrants) > 1 or (entrants and self._context.household.others):
            Ranking(self._context, puzzle, entrants).show()

    def _tell_who_won(self, puzzle: Puzzle, entrants: list[Entrant], mine: Result | None) -> None:
        self._pasted = to_beat(
            puzzle, with_own(self._context.prefs, self._context.household.current.name, mine, entrants)
        )
        if self.field.message:  # it has had something else to say meanwhile
            return
        if not (theirs := self._pasted.challenge):
            self.field.say(_("That is your own result."))
        elif mine:
            self.field.say(joined(_("You have played that one."), who_won(mine, theirs)))
        else:
            self.field.say(_("That is a friend's result. Tap Open, and try to beat it."))

    def _open(self) -> None:
        if self.field.boxes.is_waiting:  # what that ink makes of the code must be seen first
            self.field.boxes.read()
            return
        try:
            found = find_in(self.entry.text)
        except BadCode as error:
            self.field.say(what_is_wrong(error))
            return
        if isinstance(found, Invitation):
            found = self._pasted if self._pasted and self._pasted.puzzle == found.puzzle else found
            self._learn_from(found.puzzle.code)
        self._places.open_finding(found)
