"""What a `print` method writes with."""

from collections.abc import Iterable
from typing import Any

from ... import ir


class Printer:
    """Collects the custom form that follows the name of an operation, type or attribute."""

    def __init__(self) -> None:
        self._items: list[Any] = []

    def write(self, *items: Any) -> None:
        """Writes text, numbers, types, attributes, values, successors and regions. A list gets commas."""
        for item in items:
            if isinstance(item, ir.Region):
                self.region(item)
            elif isinstance(item, int):
                self._items.append(str(item))
            elif isinstance(item, str | ir.Type | ir.Attribute | ir.Value | ir.Block):
                self._items.append(item)
            else:
                for position, member in enumerate(item):
                    self.write(", " if position else "", member)

    def region(self, region: Any, *, entry_arguments: bool = True, terminators: bool = True) -> None:
        """Writes one of the operation's regions, perhaps without the label of its first block or its terminators."""
        self._items.append((region, entry_arguments, terminators))

    def attr_dict(self, elided: Iterable[str] = ()) -> None:
        """Writes ` {name = value}` for the attributes of the operation that are not in `elided`, if there are any."""
        self._items.append(list(elided))
