import os

import pytest


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    """These tests make thousands of edits. That each is durable is test_safety.py's subject."""
    monkeypatch.setattr(os, "fsync", lambda _: None)
