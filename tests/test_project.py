"""The layout and the docs' examples."""

import doctest
import importlib
import pkgutil
import re
import subprocess
import sys

import pytest

import guessagain.solver

from support import ROOT

PAGES = [
    ROOT / "README.md",
    *sorted((ROOT / "docs").rglob("*.md")),
]
MODULES = [m.name for m in pkgutil.walk_packages(guessagain.solver.__path__, "guessagain.solver.")]


@pytest.mark.parametrize("folder", ["app", "resources", "solver"])
def test_docstring_examples(folder):
    files = [path for path in (ROOT / folder).rglob("*.py") if ">>>" in path.read_text("utf-8")]
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in files]
    modules = [importlib.import_module(f"guessagain.{n}".removesuffix(".__init__")) for n in names]
    results = [doctest.testmod(module) for module in modules]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


def test_library_manual_examples():
    text = (ROOT / "docs" / "reference" / "library.md").read_text("utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(text, {}, "library.md", None, 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted > 0
    assert result.failed == 0


def test_every_public_name_is_documented():
    manual = (ROOT / "docs" / "reference" / "library.md").read_text("utf-8")
    assert [name for name in guessagain.solver.__all__ if f"`{name}" not in manual] == []


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    def is_dead(name, anchor):
        target = page.parent / name if name else page
        return not target.exists() or (anchor and anchor not in anchors(target))

    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    assert [link for link in links if is_dead(*link)] == []


def test_the_solver_needs_neither_qt_nor_the_app():
    code = f"import sys, {', '.join(MODULES)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-P", "-c", code], text=True)
    assert "guessagain.solver.advice" in loaded
    assert "PySide6" not in loaded
    assert "guessagain.app" not in loaded
