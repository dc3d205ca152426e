# Written by `make generate`. Do not edit.
# fmt: off
"""The enums that `ptr` uses."""
import enum

__all__ = ['AtomicOrdering', 'PtrAddFlags', 'PtrDiffFlags']
class AtomicOrdering(enum.IntEnum):
    not_atomic = 0
    unordered = 1
    monotonic = 2
    acquire = 3
    release = 4
    acq_rel = 5
    seq_cst = 6
class PtrAddFlags(enum.IntEnum):
    none = 0
    nusw = 1
    nuw = 2
    inbounds = 3
class PtrDiffFlags(enum.IntFlag):
    none = 0
    nuw = 1
    nsw = 2
