"""The exception that carries diagnostics."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any


class MLIRError(Exception):
    """Parsing, verifying or building failed. `error_diagnostics` holds a `DiagnosticInfo` for each reason."""

    __module__ = "mlir.ir"

    def __init__(self, message: str, error_diagnostics: Sequence[Any]) -> None:
        super().__init__(message, error_diagnostics)
        self.message = message
        self.error_diagnostics = error_diagnostics

    def __str__(self) -> str:
        lines = list(self._describe())
        return "\n".join([f"{self.message}:", *lines]) if lines else self.message

    def _describe(self) -> Iterator[str]:
        for error in self.error_diagnostics:
            for label, part in [("error", error), *((" note", note) for note in error.notes)]:
                place = str(part.location).removeprefix("loc(").removesuffix(")")
                yield f"{label}: {place}: " + part.message.replace("\n", "\n  ")


def unpickle_diagnostic(severity: Any, location: str, message: str, notes: list[Any]) -> Any:
    """A `DiagnosticInfo` whose `location` is parsed in a new context."""
    from ._mlir_libs._mlir import ir

    context = ir.Context()
    context.allow_unregistered_dialects = True
    parsed = ir.Location.from_attr(ir.Attribute.parse(location, context), context)
    return ir.DiagnosticInfo._create(severity, parsed, message, notes)
