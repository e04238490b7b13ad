"""Runs the Python source of compiled functions on unknown values, to record what they work out.

It knows as much of the language as the controller uses. An `if` on an unknown value takes both
ways, `for _ in range(n)` stays a loop, and every other loop is unrolled.
"""

import ast
import builtins
import inspect
import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain, pairwise
from typing import Any

import numpy as np

from footwork.formats.onnx import arrays, loops
from footwork.formats.onnx.arithmetic import FUNCTIONS, OPERATORS, multiply
from footwork.formats.onnx.arrays import Array, load, save
from footwork.formats.onnx.store import Action, Store, merge
from footwork.formats.onnx.values import Value, select
from footwork.motion import network

_STAND_INS = FUNCTIONS | {network.add_product: arrays.add_product}

# Jumps are truths among a call's local names, so that they may be unknown like any other. Each
# implies those before it.
_JUMPS = _SKIPS, _LEAVES, _RETURNS = "skips the turn", "leaves the loop", "returns"
_RESULT = "the result"


def call(store: Store, function: Any, *arguments: Any) -> Any:
    """Return what a function gives. A compiled one is traced."""
    if function in _STAND_INS:
        return _STAND_INS[function](*arguments)
    if function is np.empty:
        return Array.empty(store, *arguments)
    if hasattr(function, "py_func"):
        return _Call(store, function.py_func).run(arguments)
    return function(*arguments)


@cache
def _source(function: Callable[..., Any]) -> ast.FunctionDef:
    definition = ast.parse(inspect.getsource(function)).body[0]
    assert isinstance(definition, ast.FunctionDef)
    return definition


class _Call:
    """One call of a function. Its local names are in the store, under `(self, name)`."""

    def __init__(self, store: Store, function: Callable[..., Any]) -> None:
        self._store, self._source, self._globals = store, _source(function), function.__globals__
        self._locals = (*function.__code__.co_varnames, *_JUMPS, _RESULT)

    def run(self, arguments: Iterable[Any]) -> Any:
        store = self._store
        for parameter, argument in zip(self._source.args.args, arguments, strict=True):
            store[self, parameter.arg] = argument
        store[self, _RESULT] = math.nan
        self._set_jumps(_JUMPS, False)
        self._block(self._source.body)
        result = store[self, _RESULT]
        store.forget((self, name) for name in self._locals)
        return result

    def _block(self, statements: list[ast.stmt]) -> None:
        self._until_jump(partial(self._do, statement) for statement in statements)

    def _until_jump(self, steps: Iterator[Action]) -> None:
        """Take steps in turn. After a jump that may or may not happen, the rest is a branch."""
        for step in steps:
            skips = self._store[self, _SKIPS]
            if isinstance(skips, Value):
                rest = partial(self._carry_on, chain([step], steps))
                return self._store.branch(skips, lambda: None, rest)
            if skips:
                return
            step()

    def _carry_on(self, steps: Iterator[Action]) -> None:
        self._set_jumps(_JUMPS, False)
        self._until_jump(steps)

    def _set_jumps(self, jumps: Iterable[str], truth: Any) -> None:
        self._store.update({(self, jump): truth for jump in jumps})

    def _do(self, statement: ast.stmt) -> None:
        store, evaluate = self._store, self._evaluate
        match statement:
            case ast.Assign(targets, value):
                content = evaluate(value)
                for target in targets:
                    self._assign(target, content)
            case ast.AugAssign(target, op, value):
                self._assign(target, OPERATORS[type(op)](evaluate(target), evaluate(value)))
            case ast.If(test, yes, no):
                store.branch(evaluate(test), partial(self._block, yes), partial(self._block, no))
            case ast.Expr(value):
                evaluate(value)
            case ast.Return(ast.expr() as value):
                store[self, _RESULT] = evaluate(value)
                self._set_jumps(_JUMPS, True)
            case ast.Break():
                self._set_jumps([_SKIPS, _LEAVES], True)
            case ast.Continue():
                self._set_jumps([_SKIPS], True)
            case ast.For(target, items, body, []):
                self._for(target, evaluate(items), body)
            case ast.While(test, body, []):
                loops.unroll_while(store, partial(evaluate, test), partial(self._block, body))
            case _:
                raise NotImplementedError(f"cannot trace: {ast.unparse(statement)}")

    def _for(self, target: ast.expr, items: Any, body: list[ast.stmt]) -> None:
        store = self._store

        def turn(item: Any) -> None:
            self._assign(target, item)
            self._block(body)
            store[self, _SKIPS] = store[self, _LEAVES]

        def any_turn() -> None:
            store[self, _SKIPS] = store[self, _LEAVES]
            self._until_jump(iter([partial(turn, 0)]))

        if isinstance(target, ast.Name) and target.id == "_":
            loops.repeat(store, len(items), any_turn, (self, _LEAVES))
        else:
            self._until_jump(partial(turn, item) for item in items)
        self._set_jumps([_SKIPS, _LEAVES], store[self, _RETURNS])

    def _assign(self, target: ast.expr, content: Any) -> None:
        match target:
            case ast.Name(name):
                is_numpy = isinstance(content, np.number)
                self._store[self, name] = content.item() if is_numpy else content
            case ast.Subscript(array, index):
                save(self._evaluate(array), self._evaluate(index), content)
            case ast.Tuple(targets):
                for each, part in zip(targets, content, strict=True):
                    self._assign(each, part)
            case ast.Attribute(record, field):
                save(self._evaluate(record), field, content)
            case _:
                raise NotImplementedError(f"cannot trace: {ast.unparse(target)}")

    def _evaluate(self, node: ast.expr | None) -> Any:
        evaluate = self._evaluate
        match node:
            case ast.Name(name) if name in self._locals:
                return self._store[self, name]
            case ast.Name(name):
                return self._globals[name] if name in self._globals else getattr(builtins, name)
            case ast.Constant(constant):
                return constant
            case ast.Subscript(array, index):
                return load(evaluate(array), evaluate(index))
            case ast.BinOp(left, op, right):
                return OPERATORS[type(op)](evaluate(left), evaluate(right))
            case ast.Attribute(owner, name):
                found = evaluate(owner)
                is_record = isinstance(found, Array | np.void)
                return load(found, name) if is_record else getattr(found, name)
            case ast.Compare(left, ops, rights):
                truth: Any = 1
                for test, pair in zip(ops, pairwise(map(evaluate, [left, *rights])), strict=True):
                    truth = multiply(truth, OPERATORS[type(test)](*pair))
                return truth
            case ast.Call(function, arguments, []):
                return call(self._store, evaluate(function), *map(evaluate, arguments))
            case ast.Tuple(items):
                return tuple(chain.from_iterable(map(self._spread, items)))
            case ast.UnaryOp(sign, operand):
                return OPERATORS[type(sign)](evaluate(operand))
            case ast.IfExp(test, yes, no):
                if isinstance(truth := evaluate(test), Value):
                    return merge(truth, evaluate(yes), evaluate(no))
                return evaluate(yes if truth else no)
            case ast.BoolOp(joint, operands):
                return self._join(isinstance(joint, ast.Or), operands)
            case ast.Slice(lower, upper, step):
                return slice(evaluate(lower), evaluate(upper), evaluate(step))
            case None:
                return None
        raise NotImplementedError(f"cannot trace: {ast.unparse(node)}")

    def _spread(self, item: ast.expr) -> Iterable[Any]:
        if isinstance(item, ast.Starred):
            return self._evaluate(item.value)
        return [self._evaluate(item)]

    def _join(self, decisive: bool, operands: list[ast.expr]) -> Any:
        """Return the truth of `or`, which one true operand decides, or else of `and`."""
        first = self._evaluate(operands[0])
        if len(operands) == 1 or (not isinstance(first, Value) and bool(first) == decisive):
            return first
        rest = self._join(decisive, operands[1:])
        return select(first, 1, rest) if decisive else select(first, rest, 0)
