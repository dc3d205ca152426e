"""Rewrite patterns that are written in Python, and their drivers."""

from ._mlir_libs._mlir.rewrite import *
