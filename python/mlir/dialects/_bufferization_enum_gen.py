"""The enums that `bufferization` uses."""

from ._generate import define_enums

define_enums(["bufferization"], globals())
