"""The enums that `ptr` uses."""

from ._generate import define_enums

define_enums(["ptr"], globals())
