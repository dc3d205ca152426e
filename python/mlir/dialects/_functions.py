"""What `func.FuncOp` and `ml_program.FuncOp` have in common."""

from __future__ import annotations

from .. import ir as _ir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Self

ARGUMENT_ATTRIBUTE_NAME = "arg_attrs"
RESULT_ATTRIBUTE_NAME = "res_attrs"


class FunctionMixin(_ir.OpView):
    """The constructor and accessors of a function. It precedes the op's generated class among the bases."""

    if TYPE_CHECKING:
        function_type: Any
        sym_name: Any

        @property
        def body(self) -> _ir.Region: ...

    def __init__(
        self,
        name: str,
        type: Any,
        *,
        visibility: Any = None,
        body_builder: Callable[[Self], object] | None = None,
        loc: Any = None,
        ip: Any = None,
    ) -> None:
        if isinstance(type, tuple):
            type = _ir.FunctionType.get(type[0], type[1], loc and loc.context)
        if not isinstance(type, _ir.Type):
            raise TypeError(f"argument 'type': expected a FunctionType or a pair (inputs, results), but got {type!r}")
        signature = _ir.TypeAttr.get(type)
        generated_class: Any = super()
        symbol = _ir.StringAttr.get(str(name), type.context)
        generated_class.__init__(symbol, signature, sym_visibility=visibility, loc=loc, ip=ip)
        if body_builder:
            with _ir.InsertionPoint(self.add_entry_block()):
                body_builder(self)

    @property
    def is_external(self) -> bool:
        return not self.body.blocks

    @property
    def type(self) -> Any:
        return self.function_type.value

    @property
    def visibility(self) -> Any:
        return self.attributes["sym_visibility"]

    @property
    def name(self) -> Any:
        return self.sym_name

    @property
    def entry_block(self) -> Any:
        if self.is_external:
            raise IndexError("External function does not have a body")
        return self.body.blocks[0]

    def add_entry_block(self, arg_locs: Any = None) -> Any:
        """Gives the function a block that takes its arguments, and returns that."""
        blocks = self.body.blocks
        if blocks:
            raise IndexError("The function already has an entry block!")
        return blocks.append(*self.function_type.value.inputs, arg_locs=arg_locs)

    @property
    def arguments(self) -> Any:
        return self.entry_block.arguments

    @property
    def arg_attrs(self) -> Any:
        empty = [_ir.DictAttr.get({}, self.context)] * len(self.type.inputs)
        return self.attributes.get(ARGUMENT_ATTRIBUTE_NAME, _ir.ArrayAttr.get(empty, self.context))

    @arg_attrs.setter
    def arg_attrs(self, dictionaries: Any) -> None:
        self.attributes[ARGUMENT_ATTRIBUTE_NAME] = _ir.ArrayAttr.get(dictionaries, self.context)

    @property
    def result_attrs(self) -> Any:
        return self.attributes[RESULT_ATTRIBUTE_NAME]

    @result_attrs.setter
    def result_attrs(self, dictionaries: Any) -> None:
        self.attributes[RESULT_ATTRIBUTE_NAME] = _ir.ArrayAttr.get(dictionaries, self.context)
