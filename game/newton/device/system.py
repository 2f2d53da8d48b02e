"""What the device asks of the program that it runs."""

from typing import Protocol

from ..ui.scene import Icon
from ..ui.services import Offer, Settings


class System(Protocol):
    @property
    def settings(self) -> Settings: ...

    def on_icon(self, icon: Icon) -> None:
        """An icon that the top scene has no use for."""

    def show_help(self) -> None: ...
    def magnify(self, texts: list[str]) -> None:
        """Show these in large type."""

    def toggle_fullscreen(self) -> None: ...

    def on_stylus(self) -> None:
        """One has touched the screen."""

    def on_file(self, offer: Offer) -> None:
        """Take a file that was dropped on the Newton."""

    def on_link(self, fragment: str) -> None:
        """Open what follows the # in the Newton's address."""

    def attend(self) -> None:
        """Read what other copies of the program have saved. A host calls this before it hands on the pen."""

    def save(self) -> None:
        """Commit whatever waits. It is called on each turn, once anything new is on the screen."""

    def between_presses(self) -> bool:
        """Do what must wait until the pen is up. True if it has changed the picture."""
