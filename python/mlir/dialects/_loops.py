"""What the loops and conditionals of several dialects share."""

from __future__ import annotations

from .. import ir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


class CountingLoop(ir.OpView):
    """An op whose body takes a counter and then the carried values."""

    def _add_body(self, types: list[Any]) -> None:
        self.regions[0].blocks.append(*types, arg_locs=[self.location] * len(types))

    @property
    def body(self) -> Any:
        return self.regions[0].blocks[0]

    @property
    def induction_variable(self) -> Any:
        return self.body.arguments[0]

    @property
    def inner_iter_args(self) -> Any:
        return self.body.arguments[1:]


class Conditional(ir.OpView):
    """An op with a region for each outcome."""

    def _add_blocks(self, has_else: bool) -> None:
        for region in self.regions[: 2 if has_else else 1]:
            region.blocks.append()

    @property
    def then_block(self) -> Any:
        return self.regions[0].blocks[0]

    @property
    def else_block(self) -> Any:
        return next(iter(self.regions[1].blocks), None)


def iterate(loop: CountingLoop, *, has_results: bool = True) -> Iterator[Any]:
    """Yields once, inside the body of `loop`: its induction variable, and any loop-carried values and their results."""
    iter_args, results = tuple(loop.inner_iter_args), loop.results
    values = (iter_args[0], results[0]) if len(iter_args) == 1 else (iter_args, results)
    with ir.InsertionPoint(loop.body):
        yield (loop.induction_variable, *values[: 2 if has_results else 1]) if iter_args else loop.induction_variable
