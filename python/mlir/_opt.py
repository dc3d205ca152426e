"""The `lamella-opt` command of the wheel."""

import signal
import sys

from ._mlir_libs import _mlir


def main() -> int:
    if not hasattr(_mlir, "run_opt"):
        sys.exit("lamella-opt: another package has overwritten or shadows `mlir`. Uninstall both, and install one.")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return int(_mlir.run_opt(sys.argv))
