# Written by `make generate`. Do not edit.
# fmt: off
"""Rewrite patterns that are written in Python, and their drivers."""


import enum
from collections.abc import Callable, Iterable
from typing import Any, Self, final

from .ir import (
    Context,
    InsertionPoint,
    Module,
    Value,
    _OperationBase,
)

@final
class FrozenRewritePatternSet:
    """Patterns, each for the operations of one name."""
    def __new__(cls, context: Context | None = None) -> Self: ...
    def add(self, /, root: Any, fn: Callable[[Any, PatternRewriter], object], benefit: int = 1) -> None:
        """Adds `fn(op, rewriter)` for the operations of the class or name `root`. It returns True if it does not match."""
    def freeze(self, /) -> FrozenRewritePatternSet:
        """A copy that later additions do not reach."""
@final
class GreedyRewriteConfig:
    """The choices of the greedy driver. A limit of -1 is none."""
    def __new__(cls, ) -> Self: ...
    enable_constant_cse: bool
    enable_folding: bool
    max_iterations: int
    max_num_rewrites: int
    region_simplification_level: GreedySimplifyRegionLevel
    strictness: GreedyRewriteStrictness
    use_top_down_traversal: bool
class GreedyRewriteStrictness(enum.Enum):
    ANY_OP = 0
    EXISTING_AND_NEW_OPS = 1
    EXISTING_OPS = 2
class GreedySimplifyRegionLevel(enum.Enum):
    DISABLED = 0
    NORMAL = 1
    AGGRESSIVE = 2
@final
class PatternRewriter:
    """What a pattern edits the IR with. Edits that bypass it are noticed all the same."""
    def erase_op(self, /, op: _OperationBase) -> None:
        """Erases an operation that nothing uses."""
    @property
    def ip(self) -> InsertionPoint:
        """The place just before the matched operation."""
    def replace_op(self, /, op: _OperationBase, new_op: _OperationBase | None = None, *, values: Iterable[Value] | None = None) -> None:
        """Replaces the results of `op` with those of another operation, or with a list of values, and erases it."""
@final
class RewritePatternSet:
    """Patterns, each for the operations of one name."""
    def __new__(cls, context: Context | None = None) -> Self: ...
    def add(self, /, root: Any, fn: Callable[[Any, PatternRewriter], object], benefit: int = 1) -> None:
        """Adds `fn(op, rewriter)` for the operations of the class or name `root`. It returns True if it does not match."""
    def freeze(self, /) -> FrozenRewritePatternSet:
        """A copy that later additions do not reach."""
def apply_patterns_and_fold_greedily(op: _OperationBase | Module, set: FrozenRewritePatternSet, config: GreedyRewriteConfig | None = None) -> None:
    """Folds and applies patterns inside a module or operation until nothing changes."""
def walk_and_apply_patterns(op: _OperationBase | Module, set: FrozenRewritePatternSet) -> None:
    """Tries the patterns once on each operation inside `op`."""
