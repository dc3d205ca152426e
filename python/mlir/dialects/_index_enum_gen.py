"""The enums that `index` uses."""

from ._generate import define_enums

define_enums(["index"], globals())
