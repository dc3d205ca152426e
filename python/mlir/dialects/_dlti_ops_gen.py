"""The classes and builder functions that are made from the definitions of `dlti`."""

from ._generate import define_ops

define_ops("dlti", globals())
