"""Draws the first table of docs/performance.md as a bar chart, in SVG on standard output."""

import re
from pathlib import Path

ROW, LEFT, LONGEST = 20, 170, 460

page = (Path(__file__).parent.parent / "docs/performance.md").read_text(encoding="utf-8")
rows = re.findall(r"^\| `(\w+)` \|.* ([\d.]+)x \| (\d+)x \|$", page, re.MULTILINE)
unit = LONGEST / max(float(ratio) for _, ratio, _ in rows)
bottom = ROW * (len(rows) + 2)
print(
    f'<svg xmlns="http://www.w3.org/2000/svg" width="680" height="{bottom + 8}" font-family="sans-serif" font-size="12">'
)
print('<rect width="100%" height="100%" fill="white"/>')
print(f'<text x="{LEFT}" y="18">Times as fast as upstream, at 100,000 ops. A tick is the target.</text>')
for position, (name, ratio, target) in enumerate(rows):
    top, width = ROW * (position + 2) - 6, float(ratio) * unit
    colour, tick = "#3b82d6" if float(ratio) >= int(target) else "#a9c4e4", LEFT + round(int(target) * unit)
    print(f'<text x="{LEFT - 8}" y="{top + 11}" text-anchor="end">{name}</text>', end="")
    print(f'<rect x="{LEFT}" y="{top}" width="{width:.0f}" height="14" fill="{colour}"/>', end="")
    print(f'<path d="M{tick} {top - 2}v18" stroke="black"/>', end="")
    print(f'<text x="{max(tick, LEFT + width) + 6:.0f}" y="{top + 11}">{ratio}x</text>')
print("</svg>")
