"""The classes and builder functions that are made from the definitions of `affine`."""

from ._generate import define_ops

define_ops("affine", globals())
