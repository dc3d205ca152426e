"""The classes and builder functions that are made from the definitions of `func`."""

from ._generate import define_ops

define_ops("func", globals())
