"""The enums that `affine` uses."""

from ._generate import define_enums

define_enums(["arith"], globals())
