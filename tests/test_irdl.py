from pathlib import Path

import pytest

from mlir import ir
from mlir.dialects import irdl

DEFINITION = Path(__file__).with_name("mlir") / "dialects" / "irdl.mlir"
FUNCTION = "!p = !shapes.point<f32>\nfunc.func @f(%a: !p, %h: !shapes.point<f16>) {{\n{}\nreturn }}"
DISTANCE = '%0 = "shapes.distance"(%a, {}) {{norm = {}}} : (!p, {}) -> {}'
EACH = '"shapes.each"(%a) ({{ ^entry({}): "shapes.each"() ({{}}) : () -> () }}) : (!p) -> ()'
VERDICTS = [
    (DISTANCE.format("%a", 2, "!p", "f32"), None),
    (DISTANCE.format("%h", 2, "!shapes.point<f16>", "f32"), "'to'"),
    (DISTANCE.format("%a", 2, "!p", "f16"), "'length'"),
    (DISTANCE.format("%a", 2.0, "!p", "f32"), "'norm'"),
    (DISTANCE.format("%a", 2, "!p", "!shapes.point<i1>"), "'coordinate'"),
    (EACH.format("%x: !shapes.point<f16>"), "'body'"),
    (EACH.format("%x: !p, %y: !p"), "1 block argument"),
]


@pytest.mark.parametrize(("op", "complaint"), VERDICTS)
def test_verdicts(opt, op, complaint):
    done = opt(f"--irdl-file={DEFINITION}", input=FUNCTION.format(op).encode())
    assert done.returncode == (complaint is not None) and (complaint or "") in done.stderr.decode().partition("\n")[0]


def test_building_and_loading(context):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body), ir.InsertionPoint(irdl.dialect("bits").body):
        with ir.InsertionPoint(irdl.operation_("use").body):
            irdl.operands_(
                [irdl.is_(ir.TypeAttr.get(ir.IntegerType.get_signless(1)))], ["bit"], [irdl.Variadicity.single]
            )
    irdl.load_dialects(module)
    with pytest.raises(ir.MLIRError, match="1 operand"):
        ir.Operation.parse('"bits.use"() : () -> ()')
    with pytest.raises(ir.MLIRError, match="cannot be loaded: a dialect with the same name already exists"):
        irdl.load_dialects(module)


def test_a_wrong_module_loads_nothing(context):
    with pytest.raises(ir.MLIRError, match="c_pred"):
        irdl.load_dialects(
            ir.Module.parse(
                'irdl.dialect @a { irdl.operation @b }\nirdl.dialect @c { irdl.type @d { %0 = irdl.c_pred "" } }'
            )
        )
    assert not context.is_registered_operation("a.b")


PAIR = "irdl.type @pair { %0 = irdl.any irdl.parameters(first: %0, second: %0) }"
NESTED_CONSTRAINTS = "%c0 = irdl.any " + " ".join(f"%c{level + 1} = irdl.all_of(%c{level})" for level in range(70))
LOAD_ERRORS = [
    (f"irdl.type @deep {{ {NESTED_CONSTRAINTS} }}", "is part of a constraint of over 64 levels"),
    (
        PAIR + " irdl.type @user { %0 = irdl.any %1 = irdl.parametric @toy::@pair<%0> }",
        "expects a constraint for each of the 2 parameters",
    ),
    ('irdl.type @user { %0 = irdl.base "!builtin.missing" }', "'!builtin.missing', which does not exist"),
    ('irdl.type @user { %0 = irdl.base "#other.missing" }', "'#other.missing', which does not exist"),
    (
        "irdl.operation @user { %0 = builtin.unrealized_conversion_cast to !irdl.region irdl.regions(body: %0) }",
        "is not a constraint that can be loaded",
    ),
]


@pytest.mark.parametrize(("definitions", "message"), LOAD_ERRORS)
def test_load_errors(context, definitions, message):
    with pytest.raises(ir.MLIRError, match=message):
        irdl.load_dialects(ir.Module.parse(f"irdl.dialect @toy {{ {definitions} }}"))


def test_a_constraint_on_a_dialect_that_is_not_loaded(context):
    text = """module @nested { irdl.dialect @inner { irdl.type @t } }
    irdl.dialect @outer { irdl.type @user { %0 = irdl.base @nested::@inner::@t irdl.parameters(element: %0) } }"""
    with pytest.raises(ir.MLIRError, match="refers to a dialect that is not being loaded"):
        irdl.load_dialects(ir.Module.parse(text))
