# PyInstaller's recipe. build/freeze.py runs it, with "exe" or "zip" as its argument.
import runpy
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

NAME = "newton-blackbox"
ROOT = Path(SPECPATH).parent
ICON = str(ROOT / "build" / "icon.png")
IS_MAC, IS_LINUX = sys.platform == "darwin", sys.platform == "linux"
IS_ONE_FILE = sys.argv[1] == "exe" and not IS_MAC  # an .app is a folder already

UNUSED_MODULES = ["numpy", "PIL", "ssl", "_ssl", "tkinter", "setuptools", "pkg_resources", "yaml", "Xlib"]
UNUSED_MODULES += ["unittest", "pydoc", "readline", "lzma", "bz2", "multiprocessing", "asyncio"]
UNUSED_MODULES += ["segno"]  # only a browser beams
UNUSED_MODULES += ["_hashlib", "_decimal"]  # hashlib and decimal have built-in stand-ins
UNUSED_FONTS = ("NotoSans", "FiraCode")  # pygame-gui's
SYSTEM_LIBRARIES = ("libstdc++", "libgcc_s")  # bundled ones break newer systems' graphics drivers


def licences():
    found = [(str(ROOT / "LICENSE"), "licences"), (str(ROOT / "build" / "THIRD-PARTY.txt"), "licences")]
    for package in ("pygame-ce", "pygame_gui", "python-i18n", "platformdirs", "typing_extensions"):
        # typing_extensions is needed, and so installed, only on older Pythons.
        for file in (file for each in metadata.distributions(name=package) for file in each.files):
            is_notice = any(word in str(file).lower() for word in ("licen", "lgpl", "copying"))
            if (is_notice or file.name == "METADATA") and file.suffix not in (".py", ".pyc"):
                found.append((str(file.locate()), f"licences/{package}"))
    homes = (sysconfig.get_path("stdlib"), sys.base_prefix)
    found += [(str(file), "licences/python") for home in homes for file in Path(home).glob("LICENSE*")]
    return found


found = Analysis([str(ROOT / "main.py")], datas=[(str(ROOT / "assets"), "assets"), *licences()], excludes=UNUSED_MODULES, hiddenimports=["pygame.mixer", "pygame.mixer_music"])
datas = [entry for entry in found.datas if not (Path(entry[0]).name.startswith(UNUSED_FONTS) or entry[0].endswith(".po"))]
binaries = [entry for entry in found.binaries if not Path(entry[0]).name.startswith(SYSTEM_LIBRARIES)]

if IS_LINUX:
    # Python's own libraries may carry debugging symbols. The wheels' are stripped already, and
    # stripping them again can break them.
    from PyInstaller.building.utils import process_collected_binary

    binaries = [
        (name, process_collected_binary(source, name, use_strip=True), kind)
        if kind != "SYMLINK" and "site-packages" not in source
        else (name, source, kind)
        for name, source, kind in binaries
    ]

parts = [PYZ(found.pure), found.scripts]
options = {"name": NAME, "console": False, "upx": False, "icon": None if IS_LINUX else ICON}
if IS_ONE_FILE:
    EXE(*parts, binaries, datas, **options)
else:
    folder = COLLECT(EXE(*parts, exclude_binaries=True, **options), binaries, datas, name=NAME, upx=False)
    if IS_MAC:
        version = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
        BUNDLE(
            folder,
            name=f"{NAME}.app",
            icon=ICON,
            version=version,
            bundle_identifier="games.newton-blackbox",
            info_plist={"CFBundleVersion": version, "NSHighResolutionCapable": True},
        )
