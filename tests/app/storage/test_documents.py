import json
import shutil
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guessagain.app.options import Options
from guessagain.app.storage.autosave import Autosave
from guessagain.app.storage.documents import Document
from guessagain.app.storage.files import FileError, data_folder
from guessagain.app.storage.history import HistoryFile, Past
from guessagain.app.storage.settings import Settings, Theme, settings_file
from guessagain.app.storage.statistics import StatisticsFile
from guessagain.app.storage.wordlists.word_file import WordFile

JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "hard", "a:b", "\0"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=3,
)


@pytest.mark.parametrize("content", [b"", b"{", b"[]", b"\xff\x00", b'{"version": 0}', b"[" * 9999])
def test_a_damaged_file_is_set_aside_with_a_notice(home, content):
    notices = []
    document = settings_file(notices.append)
    home.mkdir()
    for number in 1, 2:
        document.path.write_bytes(content)
        assert document.load() == Settings()
        assert (home / f"settings.json.damaged-{number}").read_bytes() == content
    assert len(notices) == 2
    assert "set aside" in notices[0]


@dataclass(frozen=True)
class Score:
    points: float = 0.0
    names: tuple[str, ...] = ()


@pytest.mark.parametrize("number", ["NaN", "-Infinity", "1e999", "1" + "0" * 400, "true"])
def test_a_number_that_is_not_finite_is_damage(tmp_path, number):
    path = tmp_path / "score.json"
    path.write_text(f'{{"version": 1, "points": {number}}}')
    assert Document(path, Score, [].append).load() == Score()
    assert not path.exists()


def test_each_older_version_is_migrated_from_where_it_stands(tmp_path):
    path = tmp_path / "score.json"
    steps = (lambda old: {"tens": old["hundreds"] * 10}, lambda old: {"points": old["tens"] * 10})
    document = Document(path, Score, pytest.fail, steps)
    for version, key, points in (1, "hundreds", 300), (2, "tens", 30), (3, "points", 3):
        path.write_text(json.dumps({"version": version, key: 3}))
        assert document.load() == Score(points)
    document.save(Score(1, ("caf\udce9",)))
    assert json.loads(path.read_text())["version"] == 3
    assert document.load() == Score(1, ("caf\udce9",))


@pytest.mark.parametrize("cause", ["later version", "busy"])
def test_a_busy_or_later_file_is_neither_renamed_nor_overwritten(tmp_path, monkeypatch, cause):
    def busy(*_):
        raise OSError(16, "Device or resource busy")

    path, notices = tmp_path / "score.json", []
    content = json.dumps({"version": 1 if cause == "busy" else 2, "points": 5})
    path.write_text(content)
    document = Document(path, Score, notices.append)
    with monkeypatch.context() as patch:
        if cause == "busy":
            patch.setattr(Path, "open", busy)
        assert document.load() == document.load() == Score()
        with pytest.raises(FileError, match=cause):
            document.save(Score(1))
        with pytest.raises(FileError, match=cause):
            document.update(lambda old: old)
    (notice,) = notices
    assert cause in notice
    assert path.read_text() == content
    assert not list(tmp_path.glob("*damaged*"))


@given(st.data())
def test_any_saved_state_loads_or_is_set_aside(data):
    name = data.draw(st.sampled_from(["settings.json", "game.json"]))
    content = json.loads((Path(__file__).parent / "version-1" / name).read_text())
    part = data.draw(st.sampled_from([content, content["options"]]))
    part[data.draw(st.sampled_from(sorted(part.keys() - {"version"})))] = data.draw(JSON)
    notices, path = [], data_folder() / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(content))
    settings, games = settings_file(notices.append).load(), Autosave(notices.append).games()
    assert path.exists() != bool(notices)
    if notices:
        assert (settings, games) == (Settings(), ())
    path.unlink(missing_ok=True)


def test_files_of_format_version_1_open_whole(home):
    """These files stand for what users have. Add a folder for a new version; never edit this."""
    shutil.copytree(Path(__file__).parent / "version-1", home)
    settings, (game,) = settings_file(pytest.fail).load(), Autosave(pytest.fail).games()
    assert (settings.theme, settings.openers, settings.options.mode) == (
        Theme.DARK,
        {"5": "crane"},
        "hard",
    )
    assert (game.rows, game.draft) == (("crane:eeoeo",), "sepal:eoeoe")
    entries = HistoryFile(pytest.fail).entries()
    assert {Past("murky", date(2026, 8, 20)), Past("zonal")} <= set(entries)
    assert Past("cigar") not in entries
    record = StatisticsFile(pytest.fail).load(Options())
    assert (record.won, record.streak, record.best_streak, record.spread) == (3, 1, 2, {3: 2, 4: 1})
    assert WordFile(home / "words.txt", pytest.fail).add("horse")
    assert (home / "words.txt").read_bytes() == b"crane\nHorse\nslate\n"


def test_a_saved_game_that_followed_us_has_all_its_words_as_suggested(home):
    shutil.copytree(Path(__file__).parent / "version-2", home)
    path = home / "game.json"
    assert Autosave(pytest.fail).games()[0].suggested == ()
    path.write_text(path.read_text().replace('"followed": false', '"followed": true'))
    assert Autosave(pytest.fail).games()[0].suggested == ("crane",)


def test_files_from_before_the_named_games_open_whole(home):
    """The daily puzzle was Wordle's, and stayed chosen under any other rules."""
    shutil.copytree(Path(__file__).parent / "version-3", home)
    settings, games = settings_file(pytest.fail).load(), Autosave(pytest.fail).games()
    assert settings.options == Options(game="parle", language="it", mode="hard") == games[0].options
    assert (settings.openers["it-5"], settings.palettes[0]["💚"]) == ("serio", "g")
    assert [(game.options.game, game.options.limit, str(game.clues)) for game in games] == [
        ("parle", 6, ""),
        ("wordle", 6, ""),
        ("any", 6, "m_______ +i -s ^m"),
        ("any", 15, ""),
    ]
    assert (games[1].rows, games[1].draft) == (("slate:eeoee",), "corny:eeeee")
