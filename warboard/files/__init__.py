"""Reading and writing scenarios, campaigns and libraries."""

from warboard.files.catalog import Bundled, bundled, new_battle, terrain_kinds
from warboard.files.disk import home, same_file, write_atomic
from warboard.files.problems import BadFile, Problem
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
