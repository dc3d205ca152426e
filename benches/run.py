"""Times Lamella beside upstream, where that is installed, and prints Markdown tables."""

import argparse
import math
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import inputs
import kernels
import python_jobs

HERE = Path(__file__).parent
TIMEOUT = 60
GENERAL = ["text", "write bytecode", "read bytecode", "canonicalize", "cse"]
BUFFERIZE = "one-shot-bufferize=bufferize-function-boundaries"
TO_LLVM = "convert-scf-to-cf convert-to-llvm"

# What is timed on each input: a way of reading and writing it, or passes.
FILE_JOBS: dict[inputs.Input, list[str]] = {
    inputs.small_functions: [*GENERAL, "sccp", "strip-debuginfo", "convert-to-llvm"],
    inputs.tensors: [*GENERAL, "linalg-generalize-named-ops", f"{BUFFERIZE} convert-linalg-to-loops"],
    inputs.affine: [*GENERAL, "loop-invariant-code-motion", "lower-affine convert-scf-to-cf"],
    inputs.views: ["canonicalize", "expand-strided-metadata", f"expand-strided-metadata lower-affine {TO_LLVM}"],
    inputs.conditionals: ["canonicalize", "cse", TO_LLVM],
    inputs.one_block: [*GENERAL, "sccp"],
    inputs.tiny_functions: [*GENERAL, "inline", "sccp", "symbol-privatize symbol-dce"],
    inputs.many_uses: GENERAL,
    inputs.many_blocks: [*GENERAL, "sccp"],
    inputs.deep_nesting: [*GENERAL, "convert-scf-to-cf"],
    inputs.distinct_attributes: GENERAL,
    inputs.weights: GENERAL[:3],
}

Command = list[str | Path]
Row = list[str]
# Does a job once, and gives the seconds that it took.
Timer = Callable[[], float]


def wall_time(command: Command, stdin: bytes = b"") -> float:
    """The time of one run, or infinity if it takes too long."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        # Waiting with a timeout would poll, and round the time up to 50 ms.
        watchdog = threading.Timer(TIMEOUT, process.kill)
        watchdog.start()
        process.communicate(stdin)
        elapsed = time.perf_counter() - start
        watchdog.cancel()
    if elapsed >= TIMEOUT:
        return math.inf
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return elapsed


def output_of(command: Command, stdin: bytes = b"") -> bytes:
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True).stdout


def tool_timer(tool: Command, path: Path, job: str) -> Timer:
    command: Command = [*tool, "--allow-unregistered-dialect", "--mlir-print-debuginfo"]
    if job == "read bytecode":
        text, path = path, path.with_suffix(f".{Path(tool[0]).name}.mlirbc")
        output_of([*command, text, "--emit-bytecode", "-o", path])
    passes = [] if job in GENERAL[:3] else [f"--{name}" for name in job.split()]
    return partial(wall_time, [*command, path, *passes, *["--emit-bytecode"] * (job != "text")])


def python_timer(python: str, package: str, job: str, size: int) -> Timer:
    return lambda: float(output_of([python, HERE / "python_jobs.py", package, job, str(size)]))


def compared(ours: float, upstream: float | None) -> Row:
    if upstream is None:
        return [f"{ours * 1e3:.0f}", "", ""]
    bound, upstream = "over " * math.isinf(upstream), min(upstream, TIMEOUT)
    return [f"{ours * 1e3:.0f}", f"{bound}{upstream * 1e3:.0f}", f"{bound}{upstream / ours:.1f}x"]


class Bench:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options, self.folder = options, folder

    def wants(self, name: str) -> bool:
        return bool(re.search(self.options.only, name.replace("_", " ")))

    def best(self, timers: Sequence[Timer]) -> list[float]:
        """The best time of each. They take turns, so that a slow spell of the machine hits all alike."""
        rounds = [[timer() for timer in timers] for _ in range(self.options.rounds)]
        return [min(times) for times in zip(*rounds, strict=True)]

    def measure(self, ours: Timer, upstream: list[Timer], larger: Timer | None) -> Row:
        """Our time beside the best of `upstream`, and how the time for each op changes at ten times the size."""
        own, *others = self.best([ours, *upstream, *filter(None, [larger])])
        growth = f"{others.pop() / own / 10:.2f}" if larger else ""
        return [*compared(own, min(others, default=None)), growth]

    def time_files(self, name: str, text: Callable[[int], bytes], jobs: list[str], grows: bool) -> Iterator[Row]:
        options, (small, large) = self.options, (self.folder / "small.mlir", self.folder / "large.mlir")
        jobs, grows = [job for job in jobs if self.wants(f"{name} {job}")], grows and options.growth
        for path, size in [(small, options.size), (large, 10 * options.size)][: bool(jobs) * (1 + grows)]:
            path.write_bytes(text(size))
        modes: list[Command] = [[options.upstream_opt], [options.upstream_opt, "--mlir-disable-threading"]]
        for job in jobs:
            upstream = [tool_timer(mode, small, job) for mode in modes if options.upstream_opt]
            larger = tool_timer([options.opt], large, job) if grows else None
            row = self.measure(tool_timer([options.opt], small, job), upstream, larger)
            yield [name, job.replace(BUFFERIZE, "one-shot-bufferize"), *row]

    def files(self) -> Iterator[Row]:
        for lines, jobs in FILE_JOBS.items():

            def text(size: int, lines: inputs.Input = lines) -> bytes:
                return "\n".join(lines(size)).encode()

            yield from self.time_files(lines.__name__.replace("_", " "), text, jobs, lines is not inputs.weights)
        if self.options.jax_python:
            export: Command = [self.options.jax_python, HERE / "transformer.py"]
            yield from self.time_files("transformer", lambda size: output_of([*export, str(size)]), GENERAL[:3], False)

    def python(self) -> Iterator[Row]:
        options, size = self.options, self.options.size
        for job in filter(lambda job: self.wants(f"python {job}"), python_jobs.JOBS):
            has_peer = options.jax_python and job not in python_jobs.OURS_ONLY
            upstream = [python_timer(options.jax_python, "jaxlib.mlir", job, size)] if has_peer else []
            larger = python_timer(sys.executable, "mlir", job, 10 * size) if options.growth else None
            row = self.measure(python_timer(sys.executable, "mlir", job, size), upstream, larger)
            yield [job.replace("_", " "), *row]

    def kernels(self) -> Iterator[Row]:
        ours: Command = [sys.executable, "-c", kernels.RUNNER]
        lower: Command = [self.options.upstream_opt, *kernels.UPSTREAM_LOWERING]
        runner: Command = [self.options.upstream_runner, "-O2", "--entry-point-result=f32"]
        for name, (text, repeats) in kernels.KERNELS.items():
            if not self.wants(f"kernel {name}"):
                continue
            idle, busy = (text.replace("REPEATS", str(count)).encode() for count in (0, repeats))
            runs = [(ours, idle), (ours, busy)]
            if self.options.upstream_opt and self.options.upstream_runner:
                found, wanted = output_of(ours, busy), output_of(runner, output_of(lower, busy))
                assert math.isclose(float(found), float(wanted), rel_tol=1e-5), f"{name}: {found!r} is not {wanted!r}"
                runs += [(lower, idle), (runner, output_of(lower, idle)), (runner, output_of(lower, busy))]
            first, whole, *upstream = self.best([partial(wall_time, *run) for run in runs])
            upstream_first, upstream_code = None, None
            if upstream:
                lowering, compiling, upstream_whole = upstream
                upstream_first, upstream_code = lowering + compiling, upstream_whole - compiling
            warm = float(output_of([sys.executable, "-c", kernels.WARM_RUNNER], idle))
            yield [name, f"{warm * 1e3:.1f}", *compared(first, upstream_first), *compared(whole - first, upstream_code)]


def print_table(header: Row, rows: Iterator[Row]) -> None:
    for position, row in enumerate(rows):
        if position == 0:
            print(f"\n| {' | '.join(header)} |\n{'|---' * len(header)}|")
        print(f"| {' | '.join(row)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a pattern for the rows to time")
    parser.add_argument("--size", type=int, default=100_000, help="the ops in each input")
    parser.add_argument("--rounds", type=int, default=3, help="how often each job runs; the best time counts")
    parser.add_argument("--growth", action="store_true", help="also time Lamella at ten times the size")
    parser.add_argument("--opt", default=HERE.parent / "target/release/lamella-opt")
    parser.add_argument("--upstream-opt", default=shutil.which("mlir-opt-22"))
    parser.add_argument("--upstream-runner", default=shutil.which("mlir-runner-22"))
    parser.add_argument("--jax-python", help="a Python that has JAX, whose bindings are a release build of upstream's")
    times = ["Lamella, ms", "Upstream, ms", "Ratio"]
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(parser.parse_args(), Path(folder))
        print_table(["Input", "Job", *times, "Growth"], bench.files())
        print_table(["Python job", *times, "Growth"], bench.python())
        print_table(
            ["Kernel", "Warm, ms", "First result: " + times[0], *times[1:], "Running: " + times[0], *times[1:]],
            bench.kernels(),
        )


if __name__ == "__main__":
    main()
