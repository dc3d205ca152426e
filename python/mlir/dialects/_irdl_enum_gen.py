"""The enums that `irdl` uses."""

from ._generate import define_enums

define_enums(["irdl"], globals())
