"""Making a page while the player waits, and handing it to a browser."""

from functools import partial

from game.newton.ui import Command, Newton, _
from game.player.puzzles import note_printed
from game.rules.puzzle import Puzzle
from game.solver.work import Work
from scenes.context import Context
from scenes.paper.document import CantPrint, Document
from scenes.paper.puzzles import one_puzzle
from scenes.parts.dialogs import Notice, Question, Wait
from scenes.parts.sharing import Shareable


def send_to_print(newton: Newton, document: Document, note: str = "") -> None:
    tray = newton.tray
    try:
        name, is_open = tray.show(f"newton-{document.kind}.html", document.html().encode(errors="replace"))
    except OSError as error:
        text = _("The page could not be written: {cause}.").format(cause=error.strerror or error)
    else:
        what = _("The page is open in your browser, to print or save as PDF.")
        where = _("It is {name}, in {folder}").format(name=name, folder=tray.place) if tray.place else ""
        if not is_open:
            what = _("The page could not be opened. Open it in a browser to print it.")
            where = where or _("Look for {name} in your downloads.").format(name=name)
        text = " ".join([what, where])
    newton.navigator.cover(Notice(newton, f"{note} {text}".strip(), _("Print")))


def _print_one(context: Context, puzzle: Puzzle) -> None:
    newton = context.newton

    def make() -> Work[Document | str]:
        try:
            return (yield from one_puzzle(newton.canvas.assets, puzzle))
        except CantPrint as refusal:
            return str(refusal)

    def finish(made: Document | str) -> None:
        if isinstance(made, str):
            newton.navigator.cover(Notice(newton, made, _("Print")))
            return
        note_printed(context.player, [puzzle])
        send_to_print(newton, made)

    Wait(newton, _("Choosing the rays...")).until(make(), finish)


def print_puzzle(context: Context, shared: Shareable) -> None:
    assert shared.puzzle
    newton, go_ahead = context.newton, Command(_("Print"), partial(_print_one, context, shared.puzzle))
    if shared.can_be_spoiled:
        newton.navigator.cover(
            Question(newton, _("The answer is printed too, so this game\nthen sets no record."), [go_ahead])
        )
    else:
        go_ahead.action()
