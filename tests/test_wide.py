"""Passes on inputs that are wide enough to take other paths than the small `.mlir` tests do."""

from itertools import pairwise

import pytest

from mlir import ir, jit
from mlir.passmanager import PassManager


def transformed(text, passes):
    module = ir.Module.parse(text, ir.Context())
    PassManager.parse(f"builtin.module({passes})", module.context).run(module.operation)
    return module


@pytest.mark.parametrize("flag", [False, True])
def test_a_long_row_of_conditionals_becomes_one(flag):
    lines, expected = ["%yes = arith.constant true", "%other = arith.xori %flag, %yes : i1"], 3
    for k in range(200):
        lines.append(f"""%v{k + 1} = scf.if {"%flag" if k % 3 else "%other"} -> i64 {{
            %a = func.call @mix(%v{k}, %v0) : (i64, i64) -> i64  scf.yield %a : i64
          }} else {{
            %b = func.call @mix(%v0, %v{k}) : (i64, i64) -> i64  scf.yield %b : i64 }}""")
        expected = expected - 3 if flag == bool(k % 3) else 3 - expected
    module = transformed(
        f"""func.func @mix(%a: i64, %b: i64) -> i64 {{ %c = arith.subi %a, %b : i64 return %c : i64 }}
        func.func @f(%flag: i1, %v0: i64) -> i64 {{ {" ".join(lines)} return %v200 : i64 }}""",
        "canonicalize",
    )
    assert str(module).count("scf.if") == 1 and jit.compile(module).f(flag, 3) == expected


def test_a_switch_skips_each_empty_block_with_its_operands():
    cases = ", ".join(f"{k}: ^b{k}(%c{k} : i32)" for k in range(40))
    constants = " ".join(f"%c{k} = arith.constant {7 * k} : i32" for k in range(40))
    blocks = " ".join(f"^b{k}(%a{k}: i32): cf.br ^end(%a{k}, %c{39 - k} : i32, i32)" for k in range(40))
    module = transformed(
        f"""func.func @f(%x: i32) -> i32 {{ {constants} cf.switch %x : i32, [default: ^end(%x, %x : i32, i32), {cases}]
        {blocks} ^end(%a: i32, %b: i32): %r = arith.subi %a, %b : i32 return %r : i32 }}""",
        "canonicalize",
    )
    assert "cf.br" not in str(module)
    f = jit.compile(module).f
    assert [f(k) for k in range(41)] == [7 * (2 * k - 39) for k in range(40)] + [0]


def test_only_blocks_that_do_the_same_merge():
    cases = ", ".join(f"{k}: ^b{k}" for k in range(1, 30))
    operands = ["%x, %y", "%y, %x", "%y, %y"]
    blocks = " ".join(f"^b{k}: %r{k} = arith.muli {operands[k % 3]} : i32 return %r{k} : i32" for k in range(30))
    module = transformed(
        f"func.func @f(%x: i32, %y: i32) -> i32 {{ cf.switch %x : i32, [default: ^b0, {cases}] {blocks} }}",
        "canonicalize{region-simplify=aggressive}",
    )
    assert str(module).count("arith.muli") == 2
    f = jit.compile(module).f
    assert [f(k, 50) for k in range(30)] == [2500 if k % 3 == 2 else 50 * k for k in range(30)]


def test_calls_that_split_their_block_inline_in_order():
    calls = " ".join(f"%v{k + 1} = call @{'gh'[k % 3 == 0]}(%v{k}) : (i64) -> i64" for k in range(50))
    callees = " ".join(
        f"""func.func private @{name}(%x: i64) -> i64 {{
          %c = arith.constant {number} : i64  %small = arith.cmpi slt, %x, %c : i64  cf.cond_br %small, ^a, ^b
          ^a: %a = arith.muli %x, %c : i64 return %a : i64
          ^b: %b = arith.subi %x, %c : i64 return %b : i64 }}"""
        for name, number in [("g", 5), ("h", 17)]
    )
    module = transformed(f"{callees} func.func @f(%v0: i64) -> i64 {{ {calls} return %v50 : i64 }}", "inline")
    expected = 3
    for k in range(50):
        number = 5 if k % 3 else 17
        expected = expected * number if expected < number else expected - number
    assert "call" not in str(module) and jit.compile(module).f(3) == expected


def test_a_load_folds_to_the_global_that_has_its_name_now():
    module = transformed(
        """memref.global constant @a : memref<1xi32> = dense<1>
        memref.global constant @b : memref<1xi32> = dense<2>"""
        + "".join(
            f"""func.func @{name}() -> i32 {{
              %m = memref.get_global @a : memref<1xi32>  %x = affine.load %m[0] : memref<1xi32>  return %x : i32 }}"""
            for name in "fg"
        ),
        "",
    )
    a, b, f, g = module.body.operations
    passes = PassManager.parse("func.func(canonicalize)", module.context)
    passes.run(f)
    ir.SymbolTable.set_symbol_name(a, "old")
    ir.SymbolTable.set_symbol_name(b, "a")
    passes.run(g)
    assert "constant 1 :" in str(f) and "constant 2 :" in str(g)


def test_ops_keep_their_order_when_many_go_first(context):
    block = ir.Module.create().body
    for k in range(3000):
        ops = block.operations
        point = ir.InsertionPoint(ops[k % 3]) if k > 2 and k % 5 else ir.InsertionPoint.at_block_begin(block)
        ir.Operation.create("a.op", ip=point)
    assert all(a.is_before_in_block(b) and not b.is_before_in_block(a) for a, b in pairwise(block.operations))
