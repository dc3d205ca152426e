"""The classes of built-in dialects' types and attributes, which are made from their definitions."""

import importlib
import inspect
import pydoc
from pathlib import Path
from typing import Any

import pytest

from mlir import ir
from mlir._mlir_libs import _mlir
from mlir.dialects import complex, dlti, ext, irdl, llvm, ml_program, ptr, quant, ub

DIALECTS = sorted(path.stem[1:].removesuffix("_ops_gen") for path in Path(ub.__file__).parent.glob("_*_ops_gen.py"))


def test_get_and_downcast(context):
    number = complex.NumberAttr.get(1.5, imag=0.1, type_=ir.Type.parse("complex<f16>"))
    parsed = ir.Attribute.parse("#complex.number<:f16 1.5, 0.1>")
    assert type(parsed) is complex.NumberAttr and parsed == number and hash(parsed) == hash(number)
    assert (number.real, number.imag, str(number.type)) == (1.5, 0.0999755859375, "complex<f16>")
    assert isinstance(number.type_, ir.ComplexType)
    assert number.typeid == complex.NumberAttr.static_typeid and number.attr_name == "complex.number"
    assert repr(ub.PoisonAttr.get()) == "PoisonAttr(#ub.poison)"
    assert type(ir.ArrayAttr.get([number])[0]) is complex.NumberAttr
    assert type(ir.Type(irdl.RegionType.get()).maybe_downcast()) is irdl.RegionType


def test_cast_is_checked(context):
    assert irdl.AttributeType(ir.Type(irdl.AttributeType.get())).type_name == "irdl.attribute"
    with pytest.raises(ValueError, match="Cannot cast type to AttributeType"):
        irdl.AttributeType(irdl.RegionType.get())
    with pytest.raises(ValueError, match="Cannot cast attribute to PoisonAttr"):
        ub.PoisonAttr(ir.UnitAttr.get())


def test_get_verifies_parameters(context):
    one = ir.Attribute.parse("1.0 : f64")
    with pytest.raises(ValueError, match="element type of 'complex<f32>'"):
        complex.NumberAttr.get(one, one, ir.Type.parse("complex<f32>"))
    with pytest.raises(ValueError, match="expected a complex type of floats, but got 'f64'"):
        complex.NumberAttr.get(one, one, one.type)
    with pytest.raises(ValueError, match="parameter 'value' of 'irdl.variadicity_array' must be"):
        irdl.VariadicityArrayAttr.get(one)
    with pytest.raises(TypeError, match="argument 'value'.*an array of variadicities"):
        irdl.VariadicityArrayAttr.get(1.5)
    with pytest.raises(TypeError, match="missing the parameter 'value'"):
        irdl.VariadicityArrayAttr.get(None)
    with pytest.raises(TypeError, match="unexpected keyword argument 'values'"):
        irdl.VariadicityArrayAttr.get(values=[])


def test_context_comes_from_arguments():
    context = ir.Context()
    assert complex.NumberAttr.get(0, 1, ir.Type.parse("complex<f32>", context)).context is context
    assert ub.PoisonAttr.get(context=context).context is context
    with pytest.raises(RuntimeError, match="Context"):
        ub.PoisonAttr.get()
    with pytest.raises(ValueError, match="context"):
        complex.NumberAttr.get(0, 1, ir.Type.parse("complex<f32>", context), context=ir.Context())


def test_enum_elements_round_trip(context):
    array = irdl.VariadicityArrayAttr.get([irdl.Variadicity.single, "variadic"])
    assert array == ir.Attribute.parse("#irdl<variadicity_array[single, variadic]>")
    assert array.value == [irdl.Variadicity.single, irdl.Variadicity.variadic]
    assert type(array.value[0]) is irdl.Variadicity


def test_attribute_builders(context):
    ty = ir.Type.parse("complex<f32>")
    expected = complex.NumberAttr.get(1, 2, ty)
    build = ir.AttrBuilder.get("NumberAttr")
    assert build((1, 2, ty), context) == build({"real": 1, "imag": 2, "type_": ty}, context) == expected
    op = irdl.OperandsOp([], [], [], ip=False)
    assert op.variadicity == irdl.VariadicityArrayAttr.get([])


def test_builtin_classes_are_constraints(context):
    class Meta(ext.Dialect, name="meta"):
        pass

    class Holder(Meta.Attribute, name="holder"):
        number: complex.NumberAttr[Any, Any, ir.ComplexType[ir.F32Type[()]]]
        region: irdl.RegionType

    Meta.load()
    single, double = (complex.NumberAttr.get(0, 1, ir.Type.parse(f"complex<{x}>")) for x in ("f32", "f64"))
    assert Holder.get(single, irdl.RegionType.get()).number.imag == 1
    with pytest.raises(ValueError, match="'number'"):
        Holder.get(double, irdl.RegionType.get())
    with pytest.raises(ValueError, match="'region'"):
        Holder.get(single, irdl.AttributeType.get())


def test_classes_are_created_on_first_use_and_casters_override_them(python):
    python("""
import sys
from mlir import ir
context = ir.Context()
assert not [name for name in sys.modules if name.startswith("mlir.dialects")]
poison = ir.Attribute.parse("#ub.poison", context)
assert type(poison).__name__ == "PoisonAttr" and "mlir.dialects.llvm" not in sys.modules
ir.register_type_caster(poison.typeid)(str)
assert ir.Attribute.parse("#ub.poison", context) == "#ub.poison"
""")


@pytest.mark.parametrize("dialect", DIALECTS)
def test_each_definition_has_a_documented_class(dialect):
    module = importlib.import_module(f"mlir.dialects.{dialect}")
    for definition in _mlir.describe_parametrics(dialect):
        if definition["class_name"]:
            cls = getattr(module, definition["class_name"])
            assert _mlir.registered("parametric_classes")[definition["key"]] is cls
            help_text = pydoc.plain(pydoc.render_doc(cls))
            assert all(parameter["name"] in help_text for parameter in definition["parameters"])
            assert "context" in inspect.signature(cls.get).parameters


def test_llvm_types(context):
    i8, pointer = ir.Type.parse("i8"), llvm.PointerType.get()
    array = llvm.ArrayType.get(pointer, num_elements=4)
    assert (str(array), array.num_elements, array.element_type.address_space) == ("!llvm.array<4 x ptr>", 4, 0)
    function = llvm.FunctionType.get(llvm.VoidType.get(), (i8, array), is_var_arg=True)
    assert function == ir.Type.parse("!llvm.func<void (i8, array<4 x ptr>, ...)>")
    assert function.inputs == [i8, array] and type(function.inputs[1]) is llvm.ArrayType and function.is_var_arg is True
    target = llvm.TargetExtType.get("spirv.Image", [i8], [1, 2])
    assert (target.ext_type_name, target.type_params, target.int_params) == ("spirv.Image", [i8], [1, 2])
    assert str(inspect.signature(llvm.PointerType.get)) == "(address_space=None, *, context=None)"
    with pytest.raises(ValueError, match="non-negative, but got -1"):
        llvm.ArrayType.get(i8, -1)
    with pytest.raises(ValueError, match="argument 'num_elements'.*does not fit"):
        llvm.ArrayType.get(i8, 1 << 64)
    with pytest.raises(TypeError):
        llvm.ArrayType.get(i8, "4")


def test_star_import_keeps_the_builtin_classes():
    names = {}
    exec("from mlir.ir import *; from mlir.dialects.llvm import *", names)
    assert names["FunctionType"] is ir.FunctionType and names["StructType"] is llvm.StructType


def test_llvm_attributes_take_plain_values(context):
    file = llvm.DIFileAttr.get("a.c", directory="/src")
    unit = llvm.DICompileUnitAttr.get(
        ir.Attribute.parse("distinct[0]<>"), "DW_LANG_C", ("a.c", "/src"), is_optimized=False, emission_kind="Full"
    )
    assert (unit.file, unit.source_language, unit.producer, unit.is_optimized) == (file, 2, None, False)
    assert unit.emission_kind is llvm.DIEmissionKind.Full and unit.name_table_kind is llvm.DINameTableKind.Default
    ty = llvm.DIBasicTypeAttr.get(tag="DW_TAG_base_type", name="huge", size_in_bits=2**64 - 1)
    assert ty == ir.Attribute.parse(
        f'#llvm.di_basic_type<tag = DW_TAG_base_type, name = "huge", sizeInBits = {2**64 - 1}>'
    )
    assert (ty.size_in_bits, ty.encoding) == (2**64 - 1, 0)
    flags = llvm.DIFlags.Artificial | llvm.DIFlags.ObjectPointer
    variable = llvm.DILocalVariableAttr.get(file, "this", type_=ty, flags=flags)
    assert (variable.type_.name, variable.line, variable.flags) == ("huge", 0, flags)
    assert type(variable.flags) is llvm.DIFlags
    with pytest.raises(ValueError, match="argument 'tag': expected a DWARF tag, but got 'DW_TAG_none'"):
        llvm.DIBasicTypeAttr.get(tag="DW_TAG_none", name="x")
    with pytest.raises(TypeError, match="missing the parameter 'name'"):
        llvm.DIBasicTypeAttr.get()
    with pytest.raises(ValueError, match="parameter 'line'.*unsigned 32-bit"):
        llvm.DILocalVariableAttr.get(file, line=-1)


def test_ops_take_the_parameters_of_an_attribute(context):
    block = ir.Module.parse("llvm.func @f() { llvm.return ^next: llvm.return }").body.operations[0].body.blocks[1]
    annotation = {"must_progress": True, "unroll": {"count": 4, "followup_all": {"is_vectorized": True}}}
    branch = llvm.BrOp([], block, loop_annotation=annotation, ip=False)
    assert branch.loop_annotation == ir.Attribute.parse(
        "#llvm.loop_annotation<unroll = <count = 4 : i32, followupAll = <isVectorized = true>>, mustProgress = true>"
    )
    assert branch.loop_annotation.unroll.count == 4
    annotation["unroll"]["followup_all"] = annotation
    with pytest.raises(RecursionError):
        llvm.LoopAnnotationAttr.get(**annotation)


def test_data_layout_from_plain_values(context):
    entries = [dlti.DataLayoutEntryAttr.get("dlti.endianness", "little"), dlti.DataLayoutEntryAttr.get("cores", 8)]
    spec = dlti.MapAttr.get(entries)
    assert spec == ir.Attribute.parse('#dlti.map<"dlti.endianness" = "little", "cores" = 8>')
    assert [entry.value.value for entry in spec.entries] == ["little", 8]
    pointer = ptr.PtrType.get(ptr.GenericSpaceAttr.get())
    assert type(pointer.memory_space) is ptr.GenericSpaceAttr and ptr.NullAttr.get(pointer).type == pointer


def test_quantized_type_constructors(context):
    i8, f32 = ir.Type.parse("i8"), ir.Type.parse("f32")
    scales, zero_points = map(
        ir.Attribute.parse, ["dense<[[0.5, 2.0]]> : tensor<1x2xf32>", "dense<3> : tensor<1x2xi8>"]
    )
    signed = quant.QuantizedType.FLAG_SIGNED
    types = {
        "any<u8<1:9>>": quant.AnyQuantizedType.get(0, i8, None, 1, 9, context),
        "calibrated<f32<-1.0:2.0>>": quant.CalibratedQuantizedType.get(f32, -1, 2),
        "uniform<i8<-8:7>:f32, 0.5:3>": quant.UniformQuantizedType.get(signed, i8, f32, 0.5, 3, -8, 7),
        "uniform<u8:f32:1, {2.0:3, 0.5}>": quant.UniformQuantizedPerAxisType.get(
            0, i8, f32, [2, 0.5], [3, 0], 1, 0, 255
        ),
        "uniform<u8:f32:{1:2}, {{0.5:3, 2.0:3}}>": quant.UniformQuantizedSubChannelType.get(
            0, i8, f32, scales, zero_points, [1], [2], 0, 255
        ),
    }
    for text, ty in types.items():
        parsed = ir.Type.parse(f"!quant.{text}")
        assert parsed == ty and type(parsed) is type(ty) and isinstance(parsed, quant.QuantizedType)
    bases = [quant.QuantizedType(ty) for ty in types.values()]
    assert [base.storage_type_max for base in bases] == [9, 0, 7, 255, 255]
    assert [base.is_signed for base in bases] == [False, False, True, False, False]
    assert [base.expressed_type for base in bases] == [None, f32, f32, f32, f32]
    per_axis = bases[3].quantized_element_type
    assert (per_axis.scales, per_axis.zero_points, per_axis.is_fixed_point) == ([2.0, 0.5], [3, 0], False)
    assert ir.Type.parse("!quant.uniform<i8:f32:0, {2.0, 0.5}>").is_fixed_point
    with pytest.raises(ValueError, match="storage bounds"):
        quant.UniformQuantizedType.get(signed, i8, f32, 0.5, 0, 0, 255)
    with pytest.raises(ValueError, match="Cannot cast type to QuantizedType"):
        quant.QuantizedType(i8)


@pytest.mark.parametrize("container", ["{}", "tensor<*x{}>", 'tensor<2x?x{}, "encoding">'])
def test_quantized_type_casts(context, container):
    ty = ir.Type.parse("!quant.uniform<i8:f32, 0.5>")
    quantized, storage, expressed = (ir.Type.parse(container.format(element)) for element in (ty, "i8", "f32"))
    assert ty.cast_from_storage_type(storage) == ty.cast_from_expressed_type(expressed) == quantized
    assert ty.cast_to_storage_type(quantized) == ty.cast_expressed_to_storage_type(expressed) == storage
    assert ty.cast_to_expressed_type(quantized) == expressed
    assert ty.is_compatible_expressed_type(expressed) and not ty.is_compatible_expressed_type(storage)
    for cast in (ty.cast_from_expressed_type, ty.cast_to_storage_type, ty.cast_to_expressed_type):
        with pytest.raises(TypeError, match="Invalid cast"):
            cast(storage)


def test_default_storage_bounds():
    assert quant.QuantizedType.default_minimum_for_integer(True, 4) == -8
    assert quant.QuantizedType.default_maximum_for_integer(False, 32) == 2**32 - 1
    with pytest.raises(ValueError, match="integral_width"):
        quant.QuantizedType.default_maximum_for_integer(True, 0)


def test_ml_program_function(context):
    i8 = ir.Type.parse("i8")
    function = ml_program.FuncOp("f", ([i8], [i8]), body_builder=lambda op: ml_program.return_(op.arguments), ip=False)
    assert function.verify() and (function.name.value, function.type.inputs, function.is_external) == ("f", [i8], False)
