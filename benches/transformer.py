"""Prints a transformer of about SIZE ops that JAX has traced, in generic form with locations. It needs JAX."""

import sys
from typing import Any

import jax
import jax.numpy as jnp

OPS_PER_LAYER = 66


def normalized(x: Any) -> Any:
    centered = x - x.mean(-1, keepdims=True)
    return centered * jax.lax.rsqrt((centered * centered).mean(-1, keepdims=True) + 1e-5)


def model(x: Any, w: Any) -> Any:
    for _ in range(int(sys.argv[1]) // OPS_PER_LAYER):
        query, key, value = (normalized(x) @ w[0]), x @ w[1], x @ w[2]
        x = x + jax.nn.softmax(query @ key.T / 8) @ value
        x = x + jnp.tanh(x @ w[3])
    return x


module = jax.jit(model).lower(jnp.ones((16, 64)), jnp.ones((4, 64, 64))).compiler_ir()
print(module.operation.get_asm(print_generic_op_form=True, enable_debug_info=True))
