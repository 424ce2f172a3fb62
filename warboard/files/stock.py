"""What a generated battle copies from."""

from warboard.campaign.deploy import Stock
from warboard.files.catalog import terrain_kinds
from warboard.files.library import library


def stock() -> Stock:
    """The terrain table and the GM's library."""
    shelf = library()
    return Stock(terrain_kinds(), shelf.spells, shelf.pictures, shelf.types)
