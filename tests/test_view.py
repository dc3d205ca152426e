"""Pictures of IR."""

import html
import re

from mlir import ir, view

HOSTILE = '"evil.</pre><script>\\22\\5CN &amp; \\0A"() {"a\\22]" = "<b>"} : () -> ()'
BRANCHES = """func.func @f(%c: i1, %x: f32) -> f32 {
  cf.cond_br %c, ^twice, ^done(%x : f32)
^twice:
  %y = arith.addf %x, %x : f32
  cf.br ^done(%y : f32)
^done(%r: f32):
  return %r : f32
}"""


def parse(text):
    context = ir.Context()
    context.allow_unregistered_dialects = True
    return ir.Module.parse(text, context)


def test_html_is_the_text_and_nothing_else():
    for module in map(parse, (HOSTILE, BRANCHES)):
        shown = module._repr_html_()
        assert set(re.findall(r"</?(\w+)", shown)) == {"pre", "span"}
        assert html.unescape(re.sub(r"<[^>]*>", "", shown)) == str(module).rstrip()
        assert module.operation._repr_html_() == shown


def test_html_of_a_long_module_is_cut():
    assert "// 8 more lines" in view.to_html(parse(BRANCHES), max_lines=2)


def test_names_stay_text_in_dot():
    line = next(line for line in view.to_dot(parse(HOSTILE)).splitlines() if "evil" in line)
    label = re.fullmatch(r'n1 \[label="((?:[^"\\]|\\["\\l])*)"\]', line)[1]
    assert '</pre><script>\\"\\\\N &amp;amp;' in label


def test_edges(opt):
    def edges(**options):
        return sorted(re.findall(r"n(\d+) -> n(\d+)", view.to_dot(parse(BRANCHES), **options)))

    # The nodes are numbered as they are printed: the module, the function, its arguments, and so on.
    assert edges(control_flow=False) == [("2", "4"), ("3", "4"), ("3", "5"), ("3", "5"), ("5", "6"), ("7", "8")]
    assert edges(data_flow=False) == [("0", "1"), ("1", "4"), ("4", "5"), ("4", "8"), ("5", "6"), ("6", "8")]
    done = opt("--view-op-graph", input=BRANCHES.encode())
    assert done.stderr.decode() == view.to_dot(parse(BRANCHES), control_flow=False)
