"""Decorators that fill an operation's regions by running Python functions."""

from __future__ import annotations

import functools
from collections.abc import Callable
from types import FunctionType

from .. import ir
from ..dialects._ods_common import get_op_result_or_op_results
from ..dialects._reexports import reexport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def op_region_builder(op: Any, op_region: Any, terminator: Any = None) -> Callable[[Any], Any]:
    """A decorator that runs a function in the block of `op_region`, and gives the results of `op`.

    A missing block is made, with the types that annotate the parameters. `terminator` gets what the function returns,
    and runs in the last block.
    """

    def fill(body: Any) -> Any:
        if not op_region.blocks:
            import inspect

            types = [parameter.annotation for parameter in inspect.signature(body).parameters.values()]
            if not all(isinstance(ty, ir.Type) for ty in types):
                raise ValueError(f"each parameter of {body.__name__} must be annotated with a Type")
            op_region.blocks.append(*types)
        block = op_region.blocks[0]
        with ir.InsertionPoint(block):
            returned = body(*block.arguments)
        if terminator is not None:
            values = [] if returned is None else list(returned) if isinstance(returned, (tuple, list)) else [returned]
            with ir.InsertionPoint(op_region.blocks[-1]):
                terminator(values)
        return get_op_result_or_op_results(op)

    return fill


def region_op(op_constructor: Any, terminator: Any = None) -> Any:
    """Turns the constructor of an op into a decorator that fills its first region. It may be used without arguments."""

    @functools.wraps(op_constructor, updated=())
    def decorator(*args: Any, **kwargs: Any) -> Any:
        if len(args) == 1 and not kwargs and isinstance(args[0], FunctionType):
            return decorator()(args[0])
        op = op_constructor(*args, **kwargs)
        return op_region_builder(op, op.regions[0], terminator)

    return decorator


reexport(globals(), ["InsertionPoint", "Type"])
