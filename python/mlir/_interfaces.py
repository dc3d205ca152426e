"""The classes of `mlir.ir` that need nothing native of their own."""

from __future__ import annotations

from ._mlir_libs._mlir import ir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class AffineExprList(list["Any"]):
    """The results of an affine map."""

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return AffineExprList(found) if isinstance(index, slice) else found

    def __add__(self, other: Any) -> list[Any]:
        return [ir.AffineExpr(expr) for expr in (*self, *other)]


class OpAdaptor:
    """Operands and attributes under the names that an operation gives them."""

    def __init__(self, operands: Any, attributes: Any = None, *, opview: Any = None) -> None:
        source = attributes if opview is None else opview
        self.operands = operands
        self.attributes = getattr(source, "attributes", source)


class _Interface:
    """An interface of one operation, or of all operations of a class."""

    def __init__(self, object: Any, context: Any = None) -> None:
        is_instance = isinstance(object, ir._OperationBase)
        if not is_instance and not hasattr(object, "OPERATION_NAME"):
            raise TypeError("Op interface does not refer to an operation or OpView class")
        self._op = object.operation if is_instance else None
        self._name = object.operation.name if is_instance else object.OPERATION_NAME
        self._context = object.context if is_instance else ir.Location.unknown(context).context
        if not ir._can_infer_results(self._context, self._name):
            raise ValueError(f"the operation does not implement {type(self).__name__}")

    @property
    def operation(self) -> Any:
        """The operation, if this is the interface of one."""
        if self._op is None:
            raise TypeError("Cannot get an operation from a static interface")
        return self._op

    @property
    def opview(self) -> Any:
        """Its view."""
        return self.operation.opview

    def _infer(self, operands: Any, attributes: Any, loc: Any) -> list[Any]:
        groups = [x if hasattr(x, "__len__") else [x] for x in operands or () if x is not None]
        named = {attributes[i].name: attributes[i].attr for i in range(len(attributes or ()))}
        values = [value for group in groups for value in group]
        return list(ir._infer_result_types(self._name, values, named, loc or ir.Location.unknown(self._context)))


class InferTypeOpInterface(_Interface):
    """The result types that follow from operands and attributes."""

    def inferReturnTypes(
        self,
        operands: Any = None,
        attributes: Any = None,
        properties: Any = None,
        regions: Any = None,
        context: Any = None,
        loc: Any = None,
    ) -> list[Any]:
        return self._infer(operands, attributes and ir.DictAttr(attributes), loc)


class ShapedTypeComponents:
    """What is known of a shaped type."""

    def __init__(self, shape: list[int] | None, element_type: Any) -> None:
        self._shape, self._element_type = shape, element_type

    @staticmethod
    def get(shape: Any = None, element_type: Any = None, attribute: Any = None) -> ShapedTypeComponents:
        if isinstance(shape, ir.Type):
            return ShapedTypeComponents(None, shape)
        return ShapedTypeComponents(None if shape is None else list(shape), element_type)

    @property
    def element_type(self) -> Any:
        return self._element_type

    @property
    def has_rank(self) -> bool:
        return self._shape is not None

    @property
    def rank(self) -> int | None:
        return None if self._shape is None else len(self._shape)

    @property
    def shape(self) -> list[int] | None:
        return self._shape


class InferShapedTypeOpInterface(_Interface):
    """The shapes and element types that follow from operands and attributes."""

    def __init__(self, object: Any, context: Any = None) -> None:
        super().__init__(object, context)
        if self._op is not None and not all(isinstance(ty, ir.ShapedType) for ty in self._op.results.types):
            raise ValueError("the operation does not implement InferShapedTypeOpInterface")

    def inferReturnTypeComponents(
        self,
        operands: Any = None,
        attributes: Any = None,
        regions: Any = None,
        properties: Any = None,
        context: Any = None,
        loc: Any = None,
    ) -> list[ShapedTypeComponents]:
        types = map(ir.ShapedType, self._infer(operands, attributes and ir.DictAttr(attributes), loc))
        return [ShapedTypeComponents(ty.shape if ty.has_rank else None, ty.element_type) for ty in types]
