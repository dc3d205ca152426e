"""The command line."""

import os
import random
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from mlir.passmanager import PassManager

GOOD = b"func.func private @f()\n"


def test_an_error_shows_its_line_and_leaves_the_output_alone(opt, tmp_path):
    (tmp_path / "out").write_text("earlier")
    done = opt("-o", tmp_path / "out", input=GOOD + b"  nonsense\n")
    assert done.returncode == 1 and (tmp_path / "out").read_text() == "earlier"
    assert done.stderr.decode().splitlines() == [
        "<stdin>:2:3: error: custom op 'nonsense' is unknown",
        "  nonsense",
        "  ^",
    ]


def test_one_dash_is_as_good_as_two(opt):
    assert b'"func.func"' in opt("-mlir-print-op-generic", input=GOOD).stdout


def test_bytecode_goes_through_a_pipe(opt):
    data = opt("--emit-bytecode", "--emit-bytecode-version=3", input=GOOD).stdout
    assert data.startswith(b"ML\xefR\x07") and opt(input=data).stdout == opt(input=GOOD).stdout


def test_an_expected_error_that_does_not_come_fails(opt):
    done = opt("--verify-diagnostics", input=b"// expected-error @+1 {{anything}}\n" + GOOD)
    assert done.returncode == 1 and b"was not produced" in done.stderr


def test_listings_and_reports(opt):
    assert b"linalg" in opt("--show-dialects").stdout and b"--sccp" in opt("--list-passes").stdout
    report = opt("--cse", "--mlir-print-ir-after-all", "--mlir-timing", input=GOOD).stderr
    assert b"IR Dump After cse" in report and b"Total Execution Time" in report


def test_a_late_error_leaves_the_output_alone(opt, tmp_path):
    path = tmp_path / "out"
    path.write_text("earlier")
    for flags, text in [(["--split-input-file"], GOOD + b"// -----\nnonsense"), (["--emit-llvm"], GOOD)]:
        assert opt("-o", path, *flags, input=text).returncode == 1 and path.read_text() == "earlier"


def test_a_file_can_be_rewritten_in_place(opt, tmp_path):
    path = tmp_path / "dossier é (1).mlir"
    path.write_bytes(GOOD)
    assert opt(path, "-o", path).returncode == 0 and path.read_bytes() == opt(input=GOOD).stdout
    assert b"cannot write" in opt(path, "-o", tmp_path / "missing" / "out").stderr


@pytest.mark.parametrize("flags", [[], ["--split-input-file"], ["--emit-bytecode"]])
def test_a_large_file_can_be_rewritten_in_place(opt, tmp_path, flags):
    path, data = tmp_path / "weights.mlir", "AB" * (17 << 20)
    path.write_text(
        f"module attributes {{a.w = dense_resource<w> : tensor<{17 << 20}xi8>}} {{}}\n"
        f'{{-# dialect_resources: {{builtin: {{w: "0x01000000{data}"}}}} #-}}'
    )
    for _ in range(2):
        assert opt(path, "-o", path, *flags).returncode == 0
    assert data.encode() in opt(path).stdout


@pytest.mark.parametrize("way", ["copy", "hard link", "symbolic link", "standard output"])
def test_the_weights_of_large_bytecode_outlast_any_output(opt, tmp_path, way):
    source, target, data = tmp_path / "in", tmp_path / "out", bytes(range(256)).hex() * (17 << 12)
    text = (
        f"module attributes {{a.w = dense_resource<w> : tensor<{17 << 20}xi8>}} {{}}\n"
        f'{{-# dialect_resources: {{builtin: {{w: "0x01000000{data}"}}}} #-}}'
    )
    opt("--emit-bytecode", "-o", source, input=text.encode())
    if way != "copy":
        (target.symlink_to if way == "symbolic link" else target.hardlink_to)(source)
    if way == "standard output":
        with target.open("r+b") as output:
            subprocess.run([Path(sys.executable).with_name("lamella-opt"), source], stdout=output, check=True)
    else:
        assert opt(source, "-o", target).returncode == 0
    assert data.upper() in target.read_text()


def test_a_large_file_that_shrinks_meanwhile_is_an_error(tmp_path):
    path = tmp_path / "large.mlir"
    path.write_text(f'module attributes {{a.text = "{"x" * (17 << 20)}"}} {{}}\n// -----\nmodule {{}}')
    command = [Path(sys.executable).with_name("lamella-opt"), "--split-input-file", path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as tool:
        # The first part has been read by now, and the tool waits for the pipe to take it.
        tool.stdout.read(1)
        path.write_bytes(b"")
        message = tool.communicate(timeout=120)[1]
    assert tool.returncode == 1 and b"cut short" in message


def test_the_list_of_passes_keeps_names_apart_from_summaries(opt):
    lines = [line for line in opt("--list-passes").stdout.decode().splitlines() if line.strip().startswith("--")]
    assert lines and all(line.split()[0] == line.split()[0].lower() for line in lines)


def with_weights(size, digits):
    return (
        f"llvm.mlir.global constant @w(dense_resource<w> : tensor<{size}xi8>) : !llvm.array<{size} x i8>\n"
        f'{{-# dialect_resources: {{builtin: {{w: "0x{digits}"}}}} #-}}'
    ).encode()


@pytest.mark.parametrize("size", [1, 4095, 4096, 65536, 200_001])
def test_weights_in_text_reach_every_output_whole(opt, size):
    data = random.Random(size).randbytes(size)
    text = with_weights(size, "40000000" + data.hex())
    printed, bytecode = opt(input=text).stdout, opt("--emit-bytecode", input=text).stdout
    assert f'"0x40000000{data.hex().upper()}"'.encode() in printed
    assert bytecode.index(data) % 64 == 0 or size == 1
    assert opt(input=bytecode).stdout == printed
    assert opt("--emit-llvm", input=text).stdout == opt("--emit-llvm", input=bytecode).stdout != b""


@pytest.mark.parametrize(
    "digits, message",
    [
        ("01000000A", "pairs"),
        ("01000000AG", "pairs"),
        ("0x000000AB", "pairs"),
        ("0100", "alignment"),
        ("03000000AB", "alignment"),
    ],
)
def test_malformed_weights_are_refused_though_never_used(opt, digits, message):
    done = opt("--mlir-elide-resource-strings-if-larger=1", input=with_weights(1, digits))
    assert done.returncode == 1 and message.encode() in done.stderr


@pytest.mark.parametrize("is_bytecode", [False, True])
def test_a_large_file_that_is_overwritten_meanwhile_is_an_error(opt, tmp_path, is_bytecode):
    path, text = tmp_path / "weights", with_weights(17 << 20, "01000000" + "AB" * (17 << 20))
    path.write_bytes(opt("--emit-bytecode", input=text).stdout if is_bytecode else text)
    command = [Path(sys.executable).with_name("lamella-opt"), path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as tool:
        # The tool has read the file by now, and waits for room in the pipe.
        tool.stdout.read(1)
        with path.open("r+b") as file:
            file.seek(16 << 20)
            file.write(b"other")
        _, errors = tool.communicate()
    assert tool.returncode == 1 and b"was changed while it was being read" in errors


def test_a_failed_write_leaves_the_output_alone(opt, tmp_path):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024))

    path = tmp_path / "model.mlir"
    source = "".join(f"func.func private @f{index}()\n" for index in range(100))
    path.write_text(source)
    done = opt(path, "-o", path, preexec_fn=limit_file_size)
    assert done.returncode == 1 and b"cannot write" in done.stderr
    assert path.read_text() == source and list(tmp_path.iterdir()) == [path]


def test_the_output_keeps_its_permissions_and_symbolic_links(opt, tmp_path):
    target = tmp_path / "target"
    target.touch(0o600)
    link = tmp_path / "link"
    link.symlink_to("target")
    assert opt("-o", link, input=GOOD).returncode == 0
    assert link.is_symlink() and b"@f" in target.read_bytes() and target.stat().st_mode & 0o777 == 0o600


def test_the_output_may_be_a_file_descriptor(opt):
    assert b"@f" in opt("-o", "/dev/stdout", input=GOOD).stdout


@pytest.mark.parametrize(
    ("stream", "source", "flags"),
    [
        ("stdout", GOOD, []),
        ("stdout", GOOD, ["--help"]),
        ("stderr", b"nonsense", ["-o", "out"]),
        ("stderr", GOOD, ["--cse", "--mlir-print-ir-after-all", "-o", "out"]),
        ("stderr", GOOD, ["--mlir-timing", "-o", "out"]),
    ],
)
def test_a_closed_pipe_fails_the_run(stream, source, flags, tmp_path):
    read_end, write_end = os.pipe()
    os.close(read_end)
    command = [Path(sys.executable).with_name("lamella-opt"), *flags]
    done = subprocess.run(command, input=source, cwd=tmp_path, timeout=120, **{stream: write_end})
    os.close(write_end)
    assert done.returncode == 1 and list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--emit-llvm --emit-bytecode", "cannot be combined"),
        ("--emit-bytecode=false --emit-bytecode-version=3", "no effect without '--emit-bytecode'"),
        ("--cse --mlir-print-ir-after=csee", "did you mean 'cse'?"),
        ("--mlir-print-ir-before=cse,nothing", "'nothing' does not refer to a registered pass"),
        ("--mlir-print-ir-after-change", "no effect"),
        ("--mlir-print-ir-module-scope", "no effect"),
        ("--output-split-marker=x", "no effect"),
        ("--emit-llvm --mlir-print-debuginfo", "no effect"),
        ("--emit-bytecode --mlir-elide-elementsattrs-if-larger=4", "no effect"),
        ("--mlir-elide-elementsattrs-if-larger=-2", "invalid value"),
        ("--verify-diagnostics=some", "invalid value"),
        ("-p=any(cse) -p=any(sccp)", "only once"),
    ],
)
def test_a_flag_without_effect_is_an_error(opt, flags, message):
    done = opt(*flags.split(), input=GOOD)
    assert done.returncode == 1 and message in done.stderr.decode()


def test_split_markers(opt):
    done = opt("--split-input-file=// next", "--output-split-marker=// then", input=GOOD + b"// next\n" + GOOD)
    assert done.stdout == b"// then\n".join([opt(input=GOOD).stdout] * 2)


def test_only_expected_diagnostics_are_verified(opt):
    assert opt("--verify-diagnostics=only-expected", input=b"nonsense").returncode == 0
    assert opt("--verify-diagnostics=all", input=b"nonsense").returncode == 1
    assert opt("--verify-diagnostics=only-expected", input=b"// expected-error {{absent}}").returncode == 1


@pytest.mark.parametrize("expectation", ["@+x {{text}}", "@above {{text}}", "{{text", "-re {{a{{(}}}}", "-re {{a{{b}}"])
def test_a_malformed_expectation_is_an_error(opt, expectation):
    done = opt("--verify-diagnostics", input=f"// expected-error{expectation}\n".encode() + GOOD)
    assert done.returncode == 1 and b"<stdin>:1:1: error" in done.stderr


def test_every_irdl_file_is_loaded(opt, tmp_path):
    for name in "ab":
        (tmp_path / name).write_text(f"irdl.dialect @{name} {{ irdl.operation @op }}")
    source = b'"a.op"() : () -> ()\n"b.op"() : () -> ()'
    assert opt("--irdl-file=a", "--irdl-file=b", input=source, cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    "options",
    ['exclude=a exclude=b,"c,d"', "exclude={a},{b},{c,d}", "exclude={a, b, 'c,d'}", '''exclude="a","b","c,d"'''],
)
def test_a_list_option_keeps_every_item(opt, context, options):
    source = "".join(f'func.func @"{name}"() {{ return }}\n' for name in ["a", "b", "c,d", "c"])
    pipeline = f"builtin.module(symbol-privatize{{{options}}})"
    for text in [pipeline, str(PassManager.parse(pipeline))]:
        output = opt(f"--pass-pipeline={text}", input=source, text=True).stdout
        assert output.count("private") == 1 and "private @c(" in output
