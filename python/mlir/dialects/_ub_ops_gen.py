"""The classes and builder functions that are made from the definitions of `ub`."""

from ._generate import define_ops

define_ops("ub", globals())
