"""A whole battle as an audience knows it, for the exports that hold data rather than a picture."""

from typing import Any

from warboard.geometry.cells import centre
from warboard.model import Battle, Unit
from warboard.rules.script.references import units_named
from warboard.timeline import Thing
from warboard.views.audience import Audience, Knowledge
from warboard.views.emblems import glyph_for

# What anyone can see of a unit. A field that is added later stays secret until it is listed.
_PLAIN = (
    *("id", "name", "kind", "size", "count", "glyph", "picture"),
    *(
        "side",
        "cell",
        "fate",
        "airborne",
        "acted",
        "fall_back",
        "steady",
        "saves_passed",
        "saves_failed",
        "shaken",
        "wavering",
        "ablaze",
    ),
)
_STEPS = ("steps", "lost", "lost_now")
_RATINGS = (
    *(
        "cr",
        "level",
        "mo",
        "ro",
        "pd",
        "mgo",
        "mgd",
        "move",
        "fly",
        "climb",
        "swim",
        "range",
        "quality",
        "hp",
        "ac",
        "attacks",
        "hp_left",
    ),
    *("tags", "resistant", "immune", "vulnerable", "damage", "smite", "spells", "uses", "cast", "breathed"),
    *("classes", "exploits", "used", "used_now"),
    *("origin", "spent", "bonus", "halted", "started_engaged", "moved_last"),
)
_MINE = ("digs", "dug", "dig_cell", "dig_heard")
_SECRETS = ("hidden", "arrives")
_HEADER = (
    *("id", "name", "turn", "initiative", "acting", "turn_limit", "holder", "over", "winners", "play_on"),
    *(
        "players_see_ratings",
        "players_see_steps",
        "briefing",
        "light",
        "weather",
        "wind",
        "margin",
        "on_wall",
    ),
)
_OUTWARD_TAGS = ("hero", "pc", "mounted", "civilian")


def known_battle(battle: Battle, audience: Audience) -> Battle:
    """The GM's is the battle itself. Any other is built anew, with no seed and none of the GM's notes."""
    if audience.gm:
        return battle
    knows, known = Knowledge(battle, audience), Battle()

    def add(thing: Thing, **values: Any) -> None:
        # A gap in the order, or in the numbering of ids, would show that something was left out.
        known.insert(thing.copy(order=0, **values))

    def renumbered(thing: Thing) -> str:
        return known.free_id(thing.TABLE, thing.TABLE.removesuffix("s"))

    add(type(battle.header)(**{name: getattr(battle.header, name) for name in _HEADER}))
    for thing in (battle.dials, battle.map, *battle.kinds.values(), *battle.sides.values()):
        add(thing)
    for zone in battle.zones.values():
        if knows.shape(zone.points, zone.width):
            add(zone)
    for work in battle.works.values():
        if knows.shape(work.points, 1):
            for thing in (work, *battle.sections_of(work.id)):
                add(thing)
    for thing in (*battle.scenery.values(), *battle.fog.values()):
        add(thing)
    for fire in battle.fires.values():
        if knows.point(centre(fire.cell)):
            add(fire)
    for label in filter(knows.label, battle.labels.values()):
        add(label, id=renumbered(label))
    for unit in filter(knows.unit, battle.units.values()):
        add(_outward(knows, unit))
    for id_ in dict.fromkeys(spell for unit in known.units.values() for spell in unit.spells):
        add(battle.spells[id_])
    for id_ in dict.fromkeys(id_ for unit in known.units.values() for id_ in unit.exploits):
        if id_ in battle.exploits:
            add(battle.exploits[id_])
    for effect in filter(knows.effect, battle.effects.values()):
        caster = effect.caster if effect.caster in known.units else ""
        rated = not effect.caster or (caster and knows.ratings(known.units[caster].side))
        units = tuple(id_ for id_ in effect.units if id_ in known.units)
        add(effect, id=renumbered(effect), caster=caster, units=units, mgo=effect.mgo if rated else 0)
    phases: dict[str, str] = {}
    for plan in filter(knows.plan, battle.plans.values()):
        id_ = renumbered(plan)
        add(plan, id=id_, after=phases.get(plan.after, ""), when=(), begun=0, adopted=False)
        phases[plan.id] = id_
        for mark in battle.marks.values():
            if mark.plan == plan.id and knows.mark(mark):
                units = tuple(unit.id for unit in units_named(battle, mark.units) if unit.id in known.units)
                add(mark, id=renumbered(mark), plan=id_, units=units)
    for objective in filter(knows.objective, battle.objectives.values()):
        if not objective.target or objective.target in known.units | known.sections:
            if objective.area in battle.areas and objective.area not in known.areas:
                add(battle.areas[objective.area])
            units = tuple(id_ for id_ in objective.units if id_ in known.units or id_ in known.sections)
            add(objective, id=renumbered(objective), units=units)
    shown = {battle.map.picture, *(unit.picture for unit in known.units.values())}
    known.pictures = {key: data for key, data in battle.pictures.items() if key in shown}
    return known


def _outward(knows: Knowledge, unit: Unit) -> Unit:
    names = [*_PLAIN]
    for allowed, more in ((knows.steps, _STEPS), (knows.ratings, _RATINGS), (knows.secrets, _SECRETS)):
        names += more if allowed(unit.side) else ()
    values: dict[str, Any] = {"tags": tuple(tag for tag in unit.tags if tag in _OUTWARD_TAGS)}
    values |= {name: getattr(unit, name) for name in names}
    if unit.digs and (unit.dig_heard or knows.orders(unit.side)):
        values |= {name: getattr(unit, name) for name in _MINE}
    if unit.sneaking:  # then it is the audience's own
        values |= {"hidden": True, "sneaking": True}
    values |= {
        name: id_
        for name in ("carried_by", "opponent", "player")
        if knows.unit_id(id_ := getattr(unit, name))
    }
    # Without its ratings, the glyph that they would have suggested is named instead.
    values["glyph"] = glyph_for(unit)
    return Unit(**values, joined=unit.joined if knows.unit_id(unit.joined) else "")
