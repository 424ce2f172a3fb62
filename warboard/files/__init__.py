"""Reading and writing scenarios, campaigns and libraries."""

from typing import TYPE_CHECKING

from warboard.lazy import on_first_use

if TYPE_CHECKING:
    from warboard.files.catalog import new_battle, terrain_kinds
    from warboard.files.disk import home, same_file, write_atomic
    from warboard.files.problems import BadFile, Problem
    from warboard.files.ready import Bundled, bundled
    from warboard.files.store import Opened, dumps, load, locate, parse, read, read_text, save

__all__ = [
    "BadFile",
    "Bundled",
    "Opened",
    "Problem",
    "bundled",
    "dumps",
    "home",
    "load",
    "locate",
    "new_battle",
    "parse",
    "read",
    "read_text",
    "same_file",
    "save",
    "terrain_kinds",
    "write_atomic",
]
if not TYPE_CHECKING:
    __getattr__ = on_first_use(__name__, __all__, ("problems", "disk", "ready", "catalog", "store"))
