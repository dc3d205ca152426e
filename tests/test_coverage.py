"""Every pass and every verifier rule has a case. `crates/lamella/tests/coverage.rs` checks the patterns."""

import re
from pathlib import Path

import pytest
from cases import list_files, read_flags

CRATES = Path(__file__).parent.parent / "crates"
PROGRAMS = "".join(
    path.read_text()
    for path in (
        CRATES / "lamella/tests/verifier.rs",
        *map(Path(__file__).with_name, ["test_verifier.py", "test_irdl.py"]),
    )
)
STRING = r'"(?:[^"\\]|\\.)*"'


def find_messages(source):
    """Yields the line and the format string of each `ensure!` and `bail!` in the Rust code `source`."""
    for call in re.finditer(r"^(?! *//).*?\b(ensure|bail)!\(", source, re.MULTILINE):
        depth = 0
        comma_count = 0
        for token in re.finditer(f'r#".*?"#|{STRING}' + r"|'.'|[][(){},]", source[call.end() :], re.DOTALL):
            text = token[0]
            depth += (text in "([{") - (text in ")]}")
            comma_count += text == "," and depth == 0
            if depth < 0:
                break
            if depth == 0 and text.startswith(('"', 'r#"')) and comma_count >= (3 if call[1] == "ensure" else 2):
                yield source.count("\n", 0, call.end()) + 1, text.removeprefix("r#").removesuffix("#")[1:-1]
                break


def compile_message(format_string):
    text = re.sub(r"\\(.)", r"\1", re.sub(r"\\\n\s*", "", format_string))
    pieces = re.split(r"({{|}}|{[^}]*})", text)
    pattern = "".join(
        re.escape(piece[0]) if piece in ("{{", "}}") else ".*" if piece.startswith("{") else re.escape(piece)
        for piece in pieces
    )
    return re.compile(f"' op {pattern}$", re.MULTILINE)


def is_quoted_by_program(format_string):
    """Whether a test program has the longest literal part of the message. Some rules are out of a file's reach."""
    literal = max(re.split(r"{[^}]*}", format_string), key=len).strip(" '")
    return len(literal) >= 12 and literal in PROGRAMS


@pytest.fixture(scope="module")
def error_output(opt):
    outputs = []
    for path in list_files("errors"):
        flags = [flag for flag in read_flags(path) if not flag.startswith("--verify-diagnostics")]
        outputs.append(opt(path, *flags, text=True, cwd=path.parent).stderr)
    return "".join(outputs)


SOURCES = [path for path in sorted(CRATES.glob("**/src/**/*.rs")) if any(find_messages(path.read_text()))]


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: str(path.relative_to(CRATES)))
def test_every_verifier_rule_has_a_case(path, error_output):
    messages = find_messages(path.read_text())
    untested = [
        f"{line}: {text}"
        for line, text in messages
        if not compile_message(text).search(error_output) and not is_quoted_by_program(text)
    ]
    assert not untested, "\n".join(untested)


def test_every_pass_has_a_case(opt):
    passes = set(re.findall(r"^--([\w-]+)", opt("--list-passes", text=True).stdout, re.MULTILINE))
    flags = " ".join(flag for path in list_files("passes", "canonicalize") for flag in read_flags(path))
    assert passes and passes - set(re.findall(r"\w[\w-]*", flags)) == set()
