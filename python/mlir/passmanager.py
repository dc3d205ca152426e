"""Pipelines of passes."""

from ._mlir_libs._mlir.passmanager import *
