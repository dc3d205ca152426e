"""The parser and the printer: references inside opaque text, and input that expands or scales."""

import io
import random

import pytest

from mlir import ir

pytestmark = pytest.mark.usefixtures("context")

DOUBLINGS = {
    "tuple": ("!", "i1", "tuple<{0}, {0}>"),
    "function": ("!", "i1", "({0}) -> ({0})"),
    "struct": ("!", "i8", "!llvm.struct<({0}, {0})>"),
    "array": ("#", "1", "[{0}, {0}]"),
    "dictionary": ("#", "1", "{{a = {0}, b = {0}}}"),
    "location": ("#", 'loc("file":1:1)', "loc(callsite({0} at {0}))"),
}


def define_doubling(sigil, leaf, template, depth=40):
    """Returns the definitions of aliases whose text doubles at each level, and the last alias."""
    definitions = [f"{sigil}level0 = {leaf}\n"]
    definitions += [f"{sigil}level{index + 1} = {template.format(f'{sigil}level{index}')}\n" for index in range(depth)]
    return "".join(definitions), f"{sigil}level{depth}"


def write_bytecode(module):
    file = io.BytesIO()
    module.operation.write_bytecode(file)
    return file.getvalue()


@pytest.mark.parametrize("kind", DOUBLINGS)
def test_exponential_text_gets_aliases(kind):
    definitions, alias = define_doubling(*DOUBLINGS[kind])
    module = ir.Module.parse(f"{definitions}module attributes {{test.value = {alias}}} {{}}")
    value = module.operation.attributes["test.value"]
    assert ir.Module.parse(str(module)).operation.attributes["test.value"] == value
    assert "<<TOO LARGE>>" in str(value)


@pytest.mark.parametrize(
    "op", ['"other.op"() <{{value = {0}}}> : () -> ()', "func.func @f(%x: i1 {{test.value = {0}}}) {{ return }}"]
)
def test_exponential_text_gets_aliases_where_none_are_earned(op):
    definitions, alias = define_doubling(*DOUBLINGS["array"])
    text = str(ir.Module.parse(definitions + op.format(alias)))
    assert "TOO LARGE" not in text and ir.Module.parse(text).operation.verify()


def test_large_text_that_is_not_exponential_gets_no_aliases():
    elements = ", ".join(f'{{name = "{index}", shape = [1, 2, 3]}}' for index in range(10_000))
    text = str(ir.Module.parse(f"#list = [{elements}]\nmodule attributes {{test.value = [#list, #list]}} {{}}"))
    assert text.startswith("module") and text.count("shape") == 20_000


def test_truncated_text_fails_the_command(opt):
    definitions, alias = define_doubling(*DOUBLINGS["struct"])
    source = f"{definitions}func.func private @f({alias})"
    for flag in ["--mlir-print-local-scope", "--emit-bytecode"]:
        done = opt(flag, input=source.encode())
        assert done.returncode == 1 and b"too large" in done.stderr


def test_exponential_opaque_text_is_rejected():
    definitions, _ = define_doubling("!", f'!other.leaf<"{"x" * 1000}">', "!other.pair<{0}, {0}>")
    with pytest.raises(ir.MLIRError, match="expand to over"):
        ir.Module.parse(definitions)


def test_opaque_text_follows_a_renamed_resource():
    source = (
        "module attributes {test.value = #other.packed<dense_resource<w> : tensor<1xi8>>} {}\n"
        '{-# dialect_resources: {builtin: {w: "0x01000000DATA"}} #-}'
    )
    first = ir.Module.parse(source.replace("DATA", "AA"))
    second = ir.Module.parse(source.replace("DATA", "BB"))
    assert "dense_resource<w>" in str(first) and 'w: "0x01000000AA"' in str(first)
    assert "dense_resource<w_1>" in str(second) and 'w_1: "0x01000000BB"' in str(second)
    assert '"0x01000000BB"' in str(ir.Module.parse(write_bytecode(second)))


def test_opaque_text_shares_distinct_attributes_with_the_file():
    module = ir.Module.parse(
        "module attributes {a.a = distinct[1]<>, a.b = distinct[0]<>, a.c = #other.scope<distinct[0]<>>} {}"
    )
    assert "a.b = distinct[1]<>, a.c = #other.scope<distinct[1]<>>" in str(module)
    with pytest.raises(ValueError, match="both inside and outside"):
        write_bytecode(module)


@pytest.mark.parametrize("digit_count", [20, 1023, 1024, 1025, 2049, 4097, 20_000])
def test_long_decimal_integer(digit_count):
    digits = "".join(random.Random(digit_count).choices("0123456789", k=digit_count))
    expected = 0
    for digit in digits:
        expected = 10 * expected + int(digit)
    suffix = f" : i{4 * digit_count}"
    assert ir.Attribute.parse(digits + suffix) == ir.Attribute.parse(hex(expected) + suffix)
