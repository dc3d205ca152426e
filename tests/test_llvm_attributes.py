"""What the `.mlir` files cannot check about the attributes of the `llvm` dialect."""

import io
import random
import re
from pathlib import Path

import pytest
from cases import ROOT, parse_module

from mlir import ir
from mlir.dialects import llvm

pytestmark = pytest.mark.usefixtures("context")
# These files were written by `mlir-opt --strip-debuginfo --emit-bytecode` 22.1, from the inputs of the same names.
UPSTREAM_FILES = sorted(Path(__file__).with_name("upstream").glob("llvm-*.mlirbc"))
UNIT = (
    '#llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = <"a.c" in "">, '
    "isOptimized = false, emissionKind = Full{}>"
)


def write_bytecode(module, version=None):
    file = io.BytesIO()
    module.operation.write_bytecode(file, version)
    return file.getvalue()


def create_module(*attributes):
    return parse_module(f"module attributes {{test.all = [{', '.join(attributes)}]}} {{}}")


@pytest.mark.parametrize("path", UPSTREAM_FILES, ids=lambda path: path.stem)
def test_upstream_bytecode_is_read(path):
    expected = parse_module((ROOT / "dialects" / path.with_suffix(".mlir").name).read_bytes())
    assert str(parse_module(path.read_bytes())) == str(expected)


@pytest.mark.parametrize("path", UPSTREAM_FILES, ids=lambda path: path.stem)
def test_damaged_bytecode_is_an_error_or_valid_ir(path):
    rng = random.Random(0)
    data = write_bytecode(parse_module(path.read_bytes()))
    for _ in range(200):
        damaged = bytearray(data)
        damaged[rng.randrange(4, len(data) // 2)] = rng.choice([0, 1, 3, 255, rng.randrange(256)])
        try:
            module = parse_module(bytes(damaged))
        except ir.MLIRError:
            continue
        assert str(module)


def test_debug_information_is_stored_in_binary():
    data = write_bytecode(create_module(UNIT.format(""), "#llvm.loop_annotation<mustProgress = true>"))
    assert b"#llvm." not in data


@pytest.mark.parametrize("version", [0, 6])
@pytest.mark.parametrize(
    "attributes",
    [
        # The binary form of a compile unit has no field for this parameter.
        [UNIT.format(', splitDebugFilename = "a.dwo"')],
        # A text entry and a binary entry share a distinct attribute.
        [f"#llvm.di_module<scope = {UNIT.format('')}>", UNIT.format("")],
        # Two text entries share one, and each has its own.
        [f"#llvm.alias_scope<id = distinct[{index}]<>, domain = <id = distinct[0]<>>>" for index in (1, 2)],
        # A string is not a link to an entry.
        ['#llvm.tbaa_root<id = "\\22 distinct[4294967296]<>">'],
        # A constant without a keyword.
        ["#llvm.di_derived_type<tag = 20000>"],
        ["#llvm<di_expression_elem DW_OP_constu(3)>"],
    ],
)
def test_bytecode_round_trip_loses_nothing(attributes, version):
    module = create_module(*attributes)
    assert str(parse_module(write_bytecode(module, version))) == str(module)


def test_a_link_to_an_entry_that_is_not_distinct_is_an_error():
    data = write_bytecode(create_module("#llvm.access_group<id = distinct[0]<>>"))
    with pytest.raises(ir.MLIRError, match="expected attribute 0 to be a distinct attribute|contains itself"):
        parse_module(re.sub(rb"distinct\[\d+\]", b"distinct[4294967296]", data))


@pytest.mark.parametrize(
    "text",
    [
        "#llvm.di_subprogram<retainedNodes = #llvm.di_null_type, #llvm.di_subrange<>, annotations = #llvm.di_null_type>",
        '#llvm.di_module<file = <"a.c" in "/src">, scope = #llvm.di_file<"a.c" in "/src">>',
        "#llvm.loop_annotation<unroll = <followupAll = <>>, parallelAccesses = <id = distinct[0]<>>>",
        '#llvm.tbaa_type_desc<id = "empty", members = {}>',
        "#llvm.di_composite_type<flags = SingleInheritance>",
        "#llvm.dependent_libraries<>",
    ],
)
def test_text_without_aliases_round_trips(text):
    assert str(ir.Attribute.parse(text)) == text


def test_nesting_without_names_is_limited():
    depth = 100_000
    with pytest.raises(ir.MLIRError, match="nest"):
        ir.Attribute.parse("#llvm.loop_annotation" + "<unroll = <followupAll = " * depth + "<>" + ">>" * depth)


def test_vscale_range_keeps_the_type_of_its_bounds():
    attribute = "vscale_range = #llvm.vscale_range<minRange = 1 : i64, maxRange = 2 : i64>"
    assert attribute in str(parse_module(f"llvm.func @f() attributes {{{attribute}}}"))


def test_the_bounds_of_a_constant_range_have_one_type():
    assert str(llvm.ConstantRangeAttr.get(0, 4)) == "#llvm.constant_range<i32, 0, 4>"
    with pytest.raises(ValueError, match="must have the same signless integer type"):
        llvm.ConstantRangeAttr.get(0, ir.Attribute.parse("4 : i8"))
