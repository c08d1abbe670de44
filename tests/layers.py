"""Checks that includes run one way, as the table in docs/architecture.md has them."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLKITS = {"engine": r"gtk|gdk|adwaita|cairo|pango", "ui/(render|preparation)": r"gtk|gdk|adwaita"}


def read_ranks() -> dict[str, int]:
    rows = re.findall(r"^\| (`.*?) \|", (ROOT / "docs/architecture.md").read_text(), re.MULTILINE)
    return {name: rank for rank, row in enumerate(rows) for name in re.findall(r"`(.*?)`", row)}


def layer_of(path: str) -> str:
    return "app" if path.startswith("app/") else "/".join(path.split("/")[:2])


def find_faults(path: str, ranks: dict[str, int]) -> list[str]:
    text = (ROOT / path).read_text()
    layer = layer_of(path)
    if layer not in ranks:
        return [f"{path}: {layer} is not in the table"]
    included = re.findall(r'#include "((?:app|ui|engine)/.*)"', text)
    wrong = [
        header
        for header in included
        if layer_of(header) != layer and ranks.get(layer_of(header), -1) <= ranks[layer]
    ]
    for folder, toolkits in TOOLKITS.items():
        if re.match(folder, path):
            wrong += re.findall(rf"#include <((?:{toolkits}).*)>", text)
    return [f"{path}: may not include {header}" for header in wrong]


def main() -> int:
    ranks = read_ranks()
    sources = [path for top in ("app", "ui", "engine") for path in (ROOT / top).rglob("*.[ch]")]
    faults = [f for path in sources for f in find_faults(str(path.relative_to(ROOT)), ranks)]
    print("\n".join(faults) or f"{len(sources)} files keep to their layers")
    return 1 if faults or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
