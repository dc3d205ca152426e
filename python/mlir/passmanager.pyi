# Written by `make generate`. Do not edit.
# fmt: off
"""Pipelines of passes."""


import enum
from os import PathLike
from typing import Any, Self, final

from .ir import (
    Context,
    Module,
    _OperationBase,
)

@final
class ExternalPass:
    """What a pass that is written in Python gets besides its operation."""
    def signal_pass_failure(self, /) -> None:
        """Makes the pass fail when it returns."""
class PassDisplayMode(enum.Enum):
    LIST = 0
    PIPELINE = 1
@final
class PassManager:
    """A pipeline of passes."""
    def __new__(cls, anchor_op: str = 'any', context: Context | None = None) -> Self: ...
    def add(self, /, run: Any = None, name: str | None = None, argument: str = '', description: str = '', op_name: str = '', *, pipeline: str | None = None) -> None:
        """Appends passes: the text of some, or a function `run(op, pass_)`."""
    def enable_ir_printing(self, /, print_before_all: bool = False, print_after_all: bool = True, print_module_scope: bool = False, print_after_change: bool = False, print_after_failure: bool = False, large_elements_limit: int | None = None, large_resource_limit: int | None = None, enable_debug_info: bool = False, print_generic_op_form: bool = False, tree_printing_dir_path: str | PathLike[str] | None = None) -> None:
        """Shows the IR around each pass on standard error, or writes it to files under `tree_printing_dir_path`."""
    def enable_statistics(self, /, displayMode: PassDisplayMode | None = None) -> None:
        """Reports what each pass counted on standard error after each run, by default nested as in the pipeline."""
    def enable_timing(self, /) -> None:
        """Reports the time of each pass on standard error after each run."""
    def enable_verifier(self, /, enable: bool) -> None:
        """Says whether the IR is verified after each pass that changes it."""
    @staticmethod
    def parse(pipeline: str, context: Context | None = None) -> PassManager:
        """The manager for a pipeline such as `builtin.module(func.func(cse))`."""
    def run(self, /, operation: _OperationBase | Module) -> None:
        """Runs the passes on `operation`, or raises an `MLIRError`."""
