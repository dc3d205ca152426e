"""NumPy arrays as the memref descriptors of compiled code, and back."""

from .np_to_memref import *
