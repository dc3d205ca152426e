"""The classes and builder functions that are made from the definitions of `ml_program`."""

from ._generate import define_ops

define_ops("ml_program", globals())
