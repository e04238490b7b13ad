"""Our swarm."""

from footwork.search.paper_swarm import PaperSwarm


class Swarm(PaperSwarm):
    """The paper's swarm, started around the guess."""

    def _begin(self, population: int | None) -> None:
        super()._begin(population)
        offsets = self._spread * self._random.standard_normal((len(self._bests), len(self._spread)))
        self._positions = self.space.from_unit_rows(self.space.to_unit(self._start) + offsets)
        self._bests = self._positions.copy()
        self._velocities *= 0
