"""The classes and builder functions that are made from the definitions of `llvm`."""

from ._generate import define_ops

define_ops("llvm", globals())
