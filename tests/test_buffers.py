"""Bufferization keeps the values of tensors, and deallocation frees exactly what is unreachable."""

import ctypes

import numpy as np
import pytest
from checked_heap import CheckedHeap

from mlir import ir, jit
from mlir.passmanager import PassManager

ALIASES = """
!cell = memref<i64>
!pair = tensor<2xi64>
"""
CREATE_CELL = """
func.func private @create_cell(%value: i64) -> !cell {
  %cell = memref.alloc() : !cell
  memref.store %value, %cell[] : !cell
  return %cell : !cell
}
"""
# The body of `@main(%x: i64, %flag: i1) -> i64`, which returns %x, other functions, and the count of leaks.
OWNERSHIP_CASES = {
    "freed by a callee": (
        """%cell = call @create_cell(%x) : (i64) -> !cell
        %result = memref.load %cell[] : !cell
        call @release(%cell, %flag) : (!cell, i1) -> ()""",
        """func.func private @release(%cell: !cell, %recurse: i1) {
          %false = arith.constant false
          scf.if %recurse { func.call @release(%cell, %false) : (!cell, i1) -> () } else { memref.dealloc %cell : !cell }
          return
        }""",
        0,
    ),
    "freed by an indirect callee": (
        """%cell = call @create_cell(%x) : (i64) -> !cell
        %result = memref.load %cell[] : !cell
        %release = func.constant @release : (!cell) -> ()
        func.call_indirect %release(%cell) : (!cell) -> ()""",
        """func.func private @release(%cell: !cell) {
          memref.dealloc %cell : !cell
          return
        }""",
        0,
    ),
    "freed through a select": (
        """%first = call @create_cell(%x) : (i64) -> !cell
        %second = call @create_cell(%x) : (i64) -> !cell
        %freed = arith.select %flag, %first, %second : !cell
        %kept = arith.select %flag, %second, %first : !cell
        memref.dealloc %freed : !cell
        %result = memref.load %kept[] : !cell""",
        "",
        1,
    ),
    "reallocated": (
        """%c0 = arith.constant 0 : index
        %short = memref.alloc() : memref<1xi64>
        memref.store %x, %short[%c0] : memref<1xi64>
        %long = memref.realloc %short : memref<1xi64> to memref<9xi64>
        %result = memref.load %long[%c0] : memref<9xi64>""",
        "",
        0,
    ),
    "stored by a callee": (
        """%table = memref.alloc() : memref<!cell>
        call @fill(%table, %x) : (memref<!cell>, i64) -> ()
        %cell = memref.load %table[] : memref<!cell>
        %result = memref.load %cell[] : !cell""",
        """func.func private @fill(%table: memref<!cell>, %value: i64) {
          %cell = call @create_cell(%value) : (i64) -> !cell
          memref.store %cell, %table[] : memref<!cell>
          return
        }""",
        1,
    ),
    "address returned": (
        """%address = call @create_address(%x) : (i64) -> i64
        %pointer = llvm.inttoptr %address : i64 to !llvm.ptr
        %result = llvm.load %pointer : !llvm.ptr -> i64""",
        """func.func private @create_address(%value: i64) -> i64 {
          %cell = call @create_cell(%value) : (i64) -> !cell
          %index = memref.extract_aligned_pointer_as_index %cell : !cell -> index
          %address = arith.index_cast %index : index to i64
          return %address : i64
        }""",
        1,
    ),
    "argument or allocation returned": (
        """%old = call @create_cell(%x) : (i64) -> !cell
        %new:2 = call @renew(%old, %x, %flag) : (!cell, i64, i1) -> (!cell, !cell)
        %result = memref.load %new#1[] : !cell""",
        """func.func private @renew(%old: !cell, %value: i64, %flag: i1) -> (!cell, !cell) {
          cf.cond_br %flag, ^exit(%old : !cell), ^allocate
        ^allocate:
          %new = call @create_cell(%value) : (i64) -> !cell
          cf.br ^exit(%new : !cell)
        ^exit(%cell: !cell):
          return %cell, %cell : !cell, !cell
        }""",
        0,
    ),
    "global returned": (
        """%first = call @get_global() : () -> !cell
        %second = call @get_global() : () -> !cell
        memref.store %x, %first[] : !cell
        %result = memref.load %second[] : !cell""",
        """memref.global "private" @global : !cell = dense<0>
        func.func private @get_global() -> !cell {
          %cell = memref.get_global @global : !cell
          return %cell : !cell
        }""",
        0,
    ),
    "shifted view yielded": (
        """%c0 = arith.constant 0 : index
        %c8 = arith.constant 8 : index
        %cell = scf.execute_region -> !cell {
          %bytes = memref.alloc() : memref<16xi8>
          %view = memref.view %bytes[%c8][] : memref<16xi8> to !cell
          memref.store %x, %view[] : !cell
          %other = memref.view %bytes[%c0][] : memref<16xi8> to !cell
          memref.store %x, %other[] : !cell
          %either = arith.select %flag, %view, %other : !cell
          scf.yield %either : !cell
        }
        %result = memref.load %cell[] : !cell""",
        "",
        1,
    ),
}


def parse_module(source):
    return ir.Module.parse(ALIASES + source, ir.Context())


@pytest.mark.parametrize("optimize", [False, True])
@pytest.mark.parametrize("case", OWNERSHIP_CASES)
def test_only_unreachable_allocations_are_freed(case, optimize):
    body, functions, leak_count = OWNERSHIP_CASES[case]
    main = f"func.func @main(%x: i64, %flag: i1) -> i64 {{\n{body}\nreturn %result : i64\n}}"
    heap = CheckedHeap()
    compiled = jit.compile(parse_module(CREATE_CELL + functions + main), optimize=optimize, symbols=heap.symbols)
    for flag in (False, True):
        heap.live_sizes.clear()
        assert compiled.main(7, flag) == 7
        assert heap.invalid_frees == []
        assert len(heap.live_sizes) == leak_count


def test_external_function_may_keep_a_memref_but_not_a_tensor():
    source = """
    func.func private @keep(!cell)
    func.func private @inspect(tensor<i64>)
    func.func @main(%x: i64) {
      %cell = call @create_cell(%x) : (i64) -> !cell
      call @keep(%cell) : (!cell) -> ()
      %tensor = tensor.from_elements %x : tensor<i64>
      call @inspect(%tensor) : (tensor<i64>) -> ()
      return
    }"""
    heap = CheckedHeap()
    kept_addresses = []
    callback_type = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int64)
    symbols = {
        "keep": callback_type(lambda allocated, *_: kept_addresses.append(allocated)),
        "inspect": callback_type(lambda *_: None),
    }
    jit.compile(parse_module(CREATE_CELL + source), symbols=heap.symbols | symbols).main(7)
    assert list(heap.live_sizes) == kept_addresses


# Each uses the temporary `%sum`, and defines `%result`.
TEMPORARY_CASES = {
    "affine.for": """%result = affine.for %i = 0 to 3 iter_args(%old = %sum) -> !pair {
      %new = arith.addi %old, %sum : !pair
      affine.yield %new : !pair
    }""",
    "scf.index_switch": """%result = scf.index_switch %c0 -> !pair
    case 0 { scf.yield %sum : !pair }
    default { scf.yield %input : !pair }""",
    "memref.alloca_scope": """%result = memref.alloca_scope -> !pair {
      %new = arith.addi %sum, %sum : !pair
      memref.alloca_scope.return %new : !pair
    }""",
    "affine.parallel": """%total = affine.parallel (%i) = (0) to (2) reduce ("addi") -> i64 {
      %new = arith.addi %sum, %sum : !pair
      %element = tensor.extract %new[%i] : !pair
      affine.yield %element : i64
    }
    %result = tensor.splat %total : !pair""",
    "scf.reduce": """%c1 = arith.constant 1 : index
    %zero = arith.constant 0 : i64
    %total = scf.parallel (%i) = (%c0) to (%c1) step (%c1) init (%zero) -> i64 {
      scf.reduce(%zero : i64) {
      ^bb0(%lhs: i64, %rhs: i64):
        %inner = arith.addi %sum, %sum : !pair
        %element = tensor.extract %inner[%c0] : !pair
        scf.reduce.return %element : i64
      }
    }
    %result = tensor.splat %total : !pair""",
    "vector.mask": """%mask = vector.constant_mask [1] : vector<2xi1>
    %zero = arith.constant 0 : i64
    %vector = vector.mask %mask {
      vector.transfer_read %sum[%c0], %zero : !pair, vector<2xi64>
    } : vector<2xi1> -> vector<2xi64>
    %result = vector.transfer_write %vector, %input[%c0] : vector<2xi64>, !pair""",
    "tensor.reshape": """%two = arith.constant 2 : index
    %shape = tensor.from_elements %two : tensor<1xindex>
    %result = tensor.reshape %sum(%shape) : (!pair, tensor<1xindex>) -> !pair""",
    "tensor.cast": """%unranked = tensor.cast %sum : !pair to tensor<*xi64>
    %result = tensor.cast %unranked : tensor<*xi64> to !pair""",
}


@pytest.mark.parametrize("case", TEMPORARY_CASES)
def test_temporaries_are_freed(case):
    module = parse_module(f"""func.func @main(%input: !pair) -> !pair {{
      %c0 = arith.constant 0 : index
      %sum = arith.addi %input, %input : !pair
      {TEMPORARY_CASES[case]}
      return %result : !pair
    }}""")
    heap = CheckedHeap()
    result = jit.compile(module, optimize=False, symbols=heap.symbols).main(np.array([1, 2]))
    assert (list(heap.live_sizes), heap.invalid_frees) == ([result.ctypes.data], [])


def test_returned_memref_is_the_argument():
    array = np.array(1)
    source = "func.func @main(%cell: !cell) -> !cell { return %cell : !cell }"
    assert np.shares_memory(jit.compile(parse_module(source)).main(array), array)


def test_loop_carried_tensors_need_no_pointer_comparisons():
    types = ", ".join(["!pair"] * 8)
    iter_args = ", ".join(f"%arg{index} = %input" for index in range(8))
    rotated = ", ".join(f"%arg{(index + 1) % 8}" for index in range(8))
    results = ", ".join(f"%result#{index}" for index in range(8))
    module = parse_module(f"""func.func @main(%input: !pair, %bound: index) -> ({types}) {{
      %result:8 = scf.for %index = %bound to %bound step %bound iter_args({iter_args}) -> ({types}) {{
        scf.yield {rotated} : {types}
      }}
      return {results} : {types}
    }}""")
    pipeline = "builtin.module(one-shot-bufferize{bufferize-function-boundaries},buffer-deallocation-pipeline)"
    PassManager.parse(pipeline, module.context).run(module.operation)
    assert "extract_aligned_pointer_as_index" not in str(module)


# The body of `@main(%input: !pair, %output: memref<2xi64>) -> !pair`, with `%dest` the tensor of `%output`. Then the
# expected result and output, for the input [1, 2] and the output [3, 4].
MATERIALIZE = "bufferization.materialize_in_destination"
DESTINATION_CASES = {
    "destination read afterwards": (
        f"""%unused = {MATERIALIZE} %input in %dest : (!pair, !pair) -> !pair
        return %dest : !pair""",
        [3, 4],
        [1, 2],
    ),
    "slice in a loop": (
        f"""%result = scf.for %index = %c0 to %c1 step %c1 iter_args(%current = %dest) -> !pair {{
          %from = tensor.extract_slice %input[%index][1][1] : !pair to tensor<1xi64>
          %to = tensor.extract_slice %current[1][1][1] : !pair to tensor<1xi64>
          %unused = {MATERIALIZE} %from in %to : (tensor<1xi64>, tensor<1xi64>) -> tensor<1xi64>
          scf.yield %current : !pair
        }}
        return %result : !pair""",
        [3, 4],
        [3, 1],
    ),
    "written by a callee": (
        """call @write(%input, %dest) : (!pair, !pair) -> ()
        return %dest : !pair""",
        [3, 4],
        [1, 2],
    ),
    "temporary written by a callee": (
        """%sum = arith.addi %input, %dest : !pair
        call @write(%input, %sum) : (!pair, !pair) -> ()
        return %sum : !pair""",
        [4, 6],
        [3, 4],
    ),
    "read-only argument passed to a writing callee": (
        """call @write(%dest, %input) : (!pair, !pair) -> ()
        return %input : !pair""",
        [1, 2],
        [3, 4],
    ),
    "stored to while the tensor is live": (
        """%element = tensor.extract %input[%c0] : !pair
        memref.store %element, %output[%c1] : memref<2xi64>
        return %dest : !pair""",
        [3, 4],
        [3, 1],
    ),
    "to_buffer stored to": (
        """%element = tensor.extract %dest[%c0] : !pair
        %buffer = bufferization.to_buffer %input : !pair to memref<2xi64, strided<[?], offset: ?>>
        memref.store %element, %buffer[%c1] : memref<2xi64, strided<[?], offset: ?>>
        return %input : !pair""",
        [1, 2],
        [3, 4],
    ),
    "returned": ("return %dest : !pair", [3, 4], [3, 4]),
    "gather from a strided slice": (
        """%both = tensor.concat dim(0) %input, %dest : (!pair, !pair) -> tensor<4xi64>
        %even = tensor.extract_slice %both[0][2][2] : tensor<4xi64> to !pair
        %indices = arith.constant dense<[1, 0]> : vector<2xindex>
        %mask = arith.constant dense<true> : vector<2xi1>
        %zeros = arith.constant dense<0> : vector<2xi64>
        %gathered = vector.gather %even[%c0] [%indices], %mask, %zeros
            : !pair, vector<2xindex>, vector<2xi1>, vector<2xi64> into vector<2xi64>
        %result = vector.transfer_write %gathered, %input[%c0] : vector<2xi64>, !pair
        return %result : !pair""",
        [3, 1],
        [3, 4],
    ),
}


@pytest.mark.parametrize("optimize", [False, True])
@pytest.mark.parametrize("case", DESTINATION_CASES)
def test_tensors_keep_their_values(case, optimize):
    body, expected_result, expected_output = DESTINATION_CASES[case]
    module = parse_module(f"""
    func.func private @write(%source: !pair, %dest: !pair) {{
      %unused = {MATERIALIZE} %source in %dest : (!pair, !pair) -> !pair
      return
    }}
    func.func @main(%input: !pair, %output: memref<2xi64>) -> !pair {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %dest = bufferization.to_tensor %output restrict writable : memref<2xi64> to !pair
      {body}
    }}""")
    source = np.array([1, 2])
    output = np.array([3, 4])
    result = jit.compile(module, optimize=optimize).main(source, output)
    assert (result.tolist(), output.tolist(), source.tolist()) == (expected_result, expected_output, [1, 2])
    assert not np.shares_memory(result, output)


def count_lines_after_inlining(source, options=""):
    module = parse_module(source)
    PassManager.parse(f"builtin.module(inline{options})", module.context).run(module.operation)
    return str(module).count("\n")


def format_caller(index, callee_indices):
    calls = "".join(f"call @f{callee_index}() : () -> ()\n" for callee_index in callee_indices)
    return f"func.func @f{index}() {{\n{calls}call @external() : () -> ()\nreturn\n}}\n"


def test_inlining_a_call_tree_is_bounded():
    source = "".join(format_caller(index, [index + 1] * 2 * (index < 40)) for index in range(41))
    assert count_lines_after_inlining(source + "func.func private @external()", "{growth-limit=100}") < 5000


def test_inlining_leaves_a_long_cycle_alone():
    source = "".join(format_caller(index, [(index + 1) % 50]) for index in range(50))
    assert count_lines_after_inlining(source + "func.func private @external()") < 6 * 50
