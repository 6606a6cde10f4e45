"""Words that earlier releases removed come back, even where they had misread the list.

Each edits-by-*.json holds what that release really wrote, with bytes as Latin-1. Never edit them.
"""

import json
from pathlib import Path

import pytest

from guessagain.app.storage import files
from guessagain.app.storage.wordlists.record import record_file
from guessagain.app.storage.wordlists.word_file import WordFile
from guessagain.solver.rules.letters import normalise

EDITS = {
    f"{release} {name}": edit
    for release in ("1.0", "1.1")
    for name, edit in json.loads(
        Path(__file__).with_name(f"edits-by-{release}.json").read_bytes()
    ).items()
}


def left_by_a_release(make, edit):
    path = make(edit["left"].encode("latin-1"))
    record = record_file(path, files.data_folder() / "removed", pytest.fail).path
    record.parent.mkdir(parents=True)
    record.write_text(json.dumps(edit["record"]))
    return WordFile(path, pytest.fail)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("name", EDITS)
def test_restoring_gives_the_first_bytes(make, name, order):
    file, words = left_by_a_release(make, EDITS[name]), [*map(normalise, EDITS[name]["removed"])]
    assert file.removed() == sorted(words)
    for word in words[::order]:
        file.add(word)
    assert (file.path.read_bytes(), file.removed()) == (EDITS[name]["first"].encode("latin-1"), [])


def test_old_and_new_removals_mix(make):
    file = left_by_a_release(make, EDITS["1.0 commas"])
    file.remove("sloth")
    assert file.add("moist", "sloth") == list(file.read(5).words)[::-1]
    file.add(*file.removed())
    assert file.path.read_bytes() == EDITS["1.0 commas"]["first"].encode()
