"""Tells of a file that has left the Newton. A browser may need a tap before it lets one go."""

from collections.abc import Sequence
from functools import partial

from game.newton.ui import Button, Newton, Nodes, _

from ..dialogs import Notice


class FileNotice(Notice):
    """It offers the share sheet where that takes the file: on an iPhone's home screen there may be no other way."""

    def __init__(
        self, newton: Newton, text: str, name: str, data: bytes, title: str = "", ways: Sequence[Button] = ()
    ) -> None:
        super().__init__(newton, text, title, ways)
        sheet = newton.share_sheet
        self._share = Button(_("Share"), partial(sheet.send_file, name, data)) if sheet and sheet.takes(name) else None

    def buttons(self) -> Nodes:
        return [self._share, *super().buttons()]
