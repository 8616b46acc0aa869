"""Checks that every break in a report of cargo-semver-checks is one that the changelog lists.

Usage: listed_breaks.py REPORT BREAKS
"""

import re
import sys
from pathlib import Path


def breaks(report: str) -> list[str]:
    """Each line under a "Failed in:", without the place in the source that ends it."""
    blocks = re.findall(r"^Failed in:\n((?:  .*\n?)+)", report, re.MULTILINE)
    lines = (line.strip() for block in blocks for line in block.splitlines())
    return [re.sub(r",? (previously )?in (file )?\S+:\d+$", "", line) for line in lines]


def names(line: str) -> list[str]:
    """What a line speaks of: its types, traits and paths, without their modules."""
    found = re.findall(r"\w+(?:::\w+)+|\b[A-Z]\w*", line)
    return [re.sub(r"^(?:[a-z_]+::)+", "", name) for name in found]


def main(report: str, changelog: str) -> int:
    found, quoted = breaks(report), set(re.findall(r"`([^`\n]+)`", changelog))
    unlisted = [line for line in found if not names(line) or not quoted.issuperset(names(line))]
    if not found or unlisted:
        print(report, *(f"CHANGELOG.md does not list this break: {line}" for line in unlisted), sep="\n")
        return 1
    print(*(f"listed in CHANGELOG.md: {line}" for line in found), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main(*(Path(name).read_text(encoding="utf-8") for name in sys.argv[1:3])))
