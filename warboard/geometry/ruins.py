"""A terrain after fire: a thin layer over the compiled one, so that a fire recompiles nothing."""

from functools import lru_cache

from warboard.geometry.cells import AROUND, Cell, Point
from warboard.geometry.ground import ROUGH, Plot
from warboard.geometry.templates import cells_sharing
from warboard.geometry.terrain import Sight, Step, Terrain


class BurntTerrain(Terrain):
    """Its ruins are rough ground with no cover, and a stockade is gone where it stood in one."""

    def __init__(self, unburnt: Terrain, ruins: frozenset[Cell]) -> None:
        vars(self).update(vars(unburnt))
        self._start_caches()
        self._ruins = ruins
        self._beside_ruins = ruins.union(cell + way for cell in ruins for way in AROUND)
        self.plot = self._plot
        self.along = unburnt.along | {
            cell: [id_ for id_ in unburnt.along[cell] if self.works[id_].line.kind != "stockade"]
            for cell in ruins & unburnt.along.keys()
        }

    def _plot(self, cell: Cell) -> Plot:
        plot = self.ground.plot(cell)
        if cell in self._ruins:
            return plot._replace(kind="ruins", cost=max(plot.cost, ROUGH), cover="none")
        return plot

    def steps(self, cell: Cell) -> dict[Cell, Step]:
        return super().steps(cell) if cell in self._beside_ruins else self.unburnt.steps(cell)

    def _step(self, cell: Cell, to: Cell) -> Step:
        step = super()._step(cell, to)
        if step.works and (cell in self._ruins or to in self._ruins):
            return step._replace(works=tuple(work for work in step.works if work.kind != "stockade"))
        return step

    def sight(self, a: Cell, b: Cell) -> Sight:
        return self._less_burnt(self.unburnt.sight(a, b))

    def trace(self, a: Point, b: Point) -> Sight:
        return self._less_burnt(self.unburnt.trace(a, b))

    def _less_burnt(self, sight: Sight) -> Sight:
        if not sight.hits:
            return sight
        standing = (
            hit
            for hit in sight.hits
            if hit.kind != "stockade" or self._ruins.isdisjoint(cells_sharing(hit.point))
        )
        return sight._replace(hits=tuple(standing))


burnt_terrain = lru_cache(maxsize=8)(BurntTerrain)
