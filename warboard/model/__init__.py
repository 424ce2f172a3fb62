"""Units, the map and the battle: state only, no rules."""

from warboard.model.battle import Battle, Dials, Header, Objective, Side
from warboard.model.events import Event, Modifier
from warboard.model.exploits import Deed, Exploit
from warboard.model.fire import Fire
from warboard.model.map import Fog, Label, Map, Mark, Plan, Scenery, Section, TerrainKind, Work, Zone
from warboard.model.names import slug
from warboard.model.script import Area, Trigger
from warboard.model.spells import Effect, Spell
from warboard.model.units import AttackFigures, Profile, Unit, UnitType

__all__ = [
    "Area",
    "AttackFigures",
    "Battle",
    "Deed",
    "Dials",
    "Effect",
    "Event",
    "Exploit",
    "Fire",
    "Fog",
    "Header",
    "Label",
    "Map",
    "Mark",
    "Modifier",
    "Objective",
    "Plan",
    "Profile",
    "Scenery",
    "Section",
    "Side",
    "Spell",
    "TerrainKind",
    "Trigger",
    "Unit",
    "UnitType",
    "Work",
    "Zone",
    "slug",
]
