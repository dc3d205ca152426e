"""The names that upstream's modules import for their own use, and that clients then import from them."""

from __future__ import annotations

from .. import ir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

# The alias of each member of `_ods_common`.
_ALIASES = {
    "_ResultValueT": "ResultValueT",
    "_ResultValueTypeTuple": "ResultValueTypeTuple",
    "_VariadicResultValueT": "VariadicResultValueT",
    "_get_default_loc_context": "get_default_loc_context",
    "_get_op_result_or_op_results": "get_op_result_or_op_results",
    "_get_op_result_or_value": "get_op_result_or_value",
    "_get_op_results_or_values": "get_op_results_or_values",
    "_ods_cext": "_cext",
    "_ods_equally_sized_accessor": "equally_sized_accessor",
    "_ods_get_default_loc_context": "get_default_loc_context",
    "_ods_ir": "ir",
    "_ods_segmented_accessor": "segmented_accessor",
}


def reexport(module: dict[str, Any], ir_names: Iterable[str] = ir.__all__) -> None:
    """Adds `ir_names` and the aliases to `module`, unless it defines them.

    That is deferred until `mlir.ir` has made its classes or a name is missing, so importing a dialect stays quick.
    """

    def add_names() -> None:
        from . import _ods_common

        for name in ir_names:
            module.setdefault(name, getattr(ir, name))
        for alias, name in _ALIASES.items():
            module.setdefault(alias, getattr(_ods_common, name))
        # CPython caches no lookup in a module that has `__getattr__`.
        module.pop("__getattr__", None)
        module.pop("__dir__", None)

    def get_attribute(name: str) -> Any:
        # `import *` looks for `__all__`, and then reads the dictionary.
        if name == "__all__" or not name.startswith("__"):
            add_names()
        if name not in module:
            raise AttributeError(f"module '{module['__name__']}' has no attribute '{name}'")
        return module[name]

    def list_names() -> list[str]:
        add_names()
        return list(module)

    if "__getattr__" in vars(ir):
        module.update(__getattr__=get_attribute, __dir__=list_names)
        vars(ir)["_completion_callbacks"].append(add_names)
    else:
        add_names()
