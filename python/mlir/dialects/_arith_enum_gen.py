"""The enums that `arith` uses."""

from ._generate import define_enums

define_enums(["arith"], globals())
