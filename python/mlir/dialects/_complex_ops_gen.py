"""The classes and builder functions that are made from the definitions of `complex`."""

from ._generate import define_ops

define_ops("complex", globals())
