"""A damaged journal costs the player as little as it can, and never their backup."""

import random

import pytest
from entries import game

from guessagain.app.storage.journal import Grades, Journal
from guessagain.solver.rules.clues import Clues


@pytest.fixture
def file():
    journal = Journal(pytest.fail)
    games = "crane moist", "sloth", "blimp title"
    journal.merge(game(words, words, grades=Grades(80, 50, 3)) for words in games)
    return journal.path


@pytest.fixture
def backup(cli, file, tmp_path):
    assert cli("journal", "export", tmp_path / "b.csv").status == 0
    return tmp_path / "b.csv"


def change(file, old, new):
    assert old in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(old, new, 1))


def answers(cli):
    return [each["answer"] for each in cli("journal", "list", "--json").json["games"]]


@pytest.mark.parametrize("size", [0, 1, 100, 4096, 8192])
def test_a_journal_cut_short_is_told_of_and_never_replaces_the_backup(cli, file, backup, size):
    saved = backup.read_bytes()
    file.write_bytes(file.read_bytes()[:size])
    first, second = (cli("journal", "export", backup) for _ in range(2))
    assert "set aside as journal.sqlite.damaged-1" in first.err
    assert (first.status, second.status, backup.read_bytes()) == (2, 2, saved)


def test_the_backup_outlives_the_games_played_after_the_damage(cli, file, backup):
    file.write_bytes(b"")
    Journal(print).record(game("new", "house", grades=Grades(80, 50, 3)))
    assert "Import that file first" in cli("journal", "export", backup).err
    cli("journal", "import", backup)
    assert "Saved 4 games" in cli("journal", "export", backup).out


def test_after_damage_a_backup_that_cannot_be_read_is_kept_too(cli, file, backup):
    change(file, b"sloth:ggggg", b"slothxggggg")
    change(backup, b"2026-03-10", b"10/03/2026")
    assert "may be a backup" in cli("journal", "export", backup).err


def test_a_missing_journal_never_replaces_a_file(cli, file, backup):
    saved = backup.read_bytes()
    file.unlink()
    assert (cli("journal", "export", backup).status, backup.read_bytes()) == (2, saved)


def test_a_game_removed_on_purpose_leaves_the_next_export(cli, backup):
    cli("journal", "remove", 1)
    assert "Saved 2 games" in cli("journal", "export", backup).out


@pytest.mark.parametrize(
    "damaged", [b"sloth\0ggggg", b"slothxggggg", b"sloth:ggxgg", b"sl\xffth:ggggg", b"sloth:gg,gg"]
)
def test_one_damaged_game_is_named_and_the_others_work(cli, file, tmp_path, damaged):
    change(file, b"sloth:ggggg", damaged)
    assert answers(cli) == ["moist", "title"]
    assert "Game 2 is damaged: 'sl" in cli("journal", "list").err
    export = cli("journal", "export", tmp_path / "new.csv")
    assert "Saved 2 games" in export.out
    assert "damaged game was left out" in export.err
    assert cli("journal", "remove", 2).status == 0
    assert (answers(cli), cli("journal", "list").err) == (["moist", "title"], "")


def test_a_game_whose_clues_an_earlier_import_let_in_hides_no_other(cli, file, tmp_path):
    Journal(print).record(game("bad", "house", clues=Clues("_____r")))
    assert answers(cli) == ["moist", "sloth", "title"]
    assert "Game 4 is damaged" in cli("journal", "list").err
    assert "Saved 3 games" in cli("journal", "export", tmp_path / "new.csv").out


def test_the_backup_brings_back_a_damaged_game(cli, file, backup):
    change(file, b'"normal"', b'"normxl"')
    assert "Import that file first" in cli("journal", "export", backup).err
    assert "Added 1 game" in cli("journal", "import", backup).out
    assert "Saved 3 games" in cli("journal", "export", backup).out


@pytest.mark.parametrize("word", [b"CREATE TABLE", b"followed", b"by_kind"])
def test_a_damaged_schema_is_set_aside(cli, file, word):
    change(file, word, b"\xff" + word[1:])
    result = cli("journal", "list")
    assert result.status == 0
    assert "set aside" in result.err


def test_the_wording_of_the_schema_plays_no_part(cli, file):
    change(file, b"the order of entry", b"entry             ")
    assert (answers(cli), cli("journal", "list").err) == (["moist", "sloth", "title"], "")


def test_no_changed_byte_ends_in_a_crash_or_costs_the_backup_a_game(cli, file, backup):
    whole, saved, chance = file.read_bytes(), backup.read_bytes(), random.Random(0)
    for place in chance.sample([place for place, byte in enumerate(whole) if byte], 60):
        file.write_bytes(whole[:place] + bytes([chance.randrange(256)]) + whole[place + 1 :])
        backup.write_bytes(saved)
        for command in ("export", backup), ("list",):
            assert cli("journal", *command).status in (0, 2), place
        assert backup.read_bytes().count(b"\n") == saved.count(b"\n"), place
