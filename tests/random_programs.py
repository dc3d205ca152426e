"""Seeded random programs, each with the results that a Python model computes for it."""

import math
import operator
import random
from typing import NamedTuple

import numpy as np

WIDTHS = (1, 5, 8, 32, 64)
COMPLEX = "complex<f64>"
TENSOR = "tensor<4xi64>"
DENSE_MEMREF = "memref<4xi64>"
MEMREF = "memref<4xi64, strided<[?], offset: ?>>"
TYPES = (*(f"i{width}" for width in WIDTHS), "f64", COMPLEX, TENSOR, MEMREF)
SPECIAL_FLOATS = (0.0, -0.0, 1.0, -1.0, 5e-324, 1.7e308, math.inf, -math.inf, math.nan)
INDEX_CONSTANTS = [f"%c{index} = arith.constant {index} : index" for index in range(4)]
HELPER_FUNCTIONS = f"""
func.func private @identity(%tensor: {TENSOR}) -> {TENSOR} {{ return %tensor : {TENSOR} }}
func.func private @release(%buffer: {DENSE_MEMREF}) {{
  memref.dealloc %buffer : {DENSE_MEMREF}
  return
}}"""


def to_signed(number, width):
    return number - (number >> width - 1 << width)


def divide_toward_zero(lhs, rhs):
    return abs(lhs) // abs(rhs) * (1 if (lhs < 0) == (rhs < 0) else -1)


def select_float(choose):
    """`choose` is `min` or `max`. The result propagates NaN, and orders -0.0 before 0.0."""
    return lambda a, b: math.nan if a != a or b != b else choose(a, b, key=lambda x: (x, math.copysign(1, x)))


# Each takes the unsigned operands and then the signed ones.
INTEGER_OPS = {
    "addi": lambda a, b, *_: a + b,
    "subi": lambda a, b, *_: a - b,
    "muli": lambda a, b, *_: a * b,
    "andi": lambda a, b, *_: a & b,
    "ori": lambda a, b, *_: a | b,
    "xori": lambda a, b, *_: a ^ b,
    "maxui": lambda a, b, *_: max(a, b),
    "minui": lambda a, b, *_: min(a, b),
    "maxsi": lambda _a, _b, a, b: max(a, b),
    "minsi": lambda _a, _b, a, b: min(a, b),
}
# Each takes the unsigned lhs, the signed lhs, and a small positive rhs.
DIVISION_AND_SHIFT_OPS = {
    "divui": lambda a, _, n: a // n,
    "remui": lambda a, _, n: a % n,
    "ceildivui": lambda a, _, n: -(-a // n),
    "divsi": lambda _, a, n: divide_toward_zero(a, n),
    "remsi": lambda _, a, n: a - n * divide_toward_zero(a, n),
    "floordivsi": lambda _, a, n: a // n,
    "ceildivsi": lambda _, a, n: -(-a // n),
    "shli": lambda a, _, n: a << n,
    "shrui": lambda a, _, n: a >> n,
    "shrsi": lambda _, a, n: a >> n,
}
FLOAT_OPS = {
    "addf": operator.add,
    "subf": operator.sub,
    "mulf": operator.mul,
    "maximumf": select_float(max),
    "minimumf": select_float(min),
}
COMPLEX_OPS = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": lambda a, b: complex(a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real),
}
PREDICATES = {"lt": operator.lt, "le": operator.le, "gt": operator.gt, "ge": operator.ge}


def join(items):
    return ", ".join(items)


def format_arguments(names, types):
    return join(map("{}: {}".format, names, types, strict=True))


class Block:
    """Lines of IR, the steps that do the same to a dictionary of values, and the values in scope by type.

    The model of a tensor is a tuple, and that of a memref a `uint64` array.
    """

    def __init__(self, generator, scope, depth, functions):
        self.generator = generator
        self.scope = {type_: list(scope.get(type_, ())) for type_ in TYPES}
        self.depth = depth
        self.functions = functions
        self.lines = []
        self.steps = []
        self.arguments = []
        self.results = []

    def create_name(self):
        return f"%v{self.generator.getrandbits(48)}"

    def define_value(self, type_):
        self.scope[type_].append(self.create_name())
        return self.scope[type_][-1]

    def pick_value(self, type_):
        return self.generator.choice(self.scope[type_][-4:])

    def emit_temporary(self, text):
        name = self.create_name()
        self.lines.append(f"{name} = {text}")
        return name

    def emit_value(self, type_, text, compute, *operands):
        name = self.define_value(type_)
        self.lines.append(f"{name} = {text}")

        def step(values):
            result = compute(*(values[operand] for operand in operands))
            values[name] = int(result) % 2 ** int(type_[1:]) if type_[0] == "i" else result

        self.steps.append(step)
        return name

    def emit_effect(self, text, apply, *operands):
        self.lines.append(text)
        self.steps.append(lambda values: apply(*(values[operand] for operand in operands)))

    def emit_constant(self, type_, number):
        return self.emit_value(type_, f"arith.constant {number} : {type_}", lambda: number)

    def emit_filled_allocation(self, element):
        buffer = self.emit_temporary(f"memref.alloc() : {DENSE_MEMREF}")
        self.lines.append(f"linalg.fill ins({element} : i64) outs({buffer} : {DENSE_MEMREF})")
        return buffer

    def evaluate(self, values, arguments=()):
        values.update(zip(self.arguments, arguments, strict=True))
        for step in self.steps:
            step(values)
        return [values[name] for name in self.results]

    def add_integer_op(self):
        generator = self.generator
        width, other_width = generator.sample(WIDTHS, 2)
        type_ = f"i{width}"
        lhs = self.pick_value(type_)
        rhs = self.pick_value(type_)
        match generator.randrange(6):
            case 0:
                limits = [0, 1, 2**width - 1, 2 ** (width - 1)]
                self.emit_constant(type_, generator.choice([*limits, generator.getrandbits(width)]))
            case 1 if width > 1:
                op, compute = generator.choice(list(DIVISION_AND_SHIFT_OPS.items()))
                amount = generator.randint(1, 4)
                text = f"arith.{op} {lhs}, {self.emit_constant(type_, amount)} : {type_}"
                self.emit_value(type_, text, lambda a: compute(a, to_signed(a, width), amount), lhs)
            case 2:
                op = "trunci" if other_width < width else generator.choice(["extsi", "extui"])
                text = f"arith.{op} {lhs} : {type_} to i{other_width}"
                self.emit_value(f"i{other_width}", text, lambda a: to_signed(a, width) if op == "extsi" else a, lhs)
            case 3:
                signedness = generator.choice("su")
                predicate, compare = generator.choice(list(PREDICATES.items()))
                decode = (lambda number: to_signed(number, width)) if signedness == "s" else int
                text = f"arith.cmpi {signedness}{predicate}, {lhs}, {rhs} : {type_}"
                self.emit_value("i1", text, lambda a, b: compare(decode(a), decode(b)), lhs, rhs)
            case _:
                op, compute = generator.choice(list(INTEGER_OPS.items()))
                text = f"arith.{op} {lhs}, {rhs} : {type_}"
                self.emit_value(
                    type_, text, lambda a, b: compute(a, b, to_signed(a, width), to_signed(b, width)), lhs, rhs
                )

    def add_float_op(self):
        lhs = self.pick_value("f64")
        if self.generator.random() < 0.5:
            integer = self.pick_value("i8")
            text = f"arith.sitofp {integer} : i8 to f64"
            rhs = self.emit_value("f64", text, lambda number: float(to_signed(number, 8)), integer)
        else:
            special = self.generator.choice(SPECIAL_FLOATS)
            bits = int(np.float64(special).view(np.uint64))
            rhs = self.emit_value("f64", f"arith.constant 0x{bits:016X} : f64", lambda: special)
        op, compute = self.generator.choice(list(FLOAT_OPS.items()))
        predicate, compare = self.generator.choice(list(PREDICATES.items()))
        self.emit_value("f64", f"arith.{op} {lhs}, {rhs} : f64", compute, lhs, rhs)
        self.emit_value("i1", f"arith.cmpf o{predicate}, {lhs}, {rhs} : f64", compare, lhs, rhs)

    def add_complex_op(self):
        parts = [self.pick_value("f64"), self.pick_value("f64")]
        self.emit_value(COMPLEX, f"complex.create {join(parts)} : {COMPLEX}", complex, *parts)
        operands = [self.pick_value(COMPLEX), self.pick_value(COMPLEX)]
        op, compute = self.generator.choice(list(COMPLEX_OPS.items()))
        result = self.emit_value(COMPLEX, f"complex.{op} {join(operands)} : {COMPLEX}", compute, *operands)
        op, field = self.generator.choice([("re", "real"), ("im", "imag")])
        self.emit_value("f64", f"complex.{op} {result} : {COMPLEX}", operator.attrgetter(field), result)

    def add_select(self):
        type_ = self.generator.choice([*TYPES, TENSOR, MEMREF])
        operands = [self.pick_value("i1"), self.pick_value(type_), self.pick_value(type_)]
        self.emit_value(type_, f"arith.select {join(operands)} : {type_}", lambda c, a, b: a if c else b, *operands)

    def add_tensor_op(self):
        source = self.pick_value(TENSOR)
        other = self.pick_value(TENSOR)
        index = self.generator.randrange(4)
        match self.generator.randrange(6):
            case 0:
                self.emit_value("i64", f"tensor.extract {source}[%c{index}] : {TENSOR}", lambda t: t[index], source)
            case 1:
                init = self.pick_value(TENSOR)
                text = f"linalg.add ins({source}, {other} : {TENSOR}, {TENSOR}) outs({init} : {TENSOR}) -> {TENSOR}"
                self.emit_value(
                    TENSOR, text, lambda t, u: tuple((a + b) % 2**64 for a, b in zip(t, u, strict=True)), source, other
                )
            case 2:
                slice_ = self.emit_temporary(f"tensor.extract_slice {source}[0][3][1] : {TENSOR} to tensor<3xi64>")
                text = f"tensor.insert_slice {slice_} into {other}[1][3][1] : tensor<3xi64> into {TENSOR}"
                self.emit_value(TENSOR, text, lambda t, u: (u[0], *t[:3]), source, other)
            case 3:
                self.emit_value(TENSOR, f"func.call @identity({source}) : ({TENSOR}) -> {TENSOR}", lambda t: t, source)
            case 4:
                self.add_forall(source, other, index)
            case _:
                element = self.pick_value("i64")
                text = f"tensor.insert {element} into {source}[%c{index}] : {TENSOR}"
                self.emit_value(TENSOR, text, lambda t, x: (*t[:index], x, *t[index + 1 :]), source, element)

    def add_forall(self, lhs, rhs, count):
        """Swaps the first `count` elements of two tensors."""
        index, first, second, from_first, from_second = (self.create_name() for _ in range(5))
        results = [self.define_value(TENSOR), self.define_value(TENSOR)]
        slice_ = f"[{index}][1][1]"
        self.lines.append(
            f"""{join(results)} = scf.forall ({index}) in (%c{count})
                shared_outs({first} = {lhs}, {second} = {rhs}) -> ({TENSOR}, {TENSOR}) {{
              {from_first} = tensor.extract_slice {first}{slice_} : {TENSOR} to tensor<1xi64>
              {from_second} = tensor.extract_slice {second}{slice_} : {TENSOR} to tensor<1xi64>
              scf.forall.in_parallel {{
                tensor.parallel_insert_slice {from_second} into {first}{slice_} : tensor<1xi64> into {TENSOR}
                tensor.parallel_insert_slice {from_first} into {second}{slice_} : tensor<1xi64> into {TENSOR}
              }}
            }}"""
        )

        def step(values):
            values[results[0]] = values[rhs][:count] + values[lhs][count:]
            values[results[1]] = values[lhs][:count] + values[rhs][count:]

        self.steps.append(step)

    def add_memref_op(self):
        buffer = self.pick_value(MEMREF)
        element = self.pick_value("i64")
        index = self.generator.randrange(4)
        match self.generator.randrange(6):
            case 0 | 1:
                text = f"memref.cast {self.emit_filled_allocation(element)} : {DENSE_MEMREF} to {MEMREF}"
                self.emit_value(MEMREF, text, lambda x: np.full(4, x, np.uint64), element)
            case 2:
                self.add_escaping_allocation(element)
            case 3:
                self.emit_value("i64", f"memref.load {buffer}[%c{index}] : {MEMREF}", lambda m: m[index], buffer)
            case _:
                text = f"memref.store {element}, {buffer}[%c{index}] : {MEMREF}"
                self.emit_effect(text, lambda m, x: operator.setitem(m, index, x), buffer, element)

    def add_stack_buffer(self):
        """Two values pass through the elements of a stack buffer."""
        elements = [self.pick_value("i64") for _ in range(2)]
        buffer = self.emit_temporary("memref.alloca() : memref<2xi64>")
        for index, element in enumerate(elements):
            self.lines.append(f"memref.store {element}, {buffer}[%c{index}] : memref<2xi64>")
        index = self.generator.randrange(2)
        self.emit_value("i64", f"memref.load {buffer}[%c{index}] : memref<2xi64>", lambda x: x, elements[index])

    def add_escaping_allocation(self, element):
        """An allocation outlives its block in a table, and a callee frees it."""
        table_type = f"memref<{DENSE_MEMREF}>"
        table = self.emit_temporary(f"memref.alloc() : {table_type}")
        self.lines.append("scf.execute_region no_inline {")
        self.lines.append(f"memref.store {self.emit_filled_allocation(element)}, {table}[] : {table_type}")
        self.lines.append("scf.yield\n}")
        buffer = self.emit_temporary(f"memref.load {table}[] : {table_type}")
        self.emit_value("i64", f"memref.load {buffer}[%c1] : {DENSE_MEMREF}", lambda x: x, element)
        self.lines.append(f"func.call @release({buffer}) : ({DENSE_MEMREF}) -> ()")

    def add_bufferization_op(self):
        buffer = self.pick_value(MEMREF)
        tensor = self.pick_value(TENSOR)
        match self.generator.randrange(3):
            case 0:
                text = f"bufferization.to_tensor {buffer} : {MEMREF} to {TENSOR}"
                self.emit_value(TENSOR, text, lambda m: tuple(m.tolist()), buffer)
            case 1:
                dest = self.emit_temporary(f"bufferization.to_tensor {buffer} restrict writable : {MEMREF} to {TENSOR}")
                text = f"bufferization.materialize_in_destination {tensor} in {dest} : ({TENSOR}, {TENSOR}) -> {TENSOR}"
                self.emit_effect(
                    f"{self.create_name()} = {text}", lambda m, t: np.copyto(m, np.array(t, np.uint64)), buffer, tensor
                )
            case _:
                element = self.pick_value("i64")
                copy = self.emit_temporary(f"bufferization.to_buffer {tensor} : {TENSOR} to {MEMREF}")
                self.lines.append(f"memref.store {element}, {copy}[%c0] : {MEMREF}")
                self.emit_value("i64", f"memref.load {copy}[%c1] : {MEMREF}", lambda t: t[1], tensor)

    def create_block(self, argument_types, result_types, is_isolated=False):
        block = Block(self.generator, {} if is_isolated else self.scope, self.depth + 1, self.functions)
        block.arguments = [block.define_value(type_) for type_ in argument_types]
        block.fill(5, result_types)
        return block

    def format_body(self, terminator):
        return "\n".join([*self.lines, terminator.format(results=join(self.results))])

    def pick_types(self):
        return [self.generator.choice([TENSOR, MEMREF, self.generator.choice(TYPES)]) for _ in range(3)]

    def emit_results(self, types, text, compute):
        results = [self.define_value(type_) for type_ in types]
        self.lines.append(f"{join(results)} = {text}")
        self.steps.append(lambda values: values.update(zip(results, compute(values), strict=True)))

    def add_conditional(self):
        types = self.pick_types()
        signature = join(types)
        condition = self.pick_value("i1")
        blocks = [self.create_block([], types), self.create_block([], types)]
        then, otherwise = (block.format_body(f"scf.yield {{results}} : {signature}") for block in blocks)
        text = self.generator.choice(
            [
                f"scf.if {condition} -> ({signature}) {{\n{then}\n}} else {{\n{otherwise}\n}}",
                f"scf.execute_region -> ({signature}) {{\ncf.cond_br {condition}, ^then, ^else\n"
                f"^then:\n{then}\n^else:\n{otherwise}\n}}",
            ]
        )
        self.emit_results(types, text, lambda values: blocks[not values[condition]].evaluate(values))

    def add_loop(self):
        types = self.pick_types()
        signature = join(types)
        trip_count = self.generator.randrange(4)
        inits = [self.pick_value(type_) for type_ in types]
        body = self.create_block(types, types)
        index, next_index, condition = (self.create_name() for _ in range(3))
        arguments = join(body.arguments)
        assignments = join(map("{} = {}".format, body.arguments, inits, strict=True))
        block_arguments = f"{index}: index, {format_arguments(body.arguments, types)}"
        test = f"{condition} = arith.cmpi ult, {index}, %c{trip_count} : index"
        increment = f"{next_index} = arith.addi {index}, %c1 : index"
        match self.generator.randrange(3):
            case 0:
                text = f"""scf.for {index} = %c0 to %c{trip_count} step %c1 iter_args({assignments}) -> ({signature}) {{
                  {body.format_body(f"scf.yield {{results}} : {signature}")}
                }}"""
            case 1:
                text = f"""scf.while ({index} = %c0, {assignments}) : (index, {signature}) -> (index, {signature}) {{
                  {test}
                  scf.condition({condition}) {index}, {arguments} : index, {signature}
                }} do {{
                ^body({block_arguments}):
                  {increment}
                  {body.format_body(f"scf.yield {next_index}, {{results}} : index, {signature}")}
                }}"""
                results = self.create_name()
                self.lines.append(f"{results}:4 = {text}")
                text = f"""scf.execute_region -> ({signature}) {{
                  scf.yield {results}#1, {results}#2, {results}#3 : {signature}
                }}"""
            case _:
                text = f"""scf.execute_region -> ({signature}) {{
                  cf.br ^header(%c0, {join(inits)} : index, {signature})
                ^header({block_arguments}):
                  {test}
                  cf.cond_br {condition}, ^body, ^exit
                ^body:
                  {increment}
                  {body.format_body(f"cf.br ^header({next_index}, {{results}} : index, {signature})")}
                ^exit:
                  scf.yield {arguments} : {signature}
                }}"""

        def compute(values):
            iter_args = [values[init] for init in inits]
            for _ in range(trip_count):
                iter_args = body.evaluate(values, iter_args)
            return iter_args

        self.emit_results(types, text, compute)

    def add_call(self):
        types = self.pick_types()
        operands = [self.pick_value(type_) for type_ in TYPES]
        body = self.create_block(TYPES, types, is_isolated=True)
        name = f"@function{len(self.functions)}"
        self.functions.append(body.format_function(f"private {name}", TYPES, types))
        text = f"func.call {name}({join(operands)}) : ({join(TYPES)}) -> ({join(types)})"
        self.emit_results(types, text, lambda values: body.evaluate({}, [values[operand] for operand in operands]))

    def format_function(self, name, argument_types, result_types):
        header = f"func.func {name}({format_arguments(self.arguments, argument_types)}) -> ({join(result_types)}) {{"
        body = self.format_body(f"return {{results}} : {join(result_types)}")
        return "\n".join([header, *INDEX_CONSTANTS, body, "}"])

    def fill(self, op_count, result_types):
        """Adds ops, and picks a result of each of `result_types`."""
        weights = {
            self.add_integer_op: 4,
            self.add_float_op: 1,
            self.add_complex_op: 1,
            self.add_select: 2,
            self.add_tensor_op: 4,
            self.add_memref_op: 4,
            self.add_stack_buffer: 0.5,
            self.add_bufferization_op: 1,
        }
        if self.depth < 2:
            weights |= dict.fromkeys([self.add_conditional, self.add_loop, self.add_call], 0.7)
        for add_op in self.generator.choices(list(weights), list(weights.values()), k=op_count):
            add_op()
        self.results = [self.pick_value(type_) for type_ in result_types]


class Program(NamedTuple):
    """A module with a function `main`, which returns one value of each of `RESULT_TYPES`."""

    text: str
    arguments: list
    #: The memory that the two memref arguments, which overlap, are views of.
    memory: np.ndarray
    expected_results: list
    expected_memory: np.ndarray


ARGUMENT_TYPES = RESULT_TYPES = (*TYPES, TENSOR, MEMREF)


def generate_program(seed):
    generator = random.Random(seed)
    functions = [HELPER_FUNCTIONS]
    body = Block(generator, {}, 0, functions)
    body.arguments = [body.define_value(type_) for type_ in ARGUMENT_TYPES]
    body.fill(30, RESULT_TYPES)
    text = "\n".join([*functions, body.format_function("@main", ARGUMENT_TYPES, RESULT_TYPES)])

    real, *parts = (generator.choice([generator.uniform(-4, 4), generator.choice(SPECIAL_FLOATS)]) for _ in range(3))
    scalars = [*(generator.getrandbits(width) for width in WIDTHS), real, complex(*parts)]
    elements, memory = (np.array([generator.getrandbits(60) for _ in range(8)], np.int64) for _ in range(2))
    expected_memory = memory.astype(np.uint64)
    tensors = [elements[::2], elements[5:1:-1]]
    models = [tuple(tensor.tolist()) for tensor in tensors]
    arguments = [*scalars, tensors[0], memory[:4], tensors[1], memory[1::2]]
    expected_results = body.evaluate({}, [*scalars, models[0], expected_memory[:4], models[1], expected_memory[1::2]])
    return Program(text, arguments, memory, expected_results, expected_memory)
