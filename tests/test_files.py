"""The `.mlir` files. The `.out` file beside each has its expected output."""

import importlib
import io

import pytest
from cases import get_file_id, list_files, parse_module, read_flags

FILES = list_files(".")
VALID = [path for path in FILES if path.parent.name != "errors"]
DIALECTS = sorted({path.stem.split("-")[0] for path in list_files("dialects")} - {"dlti"})  # dlti has no ops.


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=get_file_id)


def parse(source):
    return parse_module(source).operation


@each(FILES)
def test_output(path, opt, request):
    done = opt(path.name, *read_flags(path), cwd=path.parent)
    assert done.returncode == 0, done.stderr.decode()
    if "--verify-diagnostics" in read_flags(path):
        return
    if request.config.getoption("update"):
        path.with_suffix(".out").write_bytes(done.stdout)
    assert done.stdout == path.with_suffix(".out").read_bytes()


@each(VALID)
@pytest.mark.parametrize("generic", [False, True])
def test_text_round_trip(path, generic):
    op = parse(path.read_bytes())
    again = parse(op.get_asm(print_generic_op_form=generic))
    assert again.get_asm(print_generic_op_form=True) == op.get_asm(print_generic_op_form=True)


@each(VALID)
def test_bytecode_round_trip(path):
    op, file = parse(path.read_bytes()), io.BytesIO()
    op.write_bytecode(file)
    options = {"print_generic_op_form": True, "enable_debug_info": True}
    assert parse(file.getvalue()).get_asm(**options) == op.get_asm(**options)


@each(VALID)
def test_files_as_people_save_them(path):
    text = path.read_bytes()
    saved = b"\xef\xbb\xbf// caf\xc3\xa9\r\n" + text.replace(b"\n  ", b"\n\t").replace(b"\n", b"\r\n").rstrip()
    assert str(parse(saved)) == str(parse(text))


@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_op_is_in_a_file(dialect):
    seen = set()
    for path in VALID:
        parse(path.read_bytes()).walk(lambda op: seen.add(op.name))
    members = vars(importlib.import_module(f"mlir.dialects._{dialect}_ops_gen")).values()
    defined = {member.OPERATION_NAME for member in members if hasattr(member, "OPERATION_NAME")}
    assert defined and defined - seen == set()
