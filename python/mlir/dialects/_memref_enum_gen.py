"""The enums that `memref` uses."""

from ._generate import define_enums

define_enums(["arith"], globals())
