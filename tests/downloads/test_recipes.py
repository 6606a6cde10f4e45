"""What the builds that can't be run here must say."""

import plistlib
import re
import runpy
import subprocess
import sys
import tomllib
from unittest.mock import MagicMock

import pytest

from support import ROOT, posix_only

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
    assert f"macOS {oldest.removesuffix('.0')} or later" in (
        ROOT / "docs/reference/downloads.md"
    ).read_text("utf-8")


def test_the_container_gets_a_python_that_its_c_library_can_run():
    steps = WORKFLOW.partition("container: ${{")[2].split("\n      - ")
    assert ["runner.os != 'Linux'" in step for step in steps if "setup-python@" in step] == [True]
    assert any("install" in step and "python3.11-venv" in step for step in steps)


@pytest.fixture
def mac(monkeypatch, tmp_path):
    """`disk_image` among stand-ins for the Mac's tools, with a library that needs `mac.needed`."""
    build = runpy.run_path(ROOT / "resources/packaging/build.py")["disk_image"]
    contents = tmp_path / "Guess Again.app" / "Contents"
    contents.mkdir(parents=True)
    (contents / "Info.plist").write_bytes(plistlib.dumps({"LSMinimumSystemVersion": "14.0"}))
    (contents / "QtCore.abi3.so").touch()
    mac = MagicMock(needed="12.0", build=lambda: build(tmp_path, "1.0"))
    build.__globals__.update(DIST=tmp_path / "dist", _IMAGE_PAUSE=0, _run=mac.hdiutil)
    monkeypatch.setattr("subprocess.check_output", lambda *_, **__: f"  minos {mac.needed}\n")
    return mac


@posix_only
def test_a_busy_hdiutil_is_tried_again(mac):
    mac.hdiutil.side_effect = [*[subprocess.CalledProcessError(1, "hdiutil")] * 2, None]
    assert mac.build().suffix == ".dmg"
    assert mac.hdiutil.call_count == 3


def test_a_library_for_a_newer_macos_stops_the_build(mac):
    mac.needed = "26.0"
    with pytest.raises(SystemExit, match=r"QtCore\.abi3\.so needs macOS 26\.0"):
        mac.build()
