"""Pictures of IR: highlighted HTML, which notebooks show by themselves, and Graphviz graphs."""

import html
import re

from . import ir
from ._mlir_libs import _mlir

__all__ = ["to_dot", "to_html"]

# Mid-tones, which can be read on light and dark pages.
_COLOURS = {
    "string": "#2e9e4f",
    "comment": "#888888",
    "value": "#3b82d6",
    "symbol": "#c2571a",
    "type": "#14969e",
    "op": "#a855d8",
    "number": "#b8860b",
}
_TOKEN = re.compile(
    r"""(?P<string>"(?:[^"\\\n]|\\.)*")
    | (?P<comment>//.*)
    | (?P<value>[%^][\w$.#-]+)
    | (?P<symbol>[@#][\w$.]*)
    | (?P<type>![\w$.]+ | \b(?:[su]?i\d+|[bt]?f\d\w*|index|none|complex|memref|tensor|tuple|vector)\b(?![.\w]))
    | (?P<number>\d[\w.]*(?:[+-]\d+)?)
    | (?P<op>\w+\.[\w.$]+ | \b(?:module|return|call)\b)
    | \w+ | [<>&]""",
    re.VERBOSE,
)


def _painted(token: re.Match[str]) -> str:
    text = html.escape(token[0])
    return f'<span style="color:{_COLOURS[token.lastgroup]}">{text}</span>' if token.lastgroup else text


def to_html(op: ir.Module | ir.Operation | ir.OpView, *, max_lines: int = 2000) -> str:
    """The text of `op` as a highlighted `<pre>`, without large constants."""
    lines = op.operation.get_asm(large_elements_limit=64, large_resource_limit=256).splitlines()
    if len(lines) > max_lines:
        lines[max_lines:] = [f"// {len(lines) - max_lines} more lines"]
    return "<pre>" + _TOKEN.sub(_painted, "\n".join(lines)) + "</pre>"


def to_dot(
    op: ir.Module | ir.Operation | ir.OpView,
    *,
    data_flow: bool = True,
    control_flow: bool = True,
    attributes: bool = True,
    types: bool = True,
    max_label_length: int = 20,
) -> str:
    """The graph of `op` in Graphviz's DOT language. Data flows along solid edges, and control along dashed ones."""
    return str(_mlir.to_dot(op.operation, data_flow, control_flow, attributes, types, max_label_length))
