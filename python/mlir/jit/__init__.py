"""Runs a module in one step: `compile(module).add(1, 2)`."""

from __future__ import annotations

import ctypes

from .._mlir_libs._mlir import execution as _native
from .._mlir_libs._mlir import ir  # Unlike `mlir.ir`, it makes only the classes that are asked for.
from .._mlir_libs._mlir.passmanager import PassManager
from ..execution_engine import ExecutionEngine
from ._values import Allocations, Signature, copy_if_overlapping, passing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence
    from typing import Any

__all__ = ["CompiledFunction", "CompiledModule", "compile"]


class _CheckedEngine(ExecutionEngine):
    """An engine whose code reports its failures to `call_entry_point`."""

    _has_runtime_checks = True


class CompiledFunction:
    """Takes numbers and NumPy arrays. It returns `None`, its result, or a tuple of its results."""

    def __init__(self, engine: ExecutionEngine, name: str, signature: Signature) -> None:
        self.__name__, self.__doc__ = name, f"{name}{signature.type}"
        self._engine = engine  # It owns the code.
        self._address = engine.raw_lookup(name)
        if not self._address:
            raise RuntimeError(f"Unknown function {name}")
        inputs = list(enumerate(signature.type.inputs))
        self._arguments = [passing(type_, is_writable=index in signature.writable_tensors) for index, type_ in inputs]
        self._results = [
            passing(type_, is_owned=index not in signature.unowned_results)
            for index, type_ in enumerate(signature.type.results)
        ]
        # The arrays that the function may write to, and the tensors that such a write must not change.
        self._written_indices = [
            index for index, type_ in inputs if isinstance(type_, ir.MemRefType) or index in signature.writable_tensors
        ]
        self._tensor_indices = [
            index
            for index, type_ in inputs
            if self._written_indices and isinstance(type_, ir.RankedTensorType) and index not in self._written_indices
        ]
        fields = [(f"result{position}", result.ctype) for position, result in enumerate(self._results)]
        self._outcome: Any = type("Results", (ctypes.Structure,), {"_fields_": fields})

    def __repr__(self) -> str:
        return f"<compiled {self.__doc__}>"

    def __call__(self, *arguments: Any) -> Any:
        if len(arguments) != len(self._arguments):
            raise TypeError(f"{self.__doc__} takes {len(self._arguments)} arguments, but got {len(arguments)}")
        cells, allocations, outcome = [], Allocations(), self._outcome()
        for position, (how, argument) in enumerate(zip(self._arguments, arguments, strict=True)):
            if position in self._tensor_indices:
                argument = copy_if_overlapping(argument, [arguments[index] for index in self._written_indices])
            try:
                cells += how.pack(argument, allocations)
            except (TypeError, ValueError, OverflowError) as error:
                raise type(error)(f"argument {position} of '{self.__name__}' is a {how.text}: {error}") from None
        pointers = (ctypes.c_void_p * (len(cells) + 1))(*map(ctypes.addressof, cells), ctypes.addressof(outcome))
        _native.call_entry_point(self._address, ctypes.addressof(pointers))
        fields = zip(self._results, outcome._fields_, strict=True)
        results = tuple(how.unpack(getattr(outcome, name), allocations) for how, (name, _) in fields)
        return results if len(results) > 1 else results[0] if results else None


class CompiledModule:
    """The public functions of a module, as attributes and as items."""

    def __init__(self, engine: ExecutionEngine, signatures: dict[str, Signature]) -> None:
        self.__engine, self.__signatures = engine, signatures
        self.__functions: dict[str, CompiledFunction] = {}

    def __getitem__(self, name: str) -> CompiledFunction:
        if name not in self.__functions:
            self.__functions[name] = CompiledFunction(self.__engine, name, self.__signatures[name])
        return self.__functions[name]

    def __getattr__(self, name: str) -> CompiledFunction:
        if name.startswith("_CompiledModule__") or name not in self.__signatures:
            raise AttributeError(f"the module has no public function '{name}'", name=name, obj=self)
        return self[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.__signatures)

    def __dir__(self) -> list[str]:
        return list(self)


def compile(
    module: Any,
    *,
    optimize: bool = True,
    symbols: Mapping[str, Any] | None = None,
    shared_libs: Sequence[str] = (),
) -> CompiledModule:
    """Lowers a copy of `module`, which may use all standard dialects, and compiles it.

    `symbols` gives a `ctypes` function for each function that the module only declares. `optimize` inlines, simplifies
    and spends more time on the machine code. A failed allocation, assertion or integer division raises, and so does an
    exception in one of `symbols`.
    """
    copy = module.operation.clone(ip=False)
    copy.verify()
    functions = [op for op in copy.regions[0].blocks[0] if op.operation.name == "func.func"]
    signatures = {
        ir.StringAttr(op.attributes["sym_name"]).value: Signature(op)
        for op in functions
        if len(op.regions[0].blocks)
        and ("sym_visibility" not in op.attributes or op.attributes["sym_visibility"].value == "public")
    }
    optimizations = "inline{growth-limit=4096},cse," if optimize else ""
    PassManager.parse(f"any({optimizations}lower-to-llvm)", copy.context).run(copy)
    for op in copy.regions[0].blocks[0]:
        if "unowned_results" in op.attributes and (signature := signatures.get(op.attributes["sym_name"].value)):
            signature.unowned_results = set(op.attributes["unowned_results"])
    engine = _CheckedEngine(copy, 2 * optimize, shared_libs, enable_object_dump=False)
    for name, function in (symbols or {}).items():
        engine.raw_register_runtime(name, function)
        engine.register_runtime(name, function)
    engine.initialize()
    return CompiledModule(engine, signatures)
