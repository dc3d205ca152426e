"""The classes and builder functions that are made from the definitions of `tensor`."""

from ._generate import define_ops

define_ops("tensor", globals())
