# Written by `make generate`. Do not edit.
# fmt: off
"""The enums that `index` uses."""
import enum

__all__ = ['IndexCmpPredicate']
class IndexCmpPredicate(enum.IntEnum):
    EQ = 0
    NE = 1
    SLT = 2
    SLE = 3
    SGT = 4
    SGE = 5
    ULT = 6
    ULE = 7
    UGT = 8
    UGE = 9
