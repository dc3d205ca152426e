"""Each page's Python samples run as one program, and so does each example."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if "```python" in page.read_text()]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_samples(page, python):
    text = page.read_text()
    printed = python("".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)))
    assert printed.split() == "".join(re.findall(r"```output\n(.*?)```", text, re.DOTALL)).split()


@pytest.mark.parametrize("example", sorted(ROOT.glob("examples/*.py")), ids=lambda example: example.name)
def test_examples(example, python):
    assert "func.func" in python(example.read_text())
