"""From many operations on single numbers to few on vectors.

A runtime spends as long on starting an operation as on a hundred numbers. So chains of sums and
products are fused, and all operations of one kind that are ready are done together, as a stage.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from itertools import chain

from footwork.formats.onnx.values import Scalar, Value, in_order, is_known

Terms = tuple[tuple[Scalar, ...], ...]  # a sum of products, each worked out from the left

SUM_OF_PRODUCTS = "SumOfProducts"
_MOST_NUMBERS = 48  # in one fused operation, which repeats any work that others share


class Plan:
    """The stages that lead from some given values to some results.

    Attributes:
        terms: Those of every sum and product.
        parts: Those that are needed of every operation that has several results.
    """

    def __init__(self, given: Collection[Value], results: Sequence[Scalar]) -> None:
        self._given, self._results = set(given), results
        self.terms: dict[Scalar, Terms] = {}
        self._depths: dict[Scalar, int] = {}
        for value in in_order(results, self._needs):
            if value.op in ("Add", "Mul") and value not in self._given:
                self.terms[value] = min(self._fusions(value), key=self._cost)
            self._depths[value] = 1 + self._depth(self._needs(value))
        self._values = [v for v in in_order(results, self._needs) if v not in self._given]
        self.parts: dict[Scalar, list[Value]] = defaultdict(list)
        for value in self._values:
            if value.op == "Part":
                self.parts[value.operands[0]].append(value)

    def constants(self) -> list[Scalar]:
        """Return the known numbers among the results and the stages' operands, each once."""
        used = chain(self._results, *map(self._needs, self._values))
        return list(filter(is_known, dict.fromkeys(used)))

    def stages(self) -> Iterator[tuple[str, list[Value]]]:
        """Yield the operation and the values of each stage, the most urgent kind first.

        Loops wait until nothing else is ready, so that those of both legs can run as one.
        """
        users: dict[Value, list[Value]] = {value: [] for value in self._values}
        waiting: dict[Value, int] = {}
        urgency: dict[Value, int] = {}  # the length of the longest way on to a result
        for value in self._values:
            needed = [v for v in dict.fromkeys(self._needs(value)) if v in users]
            waiting[value] = len(needed)
            for each in needed:
                users[each].append(value)
        for value in reversed(self._values):
            urgency[value] = 1 + max((urgency[user] for user in users[value]), default=0)
        ready: dict[tuple[str, Hashable], list[Value]] = defaultdict(list)
        freed = [value for value in self._values if not waiting[value]]
        while freed or ready:
            for value in freed:
                ready[self._kind(value)].append(value)
            kind = max(ready, key=lambda k: (k[0] != "Loop", max(urgency[v] for v in ready[k])))
            stage, freed = ready.pop(kind), []
            if kind[0] != "Part":
                yield kind[0], stage
            for user in chain.from_iterable(users[value] for value in stage):
                waiting[user] -= 1
                if not waiting[user]:
                    freed.append(user)

    def _kind(self, value: Value) -> tuple[str, Hashable]:
        if value.op == "Loop":
            return value.op, value.detail.most_turns
        if value.op == "MatMul":
            return value.op, value
        return SUM_OF_PRODUCTS if value in self.terms else value.op, None

    def _needs(self, value: Value) -> Iterable[Scalar]:
        if value in self._given:
            return ()
        return chain(*self.terms[value]) if value in self.terms else value.operands

    def _fusions(self, value: Value) -> Iterator[Terms]:
        """Yield the ways to write a sum or a product that round exactly as it does."""
        a, b = value.operands
        for first, second in ((a, b), (b, a)):
            if value.op == "Mul":
                yield ((*self._factors(first), second),)
            else:
                yield (*self.terms.get(first, [(first,)]), self._factors(second))
        yield ((a, b),) if value.op == "Mul" else ((a,), (b,))

    def _factors(self, scalar: Scalar) -> tuple[Scalar, ...]:
        terms = self.terms.get(scalar, ())
        return terms[0] if len(terms) == 1 else (scalar,)

    def _cost(self, terms: Terms) -> tuple[bool, int]:
        return sum(map(len, terms)) > _MOST_NUMBERS, self._depth(chain(*terms))

    def _depth(self, scalars: Iterable[Scalar]) -> int:
        return max((self._depths.get(scalar, 0) for scalar in scalars), default=0)
