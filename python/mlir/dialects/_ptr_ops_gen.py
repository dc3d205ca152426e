"""The classes and builder functions that are made from the definitions of `ptr`."""

from ._generate import define_ops

define_ops("ptr", globals())
