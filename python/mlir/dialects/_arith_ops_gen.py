"""The classes and builder functions that are made from the definitions of `arith`."""

from ._generate import define_ops

define_ops("arith", globals())
