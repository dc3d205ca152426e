"""The enums that `vector` uses."""

from ._generate import define_enums

define_enums(["arith", "vector"], globals())
