"""Dialects that are defined in Python."""

import enum
import gc
import inspect
import io
import threading
from collections.abc import Sequence
from typing import Any, TypeVar

import pytest

from mlir import ir
from mlir.dialects import arith, ext
from mlir.dialects.ext import Operand, Region, Result, Successor, attribute, result
from mlir.passmanager import PassManager

T = TypeVar("T", bound=ir.F32Type | ir.F64Type)
I32 = ir.IntegerType[32]


class Toy(ext.Dialect, name="toy"):
    @staticmethod
    def materialize_constant(value, type):
        return ConstantOp(value, type)


class Rounding(enum.Enum):
    nearest = 0
    up = 1


class Box(Toy.Type, name="box", assembly_format="`<` $size `of` $element `>`"):
    element: ir.Type
    size: int

    def verify_invariants(self):
        return self.size > 0 or "a box cannot be empty"


class Pair(Toy.Type, name="pair"):
    first: T
    second: T


class Range(Toy.Attribute, name="range"):
    low: int
    high: int

    @classmethod
    def parse(cls, parser):
        parser.expect("<")
        low, _, high, _ = parser.integer(), parser.expect("to"), parser.integer(), parser.expect(">")
        return {"low": low, "high": high}

    def print(self, printer):
        printer.write("<", self.low, " to ", self.high, ">")


class ConstantOp(Toy.Operation, name="constant", traits=[ir.PureTrait, ir.ConstantLikeTrait]):
    value: ir.FloatAttr
    res: Result[ir.FloatType]


class Binary(Toy.Operation, traits=[ir.PureTrait], assembly_format="$lhs `,` $rhs attr-dict `:` type($res)"):
    lhs: Operand[T]
    rhs: Operand[T]
    res: Result[T] = result(infer_type=True)


class MinOp(Binary, name="min", traits=[ir.CommutativeTrait]):
    pass


class MaxOp(Binary, name="max"):
    def fold(self, constants):
        if None not in constants:
            return max(constants, key=lambda constant: constant.value)
        return self.lhs if self.lhs == self.rhs else None

    def canonicalize(self, rewriter):
        inner = self.lhs.owner
        if not isinstance(inner, MinOp) or self.rhs not in inner.operands:
            return True
        rewriter.replace_op(self, [self.rhs])


class RoundOp(
    Toy.Operation, name="round", assembly_format="$mode $input (`digits` $digits^)? attr-dict `:` type($input)"
):
    input: Operand[T]
    mode: Rounding
    digits: int = attribute(default_factory=lambda: 2)
    within: Range | None = None
    output: Result[T] = result(infer_type=True)


class FirstOp(Toy.Operation, name="first", assembly_format="$pair attr-dict `:` type($pair)"):
    pair: Operand[Pair[T, T]]
    first: Result[T] = result(infer_type=True)


class PeekOp(Toy.Operation, name="peek", effects=[ext.Read("box")]):
    res: Result[I32]
    box: Operand[Box]


class PokeOp(Toy.Operation, name="poke", effects=[ext.Write("box")]):
    box: Operand[Box]
    values: Sequence[Operand[Any]]
    mask: Operand[ir.IntegerType[1]] | None = None


class JumpOp(Toy.Operation, name="jump", traits=[ir.IsTerminatorTrait], assembly_format="$to attr-dict"):
    to: Successor


class DoneOp(Toy.Operation, name="done", traits=[ir.IsTerminatorTrait], parents=["toy.with"]):
    pass


class WithOp(Toy.Operation, name="with", terminator=DoneOp):
    value: Operand[Any]
    label: str
    body: Region

    @classmethod
    def parse(cls, parser):
        label, operand, _, argument = parser.keyword(), parser.operand(), parser.expect("as"), parser.attr_dict()
        argument, _, ty = parser.argument(ir.F32Type.get()), parser.expect(":"), parser.type()
        return {"label": label, "value": parser.resolve(operand, ty), "body": parser.region([argument])}

    def print(self, printer):
        printer.write(" ", self.label, " ", self.value, " as")
        printer.attr_dict(["label"])
        printer.write(" ", self.body.blocks[0].arguments[0], " : ", self.value.type, " ")
        printer.region(self.body, entry_arguments=False, terminators=False)

    def verify_invariants(self):
        if self.label == "bad":
            self.location.emit_error("a bad label")
            return False
        return True

    def verify_region_invariants(self):
        return len(self.body.blocks[0].operations) < 4 or "has a long body"


@pytest.fixture(autouse=True)
def toy(context):
    Toy.load()


def function(body, arguments="%x: f32, %y: f32", returned=""):
    types = returned.partition(":")[2]
    return ir.Module.parse(f"func.func @f({arguments}) -> ({types}) {{\n{body}\nreturn {returned}\n}}")


def lines(module, pipeline=None):
    if pipeline:
        PassManager.parse(f"builtin.module({pipeline})").run(module.operation)
    return [line.strip() for line in str(module).splitlines()[2:-2]]


def test_custom_forms_round_trip():
    body = [
        "%0 = toy.round up %arg0 digits 5 {within = #toy.range<1 to 9>} : f32",
        "%1 = toy.first %arg1 : !toy.pair<f64, f64>",
        "toy.with outer %0 as {note} %arg3 : f32 {",
        "%2 = toy.min %arg3, %0 : f32",
        "}",
        "toy.jump ^bb1",
        "^bb1:  // pred: ^bb0",
    ]
    module = function("\n".join(body), "%arg0: f32, %arg1: !toy.pair<f64, f64>, %arg2: !toy.box<3 of i8>")
    assert lines(module)[:-1] == body
    module.operation.write_bytecode(file := io.BytesIO())
    for form in (file.getvalue(), module.operation.get_asm(print_generic_op_form=True)):
        assert str(ir.Module.parse(form)) == str(module)


def test_constructors_and_accessors():
    f32, box = ir.F32Type.get(), Box.get(ir.F32Type.get(), size=3)
    block = function("", "%x: f32, %b: !toy.box<3 of f32>").body.operations[0].entry_block
    x, b = block.arguments
    assert (type(b.type), b.type, box.element, box.size) == (Box, box, f32, 3)
    with ir.InsertionPoint.at_block_begin(block):
        rounded, poke = RoundOp(x, Rounding.up), PokeOp(b, [x, x])
    assert (rounded.mode, rounded.digits, rounded.within, rounded.output.type) == (Rounding.up, 2, None, f32)
    assert (list(poke.values), poke.mask, type(block.operations[1])) == ([x, x], None, PokeOp)
    assert PokeOp.Adaptor(list(poke.operands), poke).values == [x, x]
    assert list(inspect.signature(PokeOp.__init__).parameters) == ["self", "box", "values", "mask", "loc", "ip"]
    assert MinOp.has_trait(ir.PureTrait) and not poke.operation.has_trait(ir.PureTrait)
    assert block.owner.verify()


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("%0 = toy.min %i, %i : i32", "'lhs' to be 'f32' or 'f64'"),
        ('%0 = "toy.min"(%x, %x) : (f32, f32) -> f64', "like 'lhs'"),
        ('%0 = "toy.peek"(%x) : (f32) -> !toy.box<0 of f32>', "cannot be empty"),
        ("%0 = ub.poison : !toy.pair<f32, f64>", "'second'"),
        ("toy.round sideways %x : f32", "one of nearest, up"),
        ("toy.with bad %x as %y : f32 {}", "a bad label"),
        ("toy.with fine %x is %y : f32 {}", "expected 'as'"),
        ("toy.with long %x as %y : f32 {" + "toy.min %y, %y : f32\n" * 3 + "}", "has a long body"),
        ('"toy.done"() : () -> ()\n^next:', "parent op to be 'toy.with'"),
    ],
)
def test_invalid_ir(body, complaint):
    with pytest.raises(ir.MLIRError, match=complaint):
        function(body, "%x: f32, %i: i32")


def test_folds_patterns_and_constants():
    body = """%1 = arith.constant 1.0 : f32
    %2 = arith.constant 2.0 : f32
    %most = toy.max %1, %2 : f32
    %least = toy.min %y, %x : f32
    %absorbed = toy.max %least, %x : f32
    %same = toy.max %absorbed, %x : f32"""
    assert lines(function(body, returned="%most, %same : f32, f32"), "canonicalize") == [
        '%0 = "toy.constant"() {value = 2.000000e+00 : f32} : () -> f32',
        "return %0, %arg0 : f32, f32",
    ]


def test_a_pattern_is_disabled_by_the_name_of_its_function():
    body = "%least = toy.min %y, %x : f32\n%most = toy.max %least, %x : f32"
    for options, op_count in [("", 1), ("{disable-patterns=canonicalize}", 3)]:
        assert len(lines(function(body, returned="%most : f32"), f"canonicalize{options}")) == op_count


def test_cse_and_inlining_follow_traits_and_effects():
    peek = '"toy.peek"(%b) : (!toy.box<1 of i1>) -> i32'
    module = ir.Module.parse(f"""func.func private @peek(%b: !toy.box<1 of i1>) -> i32 {{ %0 = {peek}\nreturn %0 : i32 }}
    func.func @main(%b: !toy.box<1 of i1>) -> (i32, i32, i32) {{
      %0 = call @peek(%b) : (!toy.box<1 of i1>) -> i32
      %1 = {peek}
      "toy.poke"(%b) {{operandSegmentSizes = array<i32: 1, 0, 0>}} : (!toy.box<1 of i1>) -> ()
      %2 = {peek}
      return %0, %1, %2 : i32, i32, i32
    }}""")
    assert lines(module, "inline,cse")[-1] == "return %0, %0, %1 : i32, i32, i32"


def test_hooks_of_a_large_module_run_on_the_calling_thread(monkeypatch):
    threads = set()
    monkeypatch.setattr(MaxOp, "fold", lambda *_: threads.add(threading.get_ident()))
    body = "(%x: f32) -> f32 { %0 = toy.max %x, %x : f32\nreturn %0 : f32 }"
    lines(ir.Module.parse("".join(f"func.func @f{n}{body}" for n in range(3000))), "func.func(canonicalize)")
    assert threads == {threading.get_ident()}


@pytest.mark.parametrize(
    "hook", ["verify_invariants", "verify_region_invariants", "fold", "canonicalize", "parse", "print"]
)
def test_an_exception_in_a_hook_reaches_the_caller(hook):
    def fail(*_):
        raise LookupError(hook)

    class Faulty(ext.Dialect, name="faulty"):
        pass

    members = {"parse": classmethod(lambda *_: {}), "print": lambda *_: None}
    members[hook] = classmethod(fail) if hook == "parse" else fail
    type("Op", (Faulty.Operation,), members, name="op")
    Faulty.load()
    with pytest.raises(LookupError, match=hook):
        lines(function("faulty.op"), "canonicalize")


def test_hooks_that_re_enter_the_ir():
    class Meddling(ext.Dialect, name="meddling"):
        pass

    class EditsOp(Meddling.Operation, name="edits"):
        def verify_invariants(self):
            assert self.parent.name == "func.func"
            self.erase()

    class FoldsOp(Meddling.Operation, name="folds"):
        res: Result[Any]

        def fold(self, constants):
            return self.block.arguments[0] if "edits" not in str(self.parent) else None

    Meddling.load()
    with pytest.raises(RuntimeError, match="cannot be changed"):
        function('"meddling.edits"() : () -> ()')
    assert lines(function('%0 = "meddling.folds"() : () -> f32', returned="%0 : f32"), "canonicalize") == [
        "return %arg0 : f32"
    ]
    with pytest.raises(TypeError, match="same type"):
        lines(function('%0 = "meddling.folds"() : () -> i1', returned="%0 : i1"), "canonicalize")


def test_a_parser_dies_with_its_hook():
    class Keeping(ext.Dialect, name="keeping"):
        pass

    kept = []
    type(
        "Op",
        (Keeping.Operation,),
        {"parse": classmethod(lambda _, parser: kept.append(parser) or {}), "print": print},
        name="op",
    )
    Keeping.load()
    function("keeping.op")
    with pytest.raises(RuntimeError, match="parse"):
        kept[0].keyword()


def test_one_definition_serves_many_contexts():
    gc.collect()
    before = ir.Context._get_live_count()
    with ir.Context(), ir.Location.unknown():
        one = arith.constant(ir.F32Type.get(), 1.0, ip=False)
        with pytest.raises(RuntimeError, match="not loaded"):
            MaxOp(one, one)
        Toy.load()
        assert MaxOp(one, one, ip=False).res.type == one.type
    del one
    gc.collect()
    assert ir.Context._get_live_count() == before


def test_mistakes_name_the_field():
    class Wrong(ext.Dialect, name="wrong"):
        pass

    def define(annotations, name="op", **members):
        options = {"assembly_format": members.pop("format")} if "format" in members else {}
        type("Op", (Wrong.Operation,), {"__annotations__": annotations, **members}, name=name, **options)

    with pytest.raises(TypeError, match="field 'x'.*not a constraint"):
        define({"x": Operand[3.5]})
    with pytest.raises(TypeError, match="field 'x'.*cannot be inferred"):
        define({"x": Result[T]}, x=result(infer_type=True))
    with pytest.raises(ValueError, match="field 'x'.*only optional"):
        define({"x": Operand[T]}, x=None)
    define({"x": Operand[I32]}, format="$y attr-dict")
    with pytest.raises(ValueError, match="already defined"):
        define({})
    with pytest.raises(ValueError, match=r"'wrong.op'.*'\$?y'"):
        Wrong.load()


def test_type_parameters_and_aliases_are_constraints(python):
    program = """
from collections.abc import Sequence
from mlir import ir
from mlir.dialects.ext import Dialect, Operand, Result, result

type Real = ir.F32Type | ir.F64Type
type Many[X] = Sequence[Operand[X]]

class New(Dialect, name="new"): pass

class SumOp[T: Real](New.Operation, name="sum"):
    first: Operand[T]
    rest: Many[T]
    res: Result[T] = result(infer_type=True)

with ir.Context(), ir.Location.unknown():
    New.load()
    module = ir.Module.parse("func.func @f(%a: f32, %b: f64, %i: i32) { return }")
    a, b, i = module.body.operations[0].arguments
    for first, rest in [(a, [a, a]), (a, [b]), (i, [])]:
        try:
            print(SumOp(first, rest).verify())
        except ir.MLIRError:
            print("refused")
"""
    assert python(program).split() == ["True", "refused", "refused"]


def test_one_variadic_group_needs_no_segment_sizes():
    class Stream(ext.Dialect, name="stream"):
        pass

    class SendOp(Stream.Operation, name="send"):
        payload: Sequence[Operand[Any]]
        channel: Operand[Any]

    with ir.Context() as context, ir.Location.unknown():
        Stream.load(context)
        source = '%c = arith.constant 0 : i8\n"stream.send"(%c, %c, %c) : (i8, i8, i8) -> ()'
        send = ir.Module.parse(source).body.operations[1]
        adaptor = SendOp.Adaptor(list(send.operands), send)
        assert len(send.payload) == len(adaptor.payload) == 2 and adaptor.channel == send.channel
        assert len(SendOp([], send.channel).attributes) == 0
