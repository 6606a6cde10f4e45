import json
import sys

import pytest

from guessagain.app.storage import files
from guessagain.app.storage.wordlists.word_file import WordFile

FORMS = {
    "lines": "\n".join,
    "commas": ", ".join,
    "json": json.dumps,
    "table": lambda words: "word,count\n" + "".join(f"{word},3\n" for word in words),
    "code": lambda words: f"WORDS = {words}",
}


@pytest.mark.parametrize("form", FORMS)
def test_many_words_go_and_come_back_in_one_write_each(make, shipped, monkeypatch, form):
    words, written, write = list(shipped.words[:402]), [], files.write
    monkeypatch.setattr(
        files, "write", lambda path, *a, **k: written.append(path) or write(path, *a, **k)
    )
    file = WordFile(make(FORMS[form](words)), pytest.fail)
    assert file.remove(*words[::2], "zzzzz") == words[::2]
    assert list(file.read(5).words) == words[1::2]
    assert file.add(*words) == words[::2]
    assert (file.path.read_bytes(), written.count(file.path)) == (FORMS[form](words).encode(), 2)


@pytest.mark.parametrize("form", FORMS)
def test_the_work_grows_in_step_with_the_file(make, shipped, form):
    def calls(size):
        words, events = list(shipped.words[:size]), []
        file = WordFile(make(FORMS[form](words), f"{size}.txt"), pytest.fail)
        sys.setprofile(lambda *_: events.append(None))
        try:
            file.add(*file.remove(*words[::2]))
        finally:
            sys.setprofile(None)
        return len(events)

    assert calls(1000) < 5 * calls(250)
