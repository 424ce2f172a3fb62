"""Opening the board, and saying plainly what Qt lacks when it cannot."""

import ctypes
import gc
import os
import platform
import sys
from importlib import import_module
from pathlib import Path

import click

from warboard.cli.common import BadInput

# A library, then the package that has it on Debian, Fedora and Arch.
_FOR_DRAWING = (
    ("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"),
    ("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    ("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus"),
    ("libfontconfig.so.1", "libfontconfig1", "fontconfig", "fontconfig"),
    ("libglib-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    ("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon", "libxkbcommon"),
)
_FOR_A_WINDOW = (
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    ("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    ("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    ("libxcb-image.so.0", "libxcb-image0", "xcb-util-image", "xcb-util-image"),
    ("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    ("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    ("libxcb-shape.so.0", "libxcb-shape0", "libxcb", "libxcb"),
)
_INSTALLERS = {"debian": "sudo apt install", "fedora": "sudo dnf install", "arch": "sudo pacman -S"}


@click.command()
@click.argument("file")
def command(file: str) -> None:
    from warboard import files

    open_board(str(files.locate(file)))


def open_board(path: str | None) -> None:
    require_qt(window=True)
    gc.disable()  # until the window has loaded: nearly all that starting makes is kept
    from warboard.ui.app import run

    sys.exit(run(path))


def require_qt(*, window: bool = False) -> None:
    """Raise BadInput, with the cure, if Qt cannot draw or cannot open a window. Qt itself would abort."""
    linux = sys.platform == "linux"
    asked = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    needs_x = window and linux and asked == "xcb"
    try:
        import_module("PySide6.QtWidgets")
        if needs_x:
            _check_display()
            plugin = Path(*import_module("PySide6").__path__, "Qt/plugins/platforms/libqxcb.so")
            if plugin.exists():
                ctypes.CDLL(str(plugin))
    except (ImportError, OSError) as error:
        wanted = _FOR_DRAWING + (_FOR_A_WINDOW if needs_x else ()) if linux else ()
        missing = [row for row in wanted if not _loads(row[0])]
        raise BadInput(_cure(missing) if missing else f"Qt could not be loaded: {error}") from None


def _check_display() -> None:
    display = os.environ.get("DISPLAY")
    if display and _answers():
        return
    cause = (
        f"The display “{display}” cannot be reached"
        if display
        else "There is no display (DISPLAY is not set)"
    )
    raise BadInput(
        f"{cause}, so the board cannot open. Run it from a desktop.\n"
        "The other commands need no display: see `warboard --help`."
    )


def _answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server with no other client resets when its last one goes.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _cure(missing: list[tuple[str, str, str, str]]) -> str:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        release = {}
    families = f"{release.get('ID')} {release.get('ID_LIKE')}".split()
    family = next((name for name in _INSTALLERS if name in families), "debian")
    column = list(_INSTALLERS).index(family) + 1
    packages = " ".join(dict.fromkeys(row[column] for row in missing))
    return (
        f"Qt needs system libraries that are not installed: {', '.join(row[0] for row in missing)}.\n"
        f"Install them with:\n\n    {_INSTALLERS[family]} {packages}\n"
    )
