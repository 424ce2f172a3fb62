"""The parts of a view that are not units."""

from warboard.geometry.cells import Points, centre
from warboard.model import Battle, TerrainKind, Work
from warboard.rules.position.areas import outline_of
from warboard.views.audience import Knowledge
from warboard.views.fires import fires
from warboard.views.values import (
    Aura,
    Backdrop,
    Defence,
    HeightView,
    LabelView,
    Land,
    ObjectiveView,
    SectionView,
    ZoneView,
)

LOOKS = (
    *("open", "road", "bridge", "hill", "tower", "brush", "rough", "marsh", "ford", "woods", "town"),
    *("water", "cliff", "light-cover", "moderate-cover", "heavy-cover", "full-cover"),
)
GM_INK = "#3d3450"  # of plans that belong to no side


def look_of(kind: TerrainKind) -> str:
    """The built-in kind that a kind is drawn like: the one that it names, or the nearest in the rules."""
    if name := next((name for name in (kind.look, kind.id) if name in LOOKS), ""):
        return name
    if kind.needs:
        return {"swim": "water", "climb": "cliff", "impassable": "full-cover"}[kind.needs]
    if kind.bridges or kind.high:
        return "road" if kind.bridges else "hill"
    if kind.cover != "none":
        return f"{kind.cover}-cover"
    return "rough" if (kind.cost or 1) > 1 else "open"


def land(knows: Knowledge) -> Land:
    battle = knows.battle
    map_ = battle.map
    backdrop = Backdrop(map_.picture, map_.picture_at, map_.picture_scale) if map_.picture else None
    drawn = map_.show_zones or map_.picture not in battle.pictures
    scenery: dict[str, list[Points]] = {}
    for row in battle.scenery.values():
        scenery.setdefault(row.kind, []).extend(filter(None, row.shapes))
    return Land(
        map_.size,
        backdrop,
        tuple(
            ZoneView(kind.id, look_of(kind), kind.colour, zone.points, zone.width)
            for zone in (battle.zones.values() if drawn else ())
            if knows.shape(zone.points, zone.width)
            for kind in (battle.kinds[zone.kind],)
        ),
        tuple((kind, tuple(shapes)) for kind, shapes in scenery.items()),
        tuple(_defence(battle, work) for work in battle.works.values() if knows.shape(work.points, 1)),
        tuple(
            LabelView(label.text, label.at, label.size, label.angle, label.hidden)
            for label in battle.labels.values()
            if knows.label(label)
        ),
        knows.veils,
        not knows.gm,
        heights=tuple(
            HeightView(zone.height, zone.points, zone.width)
            for zone in battle.zones.values()
            if zone.height and knows.shape(zone.points, zone.width)
        ),
        fires=fires(knows),
        light=battle.header.light,
        weather=battle.header.weather,
        wind=battle.header.wind,
        grid=map_.show_grid or map_.picture not in battle.pictures,
    )


def _defence(battle: Battle, work: Work) -> Defence:
    sections = battle.sections_of(work.id)
    terrain = battle.terrain
    return Defence(
        work.kind,
        work.points,
        tuple(
            SectionView(
                *(s.id, s.name, terrain.section_points[s.id], terrain.middles[s.id]),
                *(s.gate, s.open, s.steps, max(0, s.steps - s.lost)),
            )
            for s in sections
        ),
    )


def _colour(battle: Battle, side: str) -> str:
    return battle.sides[side].colour if side in battle.sides else GM_INK


def goals(knows: Knowledge) -> tuple[ObjectiveView, ...]:
    battle = knows.battle
    found = []
    for objective in filter(knows.objective, battle.objectives.values()):
        points, text = outline_of(battle, objective), objective.name
        if objective.kind == "hold":
            text = text or "Hold"
            if objective.turns > 1:
                text += f" · {objective.held}/{objective.turns}"
        elif objective.kind in ("escape", "save", "burn"):
            text = battle.areas[objective.area].name if objective.area in battle.areas else text
        elif objective.target in battle.sections:
            points = (battle.terrain.middles[objective.target],)
        elif (unit := battle.units.get(objective.target)) and unit.fate == "fighting":
            points = (centre(unit.cell),)
        if points:
            found.append(ObjectiveView(objective.kind, text, _colour(battle, objective.side), points))
    return tuple(found)


def auras(knows: Knowledge) -> tuple[Aura, ...]:
    return tuple(
        Aura(effect.name, effect.effect, effect.damage, effect.points)
        for effect in knows.battle.effects.values()
        if effect.points and knows.effect(effect)
    )
