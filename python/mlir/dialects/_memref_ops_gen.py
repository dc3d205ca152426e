"""The classes and builder functions that are made from the definitions of `memref`."""

from ._generate import define_ops

define_ops("memref", globals())
