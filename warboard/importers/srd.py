"""Makes the bundled SRD library: `python -m warboard.importers.srd SRD.txt assets`.

The Avatar of Death is left out, since it has no CR and no Hit Dice.
"""

import sys
from pathlib import Path

from warboard.files import write_atomic
from warboard.files.library_file import Collection, read_library
from warboard.files.profiles import write_named
from warboard.files.reader import Reader
from warboard.files.writer import to_yaml
from warboard.importers.creatures.creature import Creature, Skipped, Unreadable
from warboard.importers.creatures.rating import rate
from warboard.importers.creatures.sources import open_file
from warboard.library.armies import TypeFinder
from warboard.library.ratings import BENCHMARKS
from warboard.model import Spell, UnitType, slug

HEAD = """\
# Written by `python -m warboard.importers.srd`: figures only.
# This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast
# LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed
# under the Creative Commons Attribution 4.0 International License available at
# https://creativecommons.org/licenses/by/4.0/legalcode.
"""


def build(text: Path, assets: Path) -> list[Skipped]:
    """Writes units/srd.yaml and spells/srd-breaths.yaml, and returns what was left out."""
    written = assets / "spells" / "srd-breaths.yaml"
    known = Collection()
    for path in sorted(written.parent.glob("*.yaml")):
        if path != written:
            read_library(Reader(path.read_bytes(), str(path)), known)
    printed = {benchmark.name for benchmark in BENCHMARKS}
    types: dict[str, UnitType] = {}
    spells: dict[str, Spell] = {}
    skipped = []
    for found in open_file(text).found:
        try:
            if not isinstance(found, Creature):
                raise Unreadable(found.reason)
            found.name += " (SRD)" if found.name in printed else ""
            entry = rate(found, TypeFinder({}), known.spells)
        except Unreadable as error:
            skipped.append(Skipped(found.name, str(error), found.where))
        else:
            types[slug(found.name)] = entry.type
            spells |= {spell.id: spell for spell in entry.spells}
    units = [write_named(types[id_]) for id_ in sorted(types)]
    write_atomic(assets / "units" / "srd.yaml", HEAD + to_yaml({"units": units}))
    write_atomic(written, HEAD + to_yaml({"spells": [write_named(spells[id_]) for id_ in sorted(spells)]}))
    return skipped


if __name__ == "__main__":
    for one in build(Path(sys.argv[1]), Path(sys.argv[2])):
        print(f"Left out {one.name} ({one.where}): {one.reason}.")
