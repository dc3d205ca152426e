"""The classes and builder functions that are made from the definitions of `index`."""

from ._generate import define_ops

define_ops("index", globals())
