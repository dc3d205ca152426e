"""A replacement for `malloc` and `free` that detects leaks, double frees and uses after free."""

import ctypes

LIBC = ctypes.CDLL(None)
LIBC.malloc.restype = ctypes.c_void_p
LIBC.malloc.argtypes = [ctypes.c_size_t]


class CheckedHeap:
    """Pass `symbols` to `jit.compile`. Freed memory is overwritten and never reused, so reading it gives wrong results."""

    def __init__(self):
        self.live_sizes = {}
        self.invalid_frees = []
        self.symbols = {
            "malloc": ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_size_t)(self.allocate),
            "free": ctypes.CFUNCTYPE(None, ctypes.c_void_p)(self.free),
        }

    def allocate(self, size):
        address = LIBC.malloc(size)
        self.live_sizes[address] = size
        return address

    def free(self, address):
        if address in self.live_sizes:
            ctypes.memset(address, 0xA5, self.live_sizes.pop(address))
        else:
            self.invalid_frees.append(address)
