"""Debugging a pipeline: IR dumps, statistics, reproducers, round trips, diagnostics and the pattern trace."""

from itertools import pairwise
from pathlib import Path

import pytest

from mlir import ir, rewrite
from mlir.dialects import arith
from mlir.passmanager import PassDisplayMode, PassManager

FUNCTION = """func.func @f{}(%a: i32) -> i32 {{
  %0 = arith.addi %a, %a : i32
  %1 = arith.addi %a, %a : i32
  %2 = arith.muli %a, %a : i32
  %3 = arith.subi %0, %1 : i32
  return %3 : i32
}}
"""
SOURCE = FUNCTION.format(0) + "func.func private @g() { return }\n"
FAILING_PIPELINE = "--pass-pipeline=builtin.module(cse,func.func(symbol-dce))"
# Each function calls the next one twice, so inlining exceeds any growth limit.
CALL_TREE = "".join(
    f"func.func @f{index}() {{ call @f{index + 1}() : () -> () call @f{index + 1}() : () -> () return }}\n"
    for index in range(12)
) + ("func.func private @f12()\n")


@pytest.fixture
def run_opt(opt, tmp_path):
    def run(*arguments, input=SOURCE):
        return opt(*arguments, input=input, text=True, cwd=tmp_path)

    return run


def list_files(directory):
    return sorted(str(path.relative_to(directory)) for path in directory.rglob("*") if path.is_file())


def test_a_dump_is_written_before_the_next_pass_runs(context, capfd):
    dumps = []
    manager = PassManager.parse("builtin.module(func.func(cse))")
    manager.add(lambda op, pass_: dumps.append(capfd.readouterr().err))
    manager.enable_ir_printing()
    manager.run(ir.Module.parse(SOURCE).operation)
    assert dumps[0].count("IR Dump After cse") == 2


@pytest.mark.parametrize(
    ("flags", "expected_titles"),
    [
        ("--mlir-print-ir-before=symbol-dce", ["Before symbol-dce"]),
        ("--mlir-print-ir-after-all --mlir-print-ir-after-change", ["After cse", "After symbol-dce"]),
        ("--mlir-print-ir-after-failure", []),
        (
            "--mlir-print-ir-after=cse --mlir-print-ir-module-scope",
            ["After cse ('func.func' operation: @f0)", "After cse ('func.func' operation: @g)"],
        ),
    ],
)
def test_flags_select_the_dumps(run_opt, flags, expected_titles):
    lines = run_opt("-p=builtin.module(func.func(cse),symbol-dce)", *flags.split()).stderr.splitlines()
    assert [line for line in lines if "IR Dump" in line] == [
        f"// -----// IR Dump {title} //----- //" for title in expected_titles
    ]


def test_a_failed_pass_is_dumped(run_opt):
    stderr = run_opt(FAILING_PIPELINE, "--mlir-print-ir-after-failure").stderr
    assert stderr.count("IR Dump") == stderr.count("IR Dump After symbol-dce Failed") == 2


def test_the_tree_directory_has_a_file_for_each_dump(run_opt, tmp_path):
    pipeline = "-p=builtin.module(func.func(cse,canonicalize),symbol-dce,func.func(cse))"
    done = run_opt(pipeline, "--mlir-print-ir-after-all", "--mlir-print-ir-tree-dir=tree")
    assert done.returncode == 0 and done.stderr == ""
    module_directory = tmp_path / "tree/builtin_module_no-symbol-name"
    assert list_files(module_directory) == [
        "1_symbol-dce.mlir",
        "func_func_f0/0_0_cse.mlir",
        "func_func_f0/0_1_canonicalize.mlir",
        "func_func_f0/1_2_cse.mlir",
        "func_func_g/0_0_cse.mlir",
        "func_func_g/0_1_canonicalize.mlir",
    ]
    assert run_opt(module_directory / "1_symbol-dce.mlir").stdout == done.stdout


def test_symbol_names_neither_leave_the_tree_directory_nor_collide(context, tmp_path):
    names = ["a/../../../b", "a.b", "a_b", "x" * 300]
    manager = PassManager.parse("builtin.module(func.func(cse))")
    manager.enable_ir_printing(tree_printing_dir_path=str(tmp_path / "tree"))
    manager.run(ir.Module.parse("".join(f'func.func private @"{name}"()' for name in names)).operation)
    assert [Path(path).parts[:2] for path in list_files(tmp_path)] == [("tree", "builtin_module_no-symbol-name")] * 4


def test_an_unwritable_tree_directory_fails_the_run(run_opt, tmp_path):
    (tmp_path / "file").touch()
    done = run_opt("--cse", "--mlir-print-ir-after-all", "--mlir-print-ir-tree-dir=file")
    assert done.returncode == 1 and "cannot write the IR dump 'file/" in done.stderr


def get_report_rows(report):
    return [line.split(" - ")[0].rstrip() for line in report.splitlines()[3:] if line]


def test_statistics_follow_the_pipeline(run_opt):
    done = run_opt("-p=builtin.module(func.func(cse),symbol-dce,cse,canonicalize)", "--mlir-pass-statistics")
    assert get_report_rows(done.stderr) == [
        "'func.func' Pipeline",
        "  cse",
        "    (S) 1 num-cse'd",
        "    (S) 1 num-dce'd",
        "symbol-dce",
        "  (S) 1 num-dce'd",
        "cse",
        "  (S) 0 num-cse'd",
        "  (S) 0 num-dce'd",
        "canonicalize",
    ]


def test_a_list_of_statistics_adds_up_passes_of_one_name(run_opt):
    done = run_opt("--cse", "--cse", "--mlir-pass-statistics", "--mlir-pass-statistics-display=list")
    assert get_report_rows(done.stderr) == ["  cse", "    (S) 1 num-cse'd", "    (S) 1 num-dce'd"]


@pytest.mark.parametrize("pipeline", ["cse", "func.func(cse)"])
def test_statistics_cover_all_threads_of_one_run(context, capfd, pipeline):
    manager = PassManager.parse(f"builtin.module({pipeline})")
    manager.enable_statistics(PassDisplayMode.LIST)
    for _ in range(2):
        manager.run(ir.Module.parse("".join(map(FUNCTION.format, range(900)))).operation)
        assert get_report_rows(capfd.readouterr().err) == ["  cse", "    (S) 900 num-cse'd", "    (S) 900 num-dce'd"]


def test_the_dumped_pipeline_parses(run_opt):
    pipeline = "builtin.module(func.func(cse),symbol-dce)"
    title, text = run_opt(f"-p={pipeline}", "--dump-pass-pipeline").stderr.split("\n", 1)
    assert title == "Pass Manager with 2 passes:"
    assert text == "builtin.module(\n  func.func(\n    cse\n  ),\n  symbol-dce\n)\n\n"
    assert str(PassManager.parse(text, ir.Context())) == pipeline


@pytest.mark.parametrize(
    ("flags", "expected_pipeline", "addition_count"),
    [
        ([], "builtin.module(cse,func.func(symbol-dce))", 2),
        (["--mlir-pass-pipeline-local-reproducer"], "builtin.module(func.func(symbol-dce))", 1),
    ],
)
def test_a_crash_reproducer_fails_in_the_same_way(run_opt, tmp_path, flags, expected_pipeline, addition_count):
    done = run_opt(FAILING_PIPELINE, "--mlir-pass-pipeline-crash-reproducer=crash.mlir", *flags)
    assert done.returncode == 1 and "a reproducer was written to 'crash.mlir'" in done.stderr
    text = (tmp_path / "crash.mlir").read_text()
    assert f'pipeline: "{expected_pipeline}"' in text and text.count("arith.addi") == addition_count
    repeated = run_opt("crash.mlir", "--run-reproducer")
    assert repeated.returncode == 1 and repeated.stderr.splitlines()[0] == done.stderr.splitlines()[0]


def test_a_successful_run_writes_no_crash_reproducer(run_opt, tmp_path):
    assert run_opt("--cse", "--mlir-pass-pipeline-crash-reproducer=crash.mlir").returncode == 0
    assert list_files(tmp_path) == []


def test_an_unwritable_crash_reproducer_is_reported_with_the_failure(run_opt):
    stderr = run_opt(FAILING_PIPELINE, "--mlir-pass-pipeline-crash-reproducer=missing/crash.mlir").stderr
    assert "is not a symbol table" in stderr and "cannot write 'missing/crash.mlir'" in stderr


def test_a_generated_reproducer_keeps_options_and_precedes_other_passes(run_opt):
    passes = ["--cse", '--symbol-privatize=exclude="a b",f0']
    expected = run_opt(*passes, "--mlir-generate-reproducer=run.mlir").stdout
    assert run_opt("run.mlir", "--run-reproducer").stdout == expected != run_opt().stdout
    assert run_opt("run.mlir", "--run-reproducer", "--symbol-dce").stdout == run_opt(*passes, "--symbol-dce").stdout


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ("verify_each: true", "no external resource 'mlir_reproducer' with a pipeline"),
        ('pipeline: "builtin.module(csee)"', "did you mean 'cse'?"),
        ("pipeline: true", "its entry 'pipeline' is invalid"),
        ('pipeline: "func.func(cse)"', "it is for 'func.func'"),
    ],
)
def test_an_invalid_reproducer_is_an_error(run_opt, entries, message):
    source = SOURCE + "{-# external_resources: { mlir_reproducer: { " + entries + " } } #-}"
    done = run_opt("--run-reproducer", "--cse", input=source)
    assert done.returncode == 1 and message in done.stderr


def test_a_round_trip_keeps_resources_and_the_output(run_opt):
    source = SOURCE + (
        "func.func private @h() attributes {data = dense_resource<blob> : tensor<1xi32>}\n"
        '{-# dialect_resources: { builtin: { blob: "0x0400000001000000" } } #-}'
    )
    done = run_opt("--verify-roundtrip", input=source)
    assert done.returncode == 0 and done.stdout == run_opt(input=source).stdout


def test_a_round_trip_warns_of_what_the_custom_form_omits(run_opt):
    source = "func.func @f(%m: memref<f32>) { memref.load %m[] {nontemporal = false} : memref<f32> return }"
    done = run_opt("--verify-roundtrip", input=source)
    assert done.returncode == 0 and "warning: the round trip through the custom form changed the IR" in done.stderr
    assert 'before: %0 = "memref.load"(%arg0) <{nontemporal = false}>' in done.stderr


def test_a_round_trip_reports_what_bytecode_cannot_hold(run_opt):
    source = '#id = distinct[0]<unit>\n"test.op"() {inside = #test.wrap<#id>, outside = #id} : () -> ()'
    done = run_opt("--verify-roundtrip", "--allow-unregistered-dialect", input=source)
    assert done.returncode == 1 and "the round trip through bytecode failed" in done.stderr


def test_a_warning_is_reported_and_does_not_fail_the_run(run_opt):
    done = run_opt("--inline=growth-limit=0", input=CALL_TREE)
    assert done.returncode == 0 and done.stderr.count(": warning: the call is not inlined") == 1
    assert run_opt("--inline=growth-limit=0", "--mlir-diagnostic-verbosity-level=errors", input=CALL_TREE).stderr == ""
    done = run_opt("--inline=growth-limit=0", "--verify-diagnostics", input=CALL_TREE)
    assert done.returncode == 1 and "unexpected warning" in done.stderr


def test_python_handlers_get_the_warnings_of_native_passes(context):
    severities = []
    module = ir.Module.parse(f"module {{ {CALL_TREE} }} module {{ {CALL_TREE} }}")
    with context.attach_diagnostic_handler(lambda diagnostic: severities.append(diagnostic.severity) or True):
        PassManager.parse("builtin.module(builtin.module(inline{growth-limit=0}))").run(module.operation)
    assert severities == [ir.DiagnosticSeverity.WARNING] * 2


REDEFINITION = "%a = arith.constant 1 : i32\n%a = arith.constant 2 : i32"


def test_notes_can_be_disabled(run_opt):
    assert ": note: " in run_opt(input=REDEFINITION).stderr
    assert ": note: " not in run_opt("--mlir-disable-diagnostic-notes", input=REDEFINITION).stderr


@pytest.mark.parametrize(
    ("comment", "is_matched"),
    [
        ("expected-error-re @-1 {{'%{{[a-z]+}}'}}", True),
        ("expected-error-re@above{{{{[[:alpha:]]{4}}} {{.*}}%a}}", True),
        ("expected-error-re @-1 {{'%{{[0-9]+}}'}}", False),
        ("expected-error-re @-1 {{'%.'}}", False),
        ("expected-error @-1 {{'%{{[a-z]+}}'}}", False),
        ("the expected-value test: expected-error @-1 {{%a}}", True),
        ("expected-warning @-1 {{%a}}", False),
        ("expected-error @-1 {{%a}}\n// expected-note @-3 {{}}", True),
        ("expected-error @-1 {{%a}}\n// expected-note @-2 {{}}", False),
    ],
)
def test_expectations(run_opt, comment, is_matched):
    done = run_opt("--verify-diagnostics", input=f"{REDEFINITION}\n// {comment}\n")
    assert (done.returncode == 0) == is_matched, done.stderr


def test_one_expectation_covers_equal_diagnostics_on_its_line(run_opt):
    source = "func.func private @f() func.func private @g() // expected-error {{not a symbol table}}"
    assert run_opt(FAILING_PIPELINE, "--verify-diagnostics", input=source).returncode == 0


def test_an_expectation_does_not_cover_another_file(run_opt):
    source = 'func.func private @f() loc("other.py":1:1) // expected-error {{not a symbol table}}'
    assert "unexpected error" in run_opt(FAILING_PIPELINE, "--verify-diagnostics", input=source).stderr


BRANCH = """func.func @f(%a: i32) -> i32 {
  %true = arith.constant true
  %0 = scf.if %true -> i32 { scf.yield %a : i32 } else { scf.yield %a : i32 }
  %1 = arith.subi %0, %0 : i32
  return %1 : i32
}"""


def list_applied_patterns(trace):
    attempts = [(line, next_line) for line, next_line in pairwise(trace.splitlines()) if line.startswith("  trying ")]
    return [line.split()[1] for line, next_line in attempts if next_line == "    applied"]


def test_the_trace_names_the_patterns_that_options_take(run_opt):
    done = run_opt("--canonicalize", "--debug", input=BRANCH)
    assert done.stdout == run_opt("--canonicalize", input=BRANCH).stdout
    assert "folding 'arith.subi' at " in done.stderr
    name = list_applied_patterns(done.stderr)[0]
    trace = run_opt(f"--canonicalize=disable-patterns={name}", "--debug", input=BRANCH).stderr
    assert "trying" in trace and f"trying {name} " not in trace


def test_debug_only_selects_categories(run_opt):
    def get_trace(category):
        return run_opt("--canonicalize", "--convert-arith-to-llvm", f"--debug-only={category}", input=BRANCH).stderr

    assert "folding 'arith.subi'" in get_trace("greedy-rewriter")
    assert "folding 'arith.subi'" not in get_trace("dialect-conversion")
    assert "applied" in get_trace("pattern-application")


def test_a_trace_is_in_the_order_of_a_serial_run(run_opt):
    source = "".join(map(FUNCTION.format, range(900)))
    flags = ["--canonicalize", "--debug"]
    assert run_opt(*flags, input=source).stderr == run_opt(*flags, "--mlir-disable-threading", input=source).stderr


def test_the_global_debug_flag_traces_python_patterns(context, capfd):
    def never_match(op, rewriter):
        return True

    def get_trace():
        patterns = rewrite.RewritePatternSet()
        patterns.add(arith.SubIOp, never_match)
        rewrite.walk_and_apply_patterns(ir.Module.parse(SOURCE).operation, patterns.freeze())
        return capfd.readouterr().err

    try:
        ir._GlobalDebug.flag = True
        trace = get_trace()
        assert "trying never_match on 'arith.subi'" in trace and "did not match" in trace
        ir._GlobalDebug.set_types("unrelated")
        assert ir._GlobalDebug.flag and get_trace() == ""
    finally:
        ir._GlobalDebug.flag = False
        ir._GlobalDebug.set_types([])
    assert get_trace() == ""


@pytest.mark.parametrize("option", ["disable-patterns", "enable-patterns"])
def test_an_unknown_pattern_name_is_an_error(run_opt, option):
    done = run_opt(f"--canonicalize={option}=no_such_pattern")
    assert done.returncode == 1 and f"'no_such_pattern' in the option '{option}' is not a" in done.stderr


@pytest.mark.parametrize(
    "flag",
    [
        "--tosa-infer-shapes",
        "-tosa-infer-shapes=a=1",
        "-p=any(tosa-infer-shapes)",
        "--mlir-print-ir-after=tosa-infer-shapes",
    ],
)
def test_a_pass_that_only_upstream_has_is_unsupported(run_opt, flag):
    done = run_opt(flag)
    assert done.returncode == 1 and "the pass 'tosa-infer-shapes' is unsupported" in done.stderr


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--mlir-print-ir-tree-dir=tree", "no effect"),
        ("--mlir-pass-statistics-display=list", "no effect"),
        ("--mlir-pass-pipeline-local-reproducer", "no effect"),
        ("--debug-only=greedy", "greedy-rewriter"),
        ("--canonicalize=region-simplify=some", "expected one of disabled, normal, aggressive"),
        ("--canonicalize=max-iterations=many", "invalid options for the pass 'canonicalize'"),
    ],
)
def test_invalid_flags(run_opt, flags, message):
    done = run_opt(flags)
    assert done.returncode == 1 and message in done.stderr
