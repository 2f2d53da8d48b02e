"""The Newton theme, loaded in the only way that a browser allows: with no thread, and each font from a path."""

from pygame_gui import PackageResource
from pygame_gui.core import UIAppearanceTheme, UIFontDictionary
from pygame_gui.core.resource_loaders import IResourceLoader
from pygame_gui.core.surface_cache import SurfaceCache
from pygame_gui.core.ui_font_dictionary import DefaultFontData
from pygame_gui.core.ui_shadow import ShadowGenerator
from pygame_gui.core.utility import FontResource

from ...drawing.assets import HAND_SIZE, Assets, Font

_FONTS = {"text_entry_line": Font.HAND, "#choices.#choice": Font.BOLD, "#lines.#line": Font.PLAIN}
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
        for name, font in _FONTS.items():
            theme[name]["font"] = {
                "name": font.name.lower(),
                "regular_path": str(assets.font_path(font)),
                "size": str(HAND_SIZE),
                "antialiased": "0",
            }
        self.load_theme(theme)
