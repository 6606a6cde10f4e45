"""What the builds that can't be run here must say."""

import re
import runpy
import sys
import tomllib
from unittest.mock import MagicMock

from support import ROOT

WORKFLOW = (ROOT / ".github/workflows/release.yml").read_text("utf-8")


def test_the_workflow_tests_the_oldest_and_the_newest_python_that_we_allow():
    allowed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    versions = set(re.findall(r'python-version: "(.*)"', WORKFLOW))
    assert versions == {allowed["requires-python"].removeprefix(">="), "3.x"}


def test_the_workflow_names_no_runner_that_will_be_retired():
    assert set(re.findall(r"(?:runs-on|system): \w+-(\S+?),?\s", WORKFLOW)) == {"latest"}


def test_the_macos_bundle_names_the_oldest_system_that_the_docs_name(monkeypatch, tmp_path):
    steps = {name: MagicMock() for name in "Analysis PYZ EXE Tree COLLECT BUNDLE".split()}
    for module in "PyInstaller.utils.hooks", "notices":
        monkeypatch.setitem(sys.modules, module, MagicMock())
    places = dict.fromkeys(("SPECPATH", "DISTPATH"), str(tmp_path))
    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        mac.setattr(sys, "argv", ["guessagain.spec", "icons"])
        mac.setattr(sys, "path", [*sys.path])
        runpy.run_path(ROOT / "resources/packaging/guessagain.spec", steps | places)
    oldest = steps["BUNDLE"].call_args.kwargs["info_plist"]["LSMinimumSystemVersion"]
    assert f"macOS {oldest} or later" in (ROOT / "docs/downloads.md").read_text("utf-8")
