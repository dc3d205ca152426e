"""Identified LLVM structs, which are mutable and may contain themselves."""

import io

import pytest

from mlir import ir
from mlir.dialects import llvm
from mlir.execution_engine import ExecutionEngine

RECURSIVE = '!llvm.struct<"a", (i32, struct<"b", (array<2 x struct<"a">>)>)>'


def test_body_is_set_once(context):
    struct = llvm.StructType.get_identified("pair")
    assert struct.opaque and str(struct) == '!llvm.struct<"pair", opaque>'
    i8 = ir.Type.parse("i8")
    struct.set_body([i8, i8], packed=True)
    struct.set_body([i8, i8], packed=True)
    assert str(struct) == '!llvm.struct<"pair", packed (i8, i8)>'
    with pytest.raises(ValueError, match="already has a different body"):
        struct.set_body([i8, i8])
    with pytest.raises(ValueError, match="already declared opaque"):
        llvm.StructType.get_opaque("handle").set_body([])
    with pytest.raises(ValueError, match="literal struct cannot be set"):
        llvm.StructType.get_literal([i8]).set_body([i8])


def test_each_struct_of_a_cycle_prints_from_its_own_name(context):
    outer = ir.Type.parse(RECURSIVE)
    assert str(outer) == RECURSIVE
    assert str(outer.body[1]) == '!llvm.struct<"b", (array<2 x struct<"a", (i32, struct<"b">)>>)>'


def test_recursive_struct_round_trips_through_bytecode(context):
    module = ir.Module.parse(f"llvm.func @f({RECURSIVE})")
    file = io.BytesIO()
    module.operation.write_bytecode(file)
    assert str(ir.Module.parse(file.getvalue(), ir.Context())) == str(module)


@pytest.mark.parametrize(
    "source",
    [
        f"llvm.func @f(%x: {RECURSIVE}) {{ llvm.return }}",
        f"llvm.func @f(%n: i32) {{ %p = llvm.alloca %n x {RECURSIVE} : (i32) -> !llvm.ptr llvm.return }}",
        f"llvm.mlir.global @g(#llvm.zero) : {RECURSIVE}",
    ],
)
@pytest.mark.parametrize(
    "compile_module", [ExecutionEngine, lambda module: llvm.translate_module_to_llvmir(module.operation)]
)
def test_recursive_struct_cannot_be_compiled(context, source, compile_module):
    module = ir.Module.parse(source)
    with pytest.raises((ir.MLIRError, RuntimeError), match="struct"):
        compile_module(module)


def test_cycle_with_exponential_text_is_rejected(context):
    structs = [llvm.StructType.get_identified(f"s{index}") for index in range(20)]
    with pytest.raises(ValueError, match="structs that contain each other is limited"):
        for struct in structs:
            struct.set_body(structs)
