# Written by `make generate`. Do not edit.
# fmt: off
"""The enums that `irdl` uses."""
import enum

__all__ = ['Variadicity']
class Variadicity(enum.IntEnum):
    single = 0
    optional = 1
    variadic = 2
