"""The enums that `linalg` uses."""

from ._generate import define_enums

define_enums(["linalg"], globals())
