"""The classes and builder functions that are made from the definitions of `math`."""

from ._generate import define_ops

define_ops("math", globals())
