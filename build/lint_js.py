"""ESLint and tsc, over the site's ES modules. Its other scripts share their globals, and get no such pass."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / "build" / "js"
_TSC = "--allowJs --checkJs --noEmit --strict --skipLibCheck --target es2022 --module es2022 --lib es2022,dom"


def main() -> int:
    if not (npm := shutil.which("npm")):
        sys.exit("Checking the site's JavaScript needs Node.js and npm. On Debian or Ubuntu, install the package npm.")
    scripts = sorted(ROOT.glob("web/*.js"))
    modules = [str(path) for path in scripts if "\nexport " in path.read_text(encoding="utf-8")]
    commands = [
        [npm, "install", "--prefix", str(TOOLS), "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"],
        ["node", str(TOOLS / "node_modules/eslint/bin/eslint.js"), "-c", str(TOOLS / "eslint.config.js"), *modules],
        ["node", str(TOOLS / "node_modules/typescript/bin/tsc"), *_TSC.split(), *modules],
    ]
    return next(filter(None, (subprocess.call(command, cwd=ROOT) for command in commands)), 0)


if __name__ == "__main__":
    sys.exit(main())
