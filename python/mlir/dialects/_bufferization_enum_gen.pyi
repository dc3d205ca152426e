# Written by `make generate`. Do not edit.
# fmt: off
"""The enums that `bufferization` uses."""
import enum

__all__ = ['LayoutMapOption']
class LayoutMapOption(enum.IntEnum):
    InferLayoutMap = 0
    IdentityLayoutMap = 1
    FullyDynamicLayoutMap = 2
