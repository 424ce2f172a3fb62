"""PyInstaller's recipe for `python run.py bundle`. It takes whatever the source folders hold."""

import os
import sys
import tomllib
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, copy_metadata

ROOT = Path(CONF["specpath"])
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
GTK = ("libqgtk3", "libgtk-3", "libgdk", "libcairo", "libpango", "libatk", "libatspi", "libepoxy")


def modules() -> list[str]:
    """Commands and features are imported by name, which PyInstaller cannot follow."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "warboard").rglob("*.py"))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__"]


def data_files() -> list[tuple[str, str]]:
    """Each file that is not a module, with the folder that an installed warboard has it in."""
    return [
        (str(path), str(Path(*package.split("."), path.parent.relative_to(ROOT / folder))))
        for package, folder in PROJECT["tool"]["setuptools"]["package-dir"].items()
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and path.suffix != ".pyc" and (package, path.suffix) != ("warboard", ".py")
    ]


def draw_icon() -> str:
    """A PNG, which PyInstaller converts to each system's own format."""
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(512, 512, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "assets" / "icon.svg")).render(painter)
    path = str(Path(CONF["workpath"], "warboard.png"))
    if not image.save(path):
        sys.exit(f"{path} could not be written.")
    return path


def program(name: str, *, console: bool) -> EXE:
    has_icon = sys.platform in ("win32", "darwin")
    return EXE(
        archive,
        found.scripts,
        name=name,
        console=console,
        icon=icon if has_icon else None,
        exclude_binaries=True,
    )


icon = draw_icon()
found = Analysis(
    [str(ROOT / "warboard" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*modules(), "qtawesome"],
    # The metadata holds the versions for the error log, and the libraries' licences.
    datas=[*data_files(), *collect_data_files("qtawesome"), *copy_metadata("warboard", recursive=True)],
    # Of qtawesome only the fonts are read. The rest are in .venv once the tests have been run.
    excludes=[
        "qtpy",
        "tkinter",
        "setuptools",
        "pytest",
        "hypothesis",
        "mypy",
        "pygments",
        "rich",
    ],
)
# A copy of GTK clashes with the user's own themes and modules, so Qt draws its own file dialogs.
found.binaries = [entry for entry in found.binaries if not Path(entry[0]).name.startswith(GTK)]
archive = PYZ(found.pure)
programs = [program("warboard", console=sys.platform == "linux")]
if os.name == "nt":
    programs.append(program("warboard-cli", console=True))  # a Windows program with no console cannot print
folder = COLLECT(*programs, found.binaries, found.datas, name="warboard")

if sys.platform == "darwin":
    BUNDLE(folder, name="warboard.app", icon=icon, version=PROJECT["project"]["version"])
elif sys.platform == "linux":
    # A Linux program holds no icon, so it lies beside it for a launcher to use.
    Path(folder.name, "warboard.png").write_bytes(Path(icon).read_bytes())
