"""The classes and builder functions that are made from the definitions of `cf`."""

from ._generate import define_ops

define_ops("cf", globals())
