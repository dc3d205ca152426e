"""The classes and builder functions that are made from the definitions of `scf`."""

from ._generate import define_ops

define_ops("scf", globals())
