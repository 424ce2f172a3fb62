"""How names are matched."""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=1024)
def slug(name: str) -> str:
    """A name as an id, whatever its letter case and spacing: “Wall of Fire” is `wall-of-fire`."""
    return re.sub(r"[\W_]+", "-", unicodedata.normalize("NFKC", name).casefold()).strip("-") or name.strip()


def unaccented(text: str) -> str:
    return "".join(
        letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter)
    )


def unnumbered(name: str) -> str:
    """“Orcs”, for “Orcs 2”."""
    return re.sub(r"\s+\d+$", "", name)


def natural(name: str) -> list[tuple[int, str]]:
    """A sort key that puts Orcs 2 before Orcs 10."""
    return [
        (len(part), part) if part.isdecimal() else (0, part) for part in re.split(r"(\d+)", name.casefold())
    ]
