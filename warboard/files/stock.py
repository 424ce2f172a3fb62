"""What a generated battle copies from."""

from warboard.campaign.deploy import Stock
from warboard.files.catalog import terrain_kinds
from warboard.files.library import Library, library


def stock() -> Stock:
    """From the GM's library, except for the engines: a GM's own “Ram” may be a sheep."""
    shelf = library()
    return Stock(terrain_kinds(), shelf.spells, shelf.pictures, Library(None).types, shelf.exploits)
