"""The classes and builder functions that are made from the definitions of `linalg`."""

from ._generate import define_ops

define_ops("linalg", globals())
