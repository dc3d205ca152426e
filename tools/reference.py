"""The reference page of a dialect."""

import html
import itertools
from typing import Any

from mlir.dialects._parametric import describe_parameter


def _op(op: dict[str, Any]) -> str:
    lines = [f"### `{op['name']}`", "", op["doc"].strip(), ""]
    for kind, parts in itertools.groupby(op["parts"], lambda part: part[0]):
        listed = (f"`{name}`" + f" ({html.escape(about, quote=False)})" * bool(about) for _, name, about in parts)
        lines.append(f"- {kind.capitalize()}: {', '.join(listed)}")
    if op["traits"]:
        lines.append(f"- Traits: {', '.join(op['traits'])}")
    if op["syntax"]:
        lines.append(f"- Syntax: `` {' '.join(op['syntax'].split())} ``")
    return "\n".join([*lines, f"- Python class: `{op['class_name']}`"])


def _format_parametric(definition: dict[str, Any]) -> str:
    lines = []
    if definition["parameters"]:
        parameters = (f"`{each['name']}` ({describe_parameter(each)})" for each in definition["parameters"])
        lines.append(f"- Parameters: {', '.join(parameters)}")
    if definition["syntax"]:
        lines.append(f"- Syntax: `` {' '.join(definition['syntax'].split())} ``")
    if definition["class_name"]:
        lines.append(f"- Python class: `{definition['class_name']}`")
    return "\n".join([f"### `{definition['key']}`", "", definition["doc"].strip(), "", *lines]).strip()


def page(name: str, dialect: dict[str, Any]) -> str:
    sections = [f"# `{name}`", dialect["doc"].strip()]
    for title, sigil in [("## Types", "!"), ("## Attributes", "#")]:
        definitions = sorted((x for x in dialect["parametrics"] if x["key"][0] == sigil), key=lambda x: x["key"])
        if definitions:
            sections += [title, *map(_format_parametric, definitions)]
    if dialect["ops"]:
        sections += ["## Ops", *map(_op, sorted(dialect["ops"], key=lambda op: op["name"]))]
    return "\n\n".join(sections) + "\n"


def index(dialects: dict[str, dict[str, Any]]) -> str:
    rows = (
        f"| [`{name}`]({name}.md) | {len(dialect['ops'])} | {' '.join(dialect['doc'].split())} |\n"
        for name, dialect in dialects.items()
    )
    return "# Dialect reference\n\n| Dialect | Ops | About |\n|---|---|---|\n" + "".join(rows)
