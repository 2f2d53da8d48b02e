"""pygame-gui under the Newton theme, loaded as a browser must: with no thread, and each font from a path."""

from functools import cache
from pathlib import Path

import pygame
import pygame_gui
from pygame import Event
from pygame_gui import PackageResource, UIManager
from pygame_gui.core import UIAppearanceTheme, UIElement, UIFontDictionary
from pygame_gui.core.resource_loaders import IResourceLoader
from pygame_gui.core.surface_cache import SurfaceCache
from pygame_gui.core.ui_font_dictionary import DefaultFontData
from pygame_gui.core.ui_shadow import ShadowGenerator
from pygame_gui.core.utility import FontResource

from ..drawing.assets import HAND_SIZE, Assets, Font
from ..drawing.glass import GLASS, Point

_EMPTY_TABLES = (
    *("base_colours", "ui_element_colours", "unique_theming_ids", "ui_element_fonts_info", "ele_font_res"),
    *("ui_element_image_locs", "ui_element_image_surfaces", "ui_element_misc_data"),
    *("image_resources", "surface_resources"),
)


class LoadAtOnce(IResourceLoader):
    """In place of pygame-gui's loaders, which need threads. Once one has started, it loads each font as it is named."""

    def started(self) -> bool:
        return True

    def start(self) -> None: ...
    def add_resource(self, resource: object) -> None: ...

    def update(self) -> tuple[bool, float]:
        return True, 1


class _Fonts(UIFontDictionary):
    """One of ours stands in for pygame-gui's default fonts, which are never shown."""

    def __init__(self, stand_in: str) -> None:
        self._stand_in = stand_in, False
        super().__init__(LoadAtOnce(), "en")

    def _load_default_font(self, font: DefaultFontData) -> None:
        style: dict[str, str | int | bool] = {"bold": False, "italic": False, "antialiased": False}
        self.loaded_fonts[font.idx] = FontResource(font.idx, font.size, style, self._stand_in)
        self.loaded_fonts[font.idx].load()
        self.known_font_paths[font.name] = [self._stand_in] * 4  # regular, bold, italic and both


class NewtonTheme(UIAppearanceTheme):
    def __init__(self, assets: Assets) -> None:
        """This takes the place of the base's, which has no way to be handed a font dictionary."""
        vars(self).update({table: {} for table in _EMPTY_TABLES})
        self._resource_loader, self._locale = LoadAtOnce(), "en"
        self.font_dict = _Fonts(str(assets.font_path(Font.HAND)))
        self.shadow_generator, self._shape_cache = ShadowGenerator(), SurfaceCache()
        self.load_theme(PackageResource("pygame_gui.data", "default_theme.json"))
        theme = assets.data("theme.json")
        path = str(assets.font_path(Font.HAND))
        font = {"name": "hand", "regular_path": path, "size": str(HAND_SIZE), "antialiased": "0"}
        theme["text_entry_line"]["font"] = font
        self.load_theme(theme)


_POSTED_EVENTS = (pygame.USEREVENT, pygame_gui.UI_TEXT_ENTRY_CHANGED)


class Manager(UIManager):
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        super().__init__(GLASS.size, enable_live_theme_updates=False, resource_loader=LoadAtOnce())

    def create_new_theme(self, theme_path: object = None) -> NewtonTheme:
        return NewtonTheme(self._assets)

    def calculate_scaled_mouse_position(self, position: Point) -> Point:
        return position

    def send_pen(self, element: UIElement, kind: int, point: Point) -> None:
        self.mouse_position = point
        element.process_event(Event(kind, pos=point, button=pygame.BUTTON_LEFT))

    def end(self, element: UIElement) -> None:
        element.kill()
        self.ui_group.lostsprites.clear()  # only draw_ui() would empty this, and each widget draws itself


@cache
def shared_manager(assets_folder: Path) -> Manager:
    pygame.event.set_blocked(_POSTED_EVENTS)  # nothing reads them
    return Manager(Assets(assets_folder))
