"""The classes and builder functions that are made from the definitions of `vector`."""

from ._generate import define_ops

define_ops("vector", globals())
