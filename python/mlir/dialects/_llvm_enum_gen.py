"""The enums that `llvm` uses."""

from ._generate import define_enums

define_enums(["llvm"], globals())
