"""Names and behaviour that programs written for upstream's bindings rely on."""

import copy
import importlib
import pickle

import pytest

from mlir import ir, rewrite
from mlir.dialects import affine, arith, cf, linalg, llvm, memref, scf
from mlir.extras.meta import region_op
from mlir.passmanager import PassManager


@pytest.fixture
def module(context):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        yield module


@pytest.mark.parametrize(
    "module_name, names",
    [
        ("ir", "_GlobalDebug _globals _si8Attr _i64ArrayAttr _stringAttr _memref_type_attr"),
        ("dialects._arith_enum_gen", "_arith_fastmathattr _fastmathflags register_attribute_builder _ods_ir"),
        ("dialects._llvm_enum_gen", "_linkageenum DIFlags FramePointerKind"),
        ("dialects._ods_common", "ShapedType OpView"),
        ("dialects._scf_ops_gen", "_ods_cext _ods_get_default_loc_context _get_op_results_or_values"),
        ("dialects.cf", "_Dialect"),
        ("dialects.func", "FunctionType ARGUMENT_ATTRIBUTE_NAME"),
        ("dialects.linalg", "AffineMap _Dialect _IteratorTypeArrayAttr ElementwiseArityGroup"),
        ("dialects.memref", "StridedLayoutAttr _generated_subview arith"),
        ("dialects.scf", "InsertionPoint _dispatch_index_op_fold_results"),
    ],
)
def test_reexported_names(module_name, names):
    assert set(names.split()) <= set(dir(importlib.import_module(f"mlir.{module_name}")))


@pytest.mark.parametrize("use", ["arith.F32Type", "ir.F32Type", "dir(arith)", "from mlir.dialects.arith import *"])
def test_reexports_are_deferred_until_first_use(python, use):
    python(f"""
from mlir import ir
from mlir.dialects import arith
assert "F32Type" not in vars(ir)
{use}
assert vars(arith)["F32Type"] is ir.F32Type and "__getattr__" not in vars(arith)
""")


def test_builders_use_replaced_attribute_builders(python):
    output = python("""
from mlir import ir
from mlir.dialects import arith, func
ir.register_attribute_builder("Arith_FastMathAttr", replace=True)(lambda x, _: ir.Attribute.parse("#arith.fastmath<nsz>"))
ir.register_attribute_builder("I64Attr", replace=True)(lambda x, context: ir._i64Attr(2 * x, context))
with ir.Context(), ir.Location.unknown():
    from mlir.dialects import memref
    one = arith.constant(ir.F32Type.get(), 1.0)
    print(arith.AddFOp(one, one, fastmath=object()).fastmath)
    print(memref.AllocOp(ir.MemRefType.get([], one.type), [], [], alignment=4).alignment)
""")
    assert output.splitlines() == ["#arith.fastmath<nsz>", "8 : i64"]


def test_enum_attributes_take_keywords(module):
    one = arith.constant(ir.F32Type.get(), 1.0)
    assert str(arith.AddFOp(one, one, fastmath="nnan, nsz").fastmath) == "#arith.fastmath<nnan,nsz>"
    assert str(linalg._IteratorTypeArrayAttr(["reduction"], None)) == "[#linalg.iterator_type<reduction>]"
    with pytest.raises(ValueError, match="slt,eq is not a valid"):
        arith.cmpi("slt,eq", one, one)


def test_enums_that_no_op_uses(context):
    assert str(ir.AttrBuilder.get("LinkageEnum")(llvm.Linkage.Internal, context)) == f"{llvm.Linkage.Internal:d} : i64"
    assert str(llvm.FramePointerKind.NonLeaf) == "non-leaf"
    assert str(llvm.DISubprogramFlags.Definition | llvm.DISubprogramFlags.Optimized) == "Definition|Optimized"


@pytest.mark.parametrize("count", [1, 2])
def test_affine_for_yields_no_results(module, count):
    for _, iter_args in affine.for_(0, 4, iter_args=[arith.constant(ir.F32Type.get(), 0.0)] * count):
        affine.yield_([iter_args] if count == 1 else iter_args)
    assert module.operation.verify()


def test_region_op_terminates_the_last_block(module):
    @region_op(lambda: scf.ExecuteRegionOp([]), terminator=scf.yield_)
    def op():
        cf.br([], ir.InsertionPoint.current.block.create_after())

    assert [[child.name for child in block] for block in op.regions[0]] == [["cf.br"], ["scf.yield"]]


def test_memref_subview_helpers(module):
    two = arith.constant(ir.IndexType.get(), 2)
    assert [memref._is_static_int_like(x) for x in (two, 2, arith.addi(two, two))] == [True, True, False]
    *lists, result_type = memref._infer_memref_subview_result_type(
        ir.Type.parse("memref<10x10xf32>"), [1, two], [3, two], [1, 1]
    )
    assert lists == [[1, 2], [3, 2], [1, 1]] and str(result_type) == "memref<3x2xf32, strided<[10, 1], offset: 12>>"


def test_llvm_type_classes(context):
    pointer = llvm.PointerType.get(3)
    assert pointer == ir.Type.parse("!llvm.ptr<3>") and repr(llvm.PointerType.get()) == "PointerType(!llvm.ptr)"
    struct = ir.Type.parse('!llvm.struct<"node", packed (i8, ptr<3>)>')
    assert struct == llvm.StructType.get_identified("node")
    assert llvm.StructType.new_identified("node", struct.body, packed=True).name == "node.1"
    assert (struct.name, struct.packed, struct.opaque, struct.body[1].address_space) == ("node", True, False, 3)
    assert llvm.StructType.get_literal([]).name is None and llvm.StructType.get_literal([]).body == []
    assert llvm.StructType.get_opaque("handle").opaque and llvm.StructType.get_opaque("handle").body is None
    assert isinstance(llvm.mlir_zero(pointer).type, llvm.PointerType)
    with pytest.raises(ValueError, match="Cannot cast type to StructType"):
        llvm.StructType(pointer)


@pytest.mark.parametrize("kind, prefix", [("dims", "d"), ("symbols", "s")])
def test_shift_applies_from_the_offset_to_the_count(context, kind, prefix):
    create = ir.AffineDimExpr.get if kind == "dims" else ir.AffineSymbolExpr.get
    shifted = [str(getattr(create(index), f"shift_{kind}")(2, 5, 1)) for index in range(3)]
    assert shifted == [f"{prefix}0", f"{prefix}6", f"{prefix}2"]


@pytest.mark.parametrize("convert", [str, lambda path: path])
def test_output_to_a_path(module, tmp_path, convert):
    module.operation.write_bytecode(convert(tmp_path / "bytecode"))
    module.operation.print(file=convert(tmp_path / "text"))
    assert str(ir.Module.parseFile(tmp_path / "bytecode")) == (tmp_path / "text").read_text() == str(module)


def test_class_assignment(module):
    class Mixin:
        def __init_subclass__(cls, *, tag):
            cls.tag = tag

    class TaggedOp(arith.AddIOp, Mixin, tag="hot"):
        pass

    one = arith.constant(ir.IndexType.get(), 1)
    op = arith.AddIOp(one, one)
    op.__class__ = TaggedOp
    assert op.tag == "hot" and op.lhs == one
    op.__class__ = arith.AddIOp
    assert not hasattr(op, "tag")


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda error: pickle.loads(pickle.dumps(error))])
def test_errors_can_be_pickled(context, clone):
    with pytest.raises(ir.MLIRError) as caught:
        ir.Module.parse('"arith.addi"() : () -> () loc(fused<#a.b>["f.py":1:2, "name"])')
    restored = clone(caught.value)
    assert str(restored) == str(caught.value) and "note:" in str(restored)
    assert restored.error_diagnostics[0].severity == ir.DiagnosticSeverity.ERROR


def test_properties_of_an_unregistered_op(context):
    op = ir.Operation.parse('"a.b"() <{axis = 1, both = 2}> {both = 3, tag} : () -> ()')
    assert [f"{name}={value}" for name, value in op.attributes.items()] == ["axis=1 : i64", "both=2 : i64", "tag=unit"]
    op.attributes["axis"] = op.attributes["new"] = ir.UnitAttr.get()
    assert str(op).strip() == '"a.b"() <{axis, both = 2 : i64}> {both = 3 : i64, new, tag} : () -> ()'
    del op.attributes["axis"], op.attributes["both"]
    assert str(op).strip() == '"a.b"() {both = 3 : i64, new, tag} : () -> ()'


def test_renaming_a_symbol_keeps_a_hidden_attribute_apart(context):
    module = ir.Module.parse('"a.b"() <{callee = @other}> {callee = @old} : () -> ()')
    ir.SymbolTable.replace_all_symbol_uses("old", "new", module.operation)
    assert "<{callee = @other}> {callee = @new}" in str(module)


def create_invalid_module():
    module = ir.Module.parse('%0 = "a.source"() : () -> f32\n%1 = arith.negf %0 : f32\n"a.use"(%1) : (f32) -> ()')
    for op in list(module.body)[:2]:
        op.result.set_type(ir.IntegerType.get_signless(32))
    return module


@pytest.mark.parametrize("apply", [rewrite.walk_and_apply_patterns, rewrite.apply_patterns_and_fold_greedily])
def test_pattern_drivers_accept_invalid_ir(context, apply):
    module = create_invalid_module()
    patterns = rewrite.RewritePatternSet()
    patterns.add(arith.NegFOp, lambda op, rewriter: rewriter.replace_op(op, [op.operand]))
    apply(module.operation, patterns.freeze())
    assert module.operation.verify() and len(module.body.operations) == 2


def test_a_folder_that_fails_on_invalid_ir_reports_the_verifier_error(module):
    malformed = ir.Operation.create("arith.addi", [ir.IndexType.get()])
    ir.Operation.create("a.use", operands=[malformed.result])
    with pytest.raises(ir.MLIRError, match="arith.addi"):
        rewrite.apply_patterns_and_fold_greedily(module, rewrite.RewritePatternSet().freeze())


def test_a_leading_python_pass_accepts_invalid_ir(context):
    def erase_negation(op, _):
        negation = op.regions[0].blocks[0].operations[1]
        negation.result.replace_all_uses_with(negation.operand)
        negation.erase()

    module = create_invalid_module()
    manager = PassManager("builtin.module")
    manager.add(erase_negation)
    manager.add("cse")
    manager.run(module.operation)
    assert len(module.body.operations) == 2
