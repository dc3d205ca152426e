"""`sroa` and `mem2reg` keep the results of random control flow graphs that access slots with mismatched types."""

import random

import pytest

from mlir import ir, jit
from mlir.passmanager import PassManager

BLOCK_COUNT = 6
SLOT_SIZES = {
    "i64": 8,
    "f64": 8,
    "vector<2xi16>": 4,
    "!llvm.array<2 x i32>": 8,
    "!llvm.struct<(i8, i32)>": 8,
    "!llvm.struct<packed (i8, i16, i8)>": 4,
    "!llvm.struct<(i64, array<2 x i32>)>": 16,
}
ACCESS_SIZES = {"i8": 1, "i16": 2, "i32": 4, "i64": 8}


class FunctionGenerator:
    """Emits a function that returns a hash of all that it loads. A counter bounds its loops."""

    def __init__(self, seed):
        self.generator = random.Random(seed)
        self.lines = []
        self.one = self.emit_constant(1, "i64")
        self.zero_index = self.emit("arith.constant 0 : index")
        self.one_index = self.emit("arith.constant 1 : index")
        self.state = self.emit("memref.alloca() : memref<2xi64>")
        self.store_state("%seed", self.zero_index)
        self.store_state(self.emit_constant(20, "i64"), self.one_index)
        self.slots = []
        for type_ in self.generator.choices(list(SLOT_SIZES), k=6):
            pointer = self.emit(f"llvm.alloca {self.one} x {type_} : (i64) -> !llvm.ptr")
            self.slots.append((pointer, SLOT_SIZES[type_]))
            self.emit_memset(pointer, SLOT_SIZES[type_])

    def emit(self, text):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def emit_constant(self, number, type_):
        return self.emit(f"llvm.mlir.constant({number} : {type_}) : {type_}")

    def store_state(self, value, index):
        self.lines.append(f"memref.store {value}, {self.state}[{index}] : memref<2xi64>")

    def load_state(self, index):
        return self.emit(f"memref.load {self.state}[{index}] : memref<2xi64>")

    def load_hash(self, type_):
        value = self.load_state(self.zero_index)
        if type_ == "i64":
            return value
        shifted = self.emit(f"llvm.lshr {value}, {self.emit_constant(29, 'i64')} : i64")
        return self.emit(f"llvm.trunc {shifted} : i64 to {type_}")

    def update_hash(self, value):
        total = self.emit(f"llvm.add {self.load_hash('i64')}, {value} : i64")
        product = self.emit(f"llvm.mul {total}, {self.emit_constant(6364136223846793005, 'i64')} : i64")
        self.store_state(product, self.zero_index)

    def emit_intrinsic(self, name, destination, operand, operand_type, size):
        operands = f"{destination}, {operand}, {self.emit_constant(size, 'i64')}"
        types = f"(!llvm.ptr, {operand_type}, i64) -> ()"
        self.lines.append(f'"llvm.intr.{name}"({operands}) <{{isVolatile = false}}> : {types}')

    def emit_memset(self, pointer, size):
        self.emit_intrinsic("memset", pointer, self.load_hash("i8"), "i8", size)

    def emit_access(self):
        pointer, slot_size = self.generator.choice(self.slots)
        kind = self.generator.choices(["load", "store", "memset", "memmove"], [8, 6, 1, 1])[0]
        if kind == "memset":
            self.emit_memset(pointer, self.generator.choice([slot_size, slot_size - 1]))
            return
        if kind == "memmove":
            source = self.generator.choice([other for other, size in self.slots if size >= slot_size])
            self.emit_intrinsic("memmove", pointer, source, "!llvm.ptr", slot_size)
            return
        type_ = self.generator.choice([name for name, size in ACCESS_SIZES.items() if size <= slot_size])
        offset = self.generator.randrange(0, slot_size, ACCESS_SIZES[type_])
        if offset and self.generator.random() < 0.5:
            pointer = self.emit(f"llvm.getelementptr {pointer}[{offset}] : (!llvm.ptr) -> !llvm.ptr, i8")
        if kind == "store":
            self.lines.append(f"llvm.store {self.load_hash(type_)}, {pointer} {{alignment = 1}} : {type_}, !llvm.ptr")
        else:
            value = self.emit(f"llvm.load {pointer} {{alignment = 1}} : !llvm.ptr -> {type_}")
            self.update_hash(value if type_ == "i64" else self.emit(f"llvm.zext {value} : {type_} to i64"))

    def emit_block(self, index):
        self.lines.append(f"^block{index}:")
        for _ in range(self.generator.randrange(6)):
            self.emit_access()
        self.update_hash(self.one)
        remaining = self.emit(f"llvm.sub {self.load_state(self.one_index)}, {self.one} : i64")
        self.store_state(remaining, self.one_index)
        is_done = self.emit(f'llvm.icmp "slt" {remaining}, {self.one} : i64')
        self.lines.append(f"cf.cond_br {is_done}, ^exit, ^branch{index}\n^branch{index}:")
        selector = self.emit(f"llvm.and {self.load_hash('i32')}, {self.emit_constant(3, 'i32')} : i32")
        default, *cases = (f"^block{self.generator.randrange(BLOCK_COUNT)}" for _ in range(3))
        self.lines.append(f"cf.switch {selector} : i32, [default: {default}, 0: {cases[0]}, 1: {cases[1]}]")

    def generate_function(self):
        self.lines.append("cf.br ^block0")
        for index in range(BLOCK_COUNT):
            self.emit_block(index)
        self.lines.append("^exit:")
        self.lines.append(f"return {self.load_hash('i64')} : i64")
        return "\n".join(["func.func @main(%seed: i64) -> i64 {", *self.lines, "}"])


def compute_results(module):
    function = jit.compile(module, optimize=False).main
    return [function(seed * 0x123456789ABCDEF) for seed in range(1, 9)]


@pytest.mark.parametrize("seed", range(16))
def test_promotion_preserves_results(seed):
    text = FunctionGenerator(seed).generate_function()
    expected = compute_results(ir.Module.parse(text, ir.Context()))
    module = ir.Module.parse(text, ir.Context())
    PassManager.parse("builtin.module(sroa,mem2reg)", module.context).run(module.operation)
    assert "memref.alloca" not in str(module)
    assert compute_results(module) == expected
