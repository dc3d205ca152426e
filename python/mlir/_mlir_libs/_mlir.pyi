"""The native module. Its public parts have their types where users import them from."""

from typing import Any

def __getattr__(name: str) -> Any: ...
