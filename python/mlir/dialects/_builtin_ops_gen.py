"""The classes and builder functions that are made from the definitions of `builtin`."""

from ._generate import define_ops

define_ops("builtin", globals())
