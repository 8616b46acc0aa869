import doctest
import os
from pathlib import Path

import nbformat
import pytest
import upstar
from nbclient import NotebookClient

# .ci/python runs a released manual's examples too.
ROOT = Path(os.environ.get("UPSTAR_MANUAL", Path(__file__).parents[2]))
# What the changelog says that such a manual no longer promises.
BREAKS = (ROOT / "breaks.md").read_text(encoding="utf-8") if "UPSTAR_MANUAL" in os.environ else ""


@pytest.mark.parametrize(
    "page", sorted(it.name for it in ROOT.glob("docs/*.md") if b"\n>>> " in it.read_bytes())
)
def test_the_manual(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs" / page).read_text(encoding="utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    test.examples = [it for it in test.examples if f"`{it.source.strip()}`" not in BREAKS]
    results = doctest.DocTestRunner().run(test)
    assert results.attempted and not results.failed


def test_the_docstrings():
    runner = doctest.DocTestRunner()
    for name, item in [("upstar", upstar), *((name, getattr(upstar, name)) for name in upstar.__all__)]:
        runner.run(doctest.DocTestParser().get_doctest(item.__doc__, dict(vars(upstar)), name, name, 0))
    assert runner.tries and not runner.failures


def test_the_example_notebook(tmp_path):
    notebook = nbformat.read(ROOT / "python" / "examples" / "a-new-ruleset.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.output_type == "error"]
    assert {"text/latex", "text/html", "image/svg+xml"} <= {
        kind for it in outputs for kind in it.get("data", {})
    }
