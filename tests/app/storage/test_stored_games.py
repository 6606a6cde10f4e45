"""A stored game is a fact: whatever any release kept or exported opens and imports whole.

Each folder in `journals` holds what a release with that version wrote: its journal, its export,
and what its `journal list --json` printed. Add one for each new version, and never edit them.
"""

import csv
import json
import random
import shutil
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest
from entries import DAY

from guessagain.app.options import Options, Vocabulary
from guessagain.app.storage.journal import Entry, Grades, Journal, PoorTurn, database, spreadsheet
from guessagain.app.storage.journal.entry import allowing
from guessagain.app.storage.journal.figures import Kind
from guessagain.solver import Mode, score
from guessagain.solver.coach.mistakes import Mistake
from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.colours import HIDDEN, is_win
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.named_games import ANY, WORDLE, named_games

SAMPLES = Path(__file__).parent / "journals"
VERSIONS = range(1, database.VERSION + 1)
ALPHABETS = "aeflrstu", "aeoœæßñ", "aeiıçğö", "чайкие", "λόγοσς", "アイロンひま"
COLUMNS_SINCE = {2: "suggested mistakes clues language sequence", 3: "game allowed graded"}


@pytest.fixture
def journal(home):
    home.mkdir()
    return Journal(pytest.fail)


def sample(version, name):
    return SAMPLES / f"version-{version}" / name


def facts(entry):
    return {
        "date": entry.day.isoformat(),
        "rows": list(map(str, entry.rows)),
        "won": entry.won,
        "answer": entry.answer,
        "daily": entry.daily,
        "followed": entry.followed,
        "suggested": [row.word for row in entry.rows if row.word in entry.suggested],
        "language": entry.options.language,
        "game": entry.options.game,
        "luck": entry.grades.luck,
        "solver": entry.grades.solver,
    }


def check_whole(journal, version):
    listed = json.loads(sample(version, "listed.json").read_text("utf-8"))
    for then, now in zip(listed["games"], map(facts, journal.games()), strict=True):
        assert now | then == then | now
    assert sum(journal.summary().spread.values()) == sum(listed["distribution"].values())
    assert journal.streaks(Kind(WORDLE), DAY).best == 2


def portable(entries):
    """Less what an export leaves out: the id, the opener, and a grading that found no skill."""
    return [
        vars(entry)
        | {"id": "", "options": replace(entry.options, opener=None)}
        | {"graded": entry.graded and entry.grades.skill is not None}
        for entry in entries
    ]


def moved(journal, path):
    """Export the games, and import them into an empty journal."""
    spreadsheet.export(journal, path)
    journal.path.unlink()
    journal.merge(spreadsheet.read_games(path, DAY))
    return journal.games()


@pytest.mark.parametrize("version", VERSIONS)
def test_a_released_journal_opens_whole_and_moves_whole(journal, version, tmp_path):
    shutil.copy(sample(version, "journal.sqlite"), journal.path)
    check_whole(journal, version)
    games = journal.games()
    assert {game.graded for game in games} == {version == database.VERSION}
    assert portable(moved(journal, tmp_path / "games.csv")) == portable(games)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_released_export_imports_whole_and_adds_nothing_to_its_journal(journal, version):
    games = spreadsheet.read_games(sample(version, "journal.csv"), DAY)
    journal.merge(games)
    check_whole(journal, version)
    shutil.copy(sample(version, "journal.sqlite"), journal.path)
    assert portable(journal.games()) == portable(games)
    assert journal.merge(games) == 0


@pytest.mark.parametrize("version", VERSIONS)
def test_a_released_journal_that_is_read_only_is_read_and_left_as_it_is(journal, version):
    shutil.copy(sample(version, "journal.sqlite"), journal.path).chmod(0o444)
    check_whole(journal, version)
    assert journal.path.read_bytes() == sample(version, "journal.sqlite").read_bytes()


def test_an_old_sequence_game_keeps_its_limit(journal):
    shutil.copy(sample(2, "journal.sqlite"), journal.path)
    games = [game for game in journal.games() if game.options.sequence]
    results = [(len(game.rows), game.options.limit, game.solved, game.won) for game in games]
    assert results == [(15, 14, True, False), (14, 14, False, False), (39, 38, True, False)]


def test_damage_to_a_released_journal_costs_no_more_than_to_a_new_one(cli, journal):
    whole = sample(1, "journal.sqlite").read_bytes()
    journal.path.write_bytes(whole.replace(b"slate:oeeoe", b"sl\xfftexoeeoe"))
    assert sorted(isinstance(game, Entry) for game in journal.games()) == [False, *[True] * 10]
    journal.path.write_bytes(whole.replace(b"answer TEXT", b"\xffnswer TEXT"))
    assert "set aside" in cli("journal", "list").err


def any_options(chance, version):
    if version >= 3 and chance.random() < 0.5:
        options = Options().changed(game=chance.choice(named_games()).name)
        options = replace(options, length=chance.choice(options.rules.lengths))
    else:
        boards = chance.choice([1, 1, 1, 2, 8, 32])
        options = Options(
            game=chance.choice([ANY, WORDLE]) if boards == 1 else ANY,
            boards=boards,
            length=chance.randint(4, 11),
            sequence=version >= 2 and boards > 1 and chance.random() < 0.5,
            language=chance.choice([None, "de", "es", "fr"]) if version >= 2 else None,
        )
    options = replace(
        options,
        mode=chance.choice(list(Mode)) if options.boards == 1 else Mode.NORMAL,
        words=chance.choice([None, "/lists/=é;,\"'.txt"]),
        fold_accents=chance.random() < 0.5,
        keep_letters=chance.choice(["", "ñ", "äöü"]),
        vocabulary=chance.choice([None, *Vocabulary]),
    )
    old_limit = options.boards + 5 + options.sequence
    return allowing(options, old_limit if version < 3 else options.limit + chance.choice([0, 0, 2]))


def any_rows(chance, options, answers, any_word):
    """Won, lost, or played on past the limit."""
    words = [*(any_word() for _ in range(chance.randint(0, 9))), *answers]
    left, rows = set(range(options.boards)), []
    for word in words[: chance.choice([options.limit, None])]:
        colours = [""] * options.boards
        for board in sorted(left):
            if options.sequence and board != min(left):
                colours[board] = HIDDEN * options.length
                continue
            colours[board] = score(word, answers[board])
            left -= {board} if is_win(colours[board]) else set()
        rows.append(Row(word, tuple(colours)))
        if not left:
            break
    return tuple(rows)


def any_clues(chance, answer, version):
    gaps = "_" * (len(answer) - 1)
    parts = {"pattern": gaps + answer[-1], "present": answer[1], "absent": "qx"}
    parts |= {"first_letter": answer[0]} | ({"not_at": (answer[2] + gaps,)} if version >= 3 else {})
    return Clues(**{name: part for name, part in parts.items() if chance.random() < 0.3})


def any_game(chance, number, version):
    """A game that a release with this version could have stored, under letter rules of its own."""
    options, letters = any_options(chance, version), chance.choice(ALPHABETS)

    def any_word():
        return "".join(chance.choices(letters, k=options.length))

    answers = [any_word() for _ in range(options.boards)]
    rows, single = any_rows(chance, options, answers, any_word), options.boards == 1
    words = [row.word for row in rows]
    poor = (PoorTurn(len(rows) - 1, chance.randrange(100), (chance.choice(list(Mistake)),)),)
    grades = Grades(*chance.choices(range(1, 100), k=3), poor)
    graded = single and chance.random() < 0.5
    return Entry(
        str(number),
        date(2019, 1, 1) + timedelta(20 * number),
        rows,
        options,
        options.rules.daily,
        frozenset(chance.choice([[], words, words[: version - 1]])),
        any_clues(chance, answers[0], version) if single and version >= 2 else NO_CLUES,
        revealed=chance.choice([None, answers[0]]) if single and answers[0] not in words else None,
        grades=grades if graded and version >= 3 else Grades(),
        graded=graded and version >= 3,
    )


def as_exported_by(version, path):
    """Rewrite an export with the columns of an earlier version."""
    later = [n for since, names in COLUMNS_SINCE.items() if since > version for n in names.split()]
    with path.open(encoding="utf-8-sig", newline="") as file:
        records = list(csv.DictReader(file))
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        columns = [name for name in records[0] if name not in later]
        writer = csv.DictWriter(file, columns, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(record | {"version": version} for record in records)


@pytest.mark.parametrize("version", VERSIONS)
def test_any_games_come_back_from_the_journal_and_from_its_export(journal, version, tmp_path):
    chance, path = random.Random(version), tmp_path / "games.csv"
    games = [any_game(chance, number, version) for number in range(200)]
    journal.merge(games)
    assert journal.games() == games
    spreadsheet.export(journal, path)
    as_exported_by(version, path)
    assert portable(spreadsheet.read_games(path, DAY)) == portable(games)
