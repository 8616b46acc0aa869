"""The calculator's functions and rulesets, under Python's names. `tools/stubs.py` writes their types."""

from . import _table

globals().update((entry.python_name, entry.function()) for entry in _table.ENTRIES)
