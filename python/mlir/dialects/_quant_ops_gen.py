"""The classes and builder functions that are made from the definitions of `quant`."""

from ._generate import define_ops

define_ops("quant", globals())
