"""The classes and builder functions that are made from the definitions of `bufferization`."""

from ._generate import define_ops

define_ops("bufferization", globals())
