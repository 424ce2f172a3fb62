"""A view of a battle, kept true at the cost of only what each entry touched."""

from collections import defaultdict
from collections.abc import Iterable

from warboard.geometry.cells import Cell, around
from warboard.model import Battle, Event, Unit
from warboard.model.units import FALLEN
from warboard.rules import status
from warboard.timeline import Entry
from warboard.views import land
from warboard.views.audience import GM, Audience, Knowledge
from warboard.views.emblems import glyph_for
from warboard.views.fires import blazes
from warboard.views.siege import siege_marks
from warboard.views.sketches import sketches
from warboard.views.token_names import token_names
from warboard.views.values import FallenView, SideView, Token, TokenFace, TokenName, View

_LAND = frozenset(("map", "kinds", "zones", "works", "sections", "scenery", "labels", "fog", "fires"))
_SKY = frozenset(("light", "weather", "wind"))
_EVERY_TOKEN = frozenset(("dials", "map", "kinds", "zones", "works", "fog", "sides", "effects", "fires"))
_HEADER_ON_TOKENS = frozenset(("turn", "acting", "over", "play_on", "players_see_steps"))
_OFF_THE_GRID = ("reserve", "down", "duelling")  # fates that have a token, but hold no cell
_REVEALING = frozenset(("hidden", "sneaking", "fate", "side"))
_NAMING = frozenset(("", "name", "hidden", "sneaking", "fate", "side"))
_STRENGTH = frozenset(
    ("", "lost", "steps", "fate", "hidden", "sneaking", "side", "tags", "size", "cr", "level", "kind")
)


class Watcher:
    def __init__(
        self, battle: Battle, audience: Audience = GM, plan: str = "", readiness: bool = True
    ) -> None:
        """With `plan`, that phase's marks are drawn instead of those that are shown.

        Without `readiness`, tokens do not say who can still act.
        """
        self._readiness = readiness
        self.battle, self.audience, self._plan = battle, audience, plan
        self.knows = Knowledge(battle, audience)
        self.view = View(land.land(self.knows))
        self.replaced: dict[str, Token] = {}  # the tokens that the last update changed or took away
        self._states: dict[str, set[str]] = {}
        self._off_grid: dict[str, Unit] = {}
        self._names: dict[str, TokenName] = {}
        self._fetch_backdrop()
        self._shorten_names()
        self._all_tokens()
        self._heading(strengths=True)

    def update(self, entries: Iterable[Entry[Event]]) -> set[Cell]:
        """Catch up with entries that were applied or reversed. Returns the cells whose tokens changed."""
        battle, view = self.battle, self.view
        self.knows = Knowledge(battle, self.audience)
        self.replaced = {}
        touched: dict[str, set[str]] = defaultdict(set)
        everything = strengths = sky = names = False
        for entry in entries:
            for table, id_, field, _, _ in entry.changes:
                touched[table].add(id_)
                if table == "units":
                    strengths = (
                        strengths or field in _STRENGTH or (field == "cell" and self._is_destroyed(id_))
                    )
                    names = names or field in _NAMING
                    everything = everything or (field in _REVEALING and self._has_effect(id_))
                elif table in _EVERY_TOKEN or (table == "header" and field in _HEADER_ON_TOKENS):
                    everything = True
                elif table == "header" and field in _SKY:
                    sky = True
        if sky or not _LAND.isdisjoint(touched):
            view.land = land.land(self.knows)
            self._fetch_backdrop()
        if names or everything or self.knows.foggy:
            everything = self._shorten_names() or everything
        changed = self._all_tokens() if everything else self._some_tokens(touched)
        self._heading(strengths or everything or self.knows.foggy)
        return changed

    def _shorten_names(self) -> bool:
        """Among the known units alone. Says whether any that was there before has changed."""
        known = frozenset(u.name or u.id for u in self.battle.units.values() if self.knows.unit(u))
        old, self._names = self._names, token_names(known)
        return old is not self._names and any(old.get(name, new) != new for name, new in self._names.items())

    def _has_effect(self, id_: str) -> bool:
        return any(effect.caster == id_ or id_ in effect.units for effect in self.battle.effects.values())

    def _is_destroyed(self, id_: str) -> bool:
        return id_ in self.battle.units and self.battle.units[id_].fate == "destroyed"

    def _fetch(self, picture: str) -> str:
        if picture not in self.battle.pictures:
            return ""
        self.view.pictures[picture] = self.battle.pictures[picture]
        return picture

    def _fetch_backdrop(self) -> None:
        self._fetch(self.battle.map.picture)

    def _all_tokens(self) -> set[Cell]:
        self._states = defaultdict(set)
        for effect in filter(self.knows.effect, self.battle.effects.values()):
            self._states[effect.caster].add("casting")
            harms = effect.effect == "slow" or "stunned" in effect.grants
            good = not harms and effect.offense + effect.defense + effect.quality >= 0
            for id_ in effect.units:
                self._states[id_].add("helped" if good else "hindered")
        self._off_grid = {u.id: u for u in self.battle.units.values() if u.fate in _OFF_THE_GRID}
        return self._redo({*self.view.at, *self.battle.at, *(u.cell for u in self._off_grid.values())})

    def _some_tokens(self, touched: dict[str, set[str]]) -> set[Cell]:
        battle = self.battle
        cells: set[Cell] = set()
        for id_ in touched.get("units", ()):
            unit, token = battle.units.get(id_), self.view.tokens.get(id_)
            places = [thing.cell for thing in (unit, token) if thing]
            cells.update(places)
            if (unit and unit.is_huge) or (token and token.face.bulk):
                cells.update(near for cell in places for near in around(cell) if near in self.view.at)
            if unit and unit.fate in _OFF_THE_GRID:
                self._off_grid[id_] = unit
            else:
                self._off_grid.pop(id_, None)
        if "sections" in touched:
            cells.update(battle.terrain.along)
        return self._redo(cells)

    def _redo(self, cells: set[Cell]) -> set[Cell]:
        view = self.view
        waiting: dict[Cell, list[Unit]] = defaultdict(list)
        for unit in sorted(self._off_grid.values(), key=lambda u: u.order):
            waiting[unit.cell].append(unit)
        fresh = {}
        for cell in cells:
            tokens = self._party(self.battle.at.get(cell, ()))
            if cell in waiting:
                # Those down or in a duel stand aside for whoever holds the cell.
                lying = self._party(unit for unit in waiting[cell] if unit.fate != "reserve")
                tokens = self._party(unit for unit in waiting[cell] if unit.fate == "reserve") + tokens
                tokens += tuple(
                    token._replace(slot=slot, company=0)
                    for slot, token in enumerate(lying, 1 if tokens or len(lying) > 1 else 0)
                )
            if tokens != view.at.get(cell, ()):
                fresh[cell] = tokens
        for cell in fresh:
            for token in view.at.pop(cell, ()):
                self.replaced[token.id] = view.tokens.pop(token.id)
        for cell, tokens in fresh.items():
            if tokens:
                view.at[cell] = tokens
                view.tokens.update((token.id, token) for token in tokens)
        return set(fresh)

    def _party(self, units: Iterable[Unit]) -> tuple[Token, ...]:
        known = [unit for unit in units if self.knows.unit(unit)]
        if len(known) > 1:
            ids = {unit.id for unit in known}
            known.sort(key=lambda unit: unit.joined in ids)
        return tuple(
            Token(
                unit.id, unit.side, unit.cell, name, self._face(unit), slot, len(known) - 1, self._names[name]
            )
            for slot, unit in enumerate(known)
            for name in (unit.name or unit.id,)
        )

    def _face(self, unit: Unit) -> TokenFace:
        battle = self.battle
        side, header = battle.sides[unit.side], battle.header
        fighting = unit.fate == "fighting"
        acting = self._readiness and fighting and header.acting == unit.side and not header.over
        ready = acting and status.can_act(battle, unit)
        counted = self.knows.steps(unit.side)
        steps = status.full_steps(battle, unit) if counted else 0
        states = sorted(self._states.get(unit.id, ()))
        if unit.hidden or unit.fall_back or unit.airborne or unit.shaken or unit.wavering or not fighting:
            flags = {
                "unseen" if unit.sneaking and side.players else "hidden": unit.hidden,
                unit.fate: not fighting,
                "falling-back": unit.fall_back,
                "wavering": unit.shaken or unit.wavering,
                "airborne": unit.airborne and fighting,
            }
            states[:0] = [name for name, on in flags.items() if on]
        return TokenFace(
            side.colour,
            side.shape,
            "beast" if battle.effects and status.is_granted(battle, unit, "beast") else glyph_for(unit),
            unit.picture and self._fetch(unit.picture),
            steps,
            max(0, steps - unit.lost),
            "pc" if "pc" in unit.tags else "hero" if "hero" in unit.tags else "",
            status.cover_bonus(battle, unit) if fighting else 0,
            ready,
            acting and not ready and not unit.is_civilian,
            tuple(states),
            self._bulk(unit),
            civilian=unit.is_civilian,
        )

    def _bulk(self, unit: Unit) -> str:
        """A reserve keeps out of the way of play, and huge creatures side by side keep to their cells."""
        if unit.fate == "reserve":
            return "small" if self.battle.header.turn else "large" * unit.is_large
        if _spreads(unit):
            beside = (other for cell in around(unit.cell) for other in self.battle.at.get(cell, ()))
            if not any(_spreads(other) and self.knows.unit(other) for other in beside):
                return "huge"
        return "large" if unit.is_huge or unit.size == "large" else ""

    def _heading(self, strengths: bool) -> None:
        battle, view, knows = self.battle, self.view, self.knows
        header = battle.header
        view.title, view.turn, view.status = header.name, header.turn, _status(battle)
        view.acting = "" if header.over else header.acting
        view.sketches = sketches(knows, self._plan)
        view.goals, view.auras = land.goals(knows), land.auras(knows)
        view.blazes, view.siege = blazes(knows), siege_marks(knows)
        if strengths:
            view.sides, view.fallen = banners(knows), _fallen(knows)


def _fallen(knows: Knowledge) -> tuple[FallenView, ...]:
    """One to a cell, and a hero's before any other."""
    units, sides = knows.battle.units.values(), knows.battle.sides
    dead = sorted((u for u in units if u.fate == "destroyed" and knows.unit(u)), key=lambda u: u.is_hero)
    return tuple(sorted({u.cell: FallenView(u.cell, sides[u.side].colour, u.is_hero) for u in dead}.values()))


def banners(knows: Knowledge) -> tuple[SideView, ...]:
    """Each side's strength, counting only the units that are known."""
    battle = knows.battle
    left, total = dict.fromkeys(battle.sides, 0), dict.fromkeys(battle.sides, 0)
    for unit in battle.units.values():
        if status.counts_in_strength(unit) and knows.unit(unit):
            steps = status.full_steps(battle, unit)
            total[unit.side] += steps
            if unit.fate not in FALLEN:
                left[unit.side] += steps - unit.lost
    return tuple(
        SideView(
            s.id, s.name, s.colour, s.shape, *((left[s.id], total[s.id]) if knows.steps(s.id) else (0, 0))
        )
        for s in battle.sides.values()
    )


def _spreads(unit: Unit) -> bool:
    """Only a creature spreads past its cell: engines stand side by side, and would hide each other."""
    return unit.is_huge and unit.kind != "engine"


def _status(battle: Battle) -> str:
    header = battle.header
    if not header.turn:
        return "Set-up"
    turn = f"Turn {header.turn}" + (f" of {header.turn_limit}" if header.turn_limit else "")
    if header.over:
        names = [battle.sides[side].name for side in header.winners if side in battle.sides]
        return f"{turn} · Victory for {' and '.join(names)}" if names else f"{turn} · A draw"
    acting = battle.sides.get(header.acting)
    return f"{turn} · {acting.name} to act" if acting else turn


def look(battle: Battle, audience: Audience = GM, plan: str = "") -> View:
    """The battle as an audience sees it now."""
    return Watcher(battle, audience, plan).view
