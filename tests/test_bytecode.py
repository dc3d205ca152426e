import copy
import io
import pickle
import random
from pathlib import Path

import pytest

from mlir import ir

pytestmark = pytest.mark.usefixtures("context")
HERE = Path(__file__).parent
SOURCES = [
    HERE / "mlir" / name
    for name in ("syntax/attributes.mlir", "syntax/types.mlir", "dialects/scf.mlir", "dialects/cf.mlir")
]


def written(module, version=None):
    file = io.BytesIO()
    module.operation.write_bytecode(file, version)
    return file.getvalue()


@pytest.mark.parametrize("version", range(7))
def test_each_version_round_trips(version):
    module = ir.Module.parseFile(HERE / "mlir/dialects/memref.mlir")
    assert str(ir.Module.parse(written(module, version))) == str(module)


@pytest.mark.parametrize("path", sorted((HERE / "released").glob("*.mlirbc")), ids=lambda path: path.name)
def test_released_files_still_open(path, opt):
    flags = ["--allow-unregistered-dialect", "--mlir-print-op-generic", "--mlir-print-debuginfo"]
    from_bytes, from_text = opt(path, *flags), opt(path.with_suffix(".mlir"), *flags)
    assert from_bytes.returncode == 0 and from_bytes.stdout == from_text.stdout


def test_the_order_of_uses_is_kept():
    def users(module):
        return [str(use.owner.location) for use in module.body.operations[0].entry_block.arguments[0].uses]

    module = ir.Module.parseFile(HERE / "mlir/dialects/scf.mlir")
    assert users(ir.Module.parse(written(module))) == users(module)
    assert written(ir.Module.parse(written(module))) == written(module)


def test_modules_are_pickled_and_copied():
    module = ir.Module.parseFile(SOURCES[2])
    assert str(pickle.loads(pickle.dumps(module))) == str(copy.deepcopy(module)) == str(module)


def test_what_cannot_be_stored_is_refused():
    module = ir.Module.parseFile(SOURCES[2])
    with pytest.raises(ValueError, match="version 7"):
        written(module, 7)
    with pytest.raises(ValueError, match="not defined around it"):
        written(module.body.operations[0].entry_block.operations[0])
    with pytest.raises(ir.MLIRError, match="newer"):
        ir.Module.parse(b"ML\xefR\x0f" + written(module)[5:])


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.stem)
def test_damage_is_an_error_or_valid_ir(path):
    rng, data = random.Random(path.stem), written(ir.Module.parseFile(path))
    for size in range(5, len(data) - 40, 7):
        with pytest.raises(ir.MLIRError):
            ir.Module.parse(data[:size])
    for _ in range(1500):
        damaged = bytearray(data)
        for _ in range(rng.randint(1, 3)):
            damaged[rng.randrange(4, len(data))] = rng.choice([0, 1, 3, 5, 255, rng.randrange(256)])
        try:
            module = ir.Module.parse(bytes(damaged))
        except ir.MLIRError:
            continue
        assert module.operation.verify() and module.operation.get_asm(large_elements_limit=100)


# The files in `newer` were written by jaxlib 0.10.2 (MLIR 23) and jaxlib 0.12.2 (MLIR 24).
@pytest.mark.parametrize("release", [23, 24])
def test_newer_releases_are_read(release):
    actual = ir.Module.parseFile(HERE / f"newer/model-{release}.mlirbc")
    assert str(actual) == str(ir.Module.parseFile(HERE / "newer/model.mlir"))


@pytest.mark.parametrize("release", [23, 24])
def test_a_newer_property_that_is_set_names_the_op_and_the_producer(release):
    with pytest.raises(ir.MLIRError, match=f"'arith.addf'.*'roundingmode'.*'MLIR{release}"):
        ir.Module.parseFile(HERE / f"newer/rounding-{release}.mlirbc")


def append_absent_properties(data, count):
    """Rewrites a file that holds only a module as if MLIR 99 had added `count` properties to that op."""
    *_, section, _, entry_count, _, name, visibility = data
    assert (section, entry_count) == (8, 3)
    entry = bytes([name, visibility] + [1] * count)
    properties = bytes([8, 2 * (len(entry) + 2) + 1, 3, 2 * len(entry) + 1]) + entry
    return data[:5] + b"MLIR99.0.0" + data[data.index(0) : -6] + properties


def test_unknown_absent_properties_are_skipped_unless_that_is_ambiguous():
    module = ir.Module.parse('module @named attributes {sym_visibility = "private"} {}')
    assert str(ir.Module.parse(append_absent_properties(written(module), 2))) == str(module)
    # The one string could be the name or, after an unknown property, the visibility.
    module = ir.Module.parse('module attributes {sym_visibility = "private"} {}')
    with pytest.raises(ir.MLIRError, match="'builtin.module'.*'MLIR99.0.0'"):
        ir.Module.parse(append_absent_properties(written(module), 2))


def test_a_damaged_newer_file_is_an_error_or_valid_ir():
    rng = random.Random(24)
    data = (HERE / "newer/model-24.mlirbc").read_bytes()
    for _ in range(1000):
        damaged = bytearray(data)
        damaged[rng.randrange(4, len(data))] = rng.choice([0, 1, 3, 5, 255, rng.randrange(256)])
        try:
            module = ir.Module.parse(bytes(damaged))
        except ir.MLIRError:
            continue
        assert module.operation.verify() and str(module)
