"""The classes and builder functions that are made from the definitions of `irdl`."""

from ._generate import define_ops

define_ops("irdl", globals())
