import csv
import io
import os
from dataclasses import replace
from datetime import date

import pytest
from entries import DAY, LOSS, game

from guessagain.app.options import Options, Vocabulary
from guessagain.app.storage.files import FileError
from guessagain.app.storage.journal import Grades, Journal, PoorTurn, spreadsheet
from guessagain.solver import Mode
from guessagain.solver.coach.mistakes import Mistake
from guessagain.solver.rules.clues import Clues
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.named_games import WORDLE

from support import posix_only

TWO_BOARDS = (Row("tree", ("gggg", "eeee")), Row("ñoño", ("", "gggg")))
ODD = Options(
    words='=cmd|"/é,;.txt"',
    answers="'quoted",
    mode=Mode.HARD,
    fold_accents=True,
    keep_letters="@ñ",
    vocabulary=Vocabulary.ANY,
    encoding="cp1250",
)
OURS = frozenset({"false"})
POOR = (PoorTurn(0, 31, (Mistake.TRAP, Mistake.RISKED_LOSS)),)
HIDDEN = (Row("tree", ("gggg", "????")), Row("bird", ("", "gggg")))
GAMES = [
    game("a", "crane false", options=ODD, grades=Grades(0, 99, 3, POOR), suggested=OURS),
    game("b", LOSS, answer="moist", revealed="moist", daily=True, options=Options(game=WORDLE)),
    game("c", rows=TWO_BOARDS, options=Options(length=4, boards=2)),
    game("d", LOSS, answer="match", grades=Grades(70, 5)),
    game("e", "monde merci", options=Options(language="fr"), clues=Clues("_e___", "r", "x", "m")),
    game("f", rows=HIDDEN, options=Options(length=4, boards=2, sequence=True)),
    game("g", "sloth", clues=Clues(present="t")),
]


@pytest.fixture
def journal():
    return Journal(pytest.fail)


@pytest.fixture
def exported(journal, tmp_path):
    journal.merge(GAMES)
    assert spreadsheet.export(journal, tmp_path / "games.csv") == len(GAMES)
    return tmp_path / "games.csv"


def read(path):
    return [replace(entry, id="") for entry in spreadsheet.read_games(path, DAY)]


def test_games_move_whole_and_only_once(journal, exported):
    assert journal.games() == GAMES
    assert read(exported) == [replace(entry, id="") for entry in GAMES]
    journal.path.unlink()
    added = [journal.merge(spreadsheet.read_games(exported, DAY)) for _ in range(2)]
    assert added == [len(GAMES), 0]


@posix_only
def test_an_export_never_takes_the_place_of_a_pipe_or_device(journal, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(FileError, match="ordinary file"):
        spreadsheet.export(journal, tmp_path / "pipe")
    assert (tmp_path / "pipe").is_fifo()


def test_text_stays_text_in_a_spreadsheet(exported):
    first = next(csv.DictReader(io.StringIO(exported.read_text("utf-8-sig"))))
    assert [first[name][:2] for name in ("words", "keep_letters", "answer")] == ["'=", "'@", "'f"]


def test_the_journal_is_never_exported_over_itself(journal, exported):
    with pytest.raises(FileError, match="the journal itself"):
        spreadsheet.export(journal, journal.path)
    assert len(journal.games()) == len(GAMES)


@pytest.mark.parametrize(
    "content",
    [
        "My games\n\nROWS; Date ;Skill;Luck;Daily;notes\n;;\nCRANE:eeeee moist:ggggg;10 Mar 2026;"
        "80,0;7;FALSE;phew\nAverage;;80\n",
        "date\trows\tskill\tluck\r\n2026-03-10\tcrane:eeeee moist:ggggg\t80\t7".encode("utf-16"),
    ],
)
def test_a_file_saved_by_a_spreadsheet(make, content):
    assert read(make(content)) == [replace(game(""), grades=Grades(luck=7))]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("2026-03-10,crane:eeeee", "not finished"),
        ("2026-03-10,", "rows is ''"),
        ("2026-03-10,moist:ggggg crane:eeeee", "already won"),
        ("2026-03-10,moist:gggg", "4 colours"),
        ("2026-03-10,moist:ggggg,crane", "don't end with its answer"),
        ("2026-03-10,moist:ggggg,,100", "skill is '100'"),
        ("2026-03-10,moist:ggggg,,,maybe", "daily is 'maybe'"),
        ("2026-03-10,moist:ggggg,,,,4", "later version"),
        ("2026-03-10,moist:ggggg,,,,,extra", "more cells"),
        ("2026-02-30,moist:ggggg", "2026-02-30"),
        ("2/3/2026,moist:ggggg", "could be 2026-03-02 or 2026-02-03"),
        ("2001-12-26,moist:ggggg", "before the first Wordle"),
        ("2026-04-01,moist:ggggg", "future"),
    ],
)
def test_a_bad_line_is_named(make, line, cause):
    path = make(f"date,rows,answer,skill,daily,version\n{date(2026, 3, 1)},crane:ggggg\n{line}\n")
    with pytest.raises(FileError, match=cause) as raised:
        read(path)
    assert "line 3" in str(raised.value)


@pytest.mark.parametrize("content", ["", "date,answer\n2026-03-10,crane\n"])
def test_another_kind_of_file_is_refused(make, content):
    with pytest.raises(FileError, match="not a journal"):
        read(make(content))


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"clues": "_____r"}, "6 places, not 5"),
        ({"clues": "!___r"}, "4 places, not 5"),
        ({"clues": "+t", "rows": '"moist:ggggg,ggggg"'}, "single board"),
        ({"mode": "hard", "rows": '"moist:ggggg,ggggg"'}, "single board"),
        ({"sequence": "yes"}, "several boards"),
        ({"rows": "crane:? moist:ggggg"}, "one set of colours"),
        ({"mistakes": "2:50:trap"}, "mistakes is '2:50:trap'"),
        ({"game": "chess"}, "No game is called"),
        ({"allowed": "99"}, "not 99"),
    ],
)
@pytest.mark.parametrize("version", ["", "3"])
def test_a_game_that_could_break_the_journal_later_is_refused(make, cells, cause, version):
    cells = {"date": "2026-01-05", "rows": "moist:ggggg", "version": version} | cells
    with pytest.raises(FileError, match=rf"line 2.*{cause}"):
        read(make(f"{','.join(cells)}\n{','.join(cells.values())}\n"))


def test_an_unknown_language_is_refused(make):
    with pytest.raises(FileError, match=r"line 2.*'xx'"):
        read(make("date,rows,language\n2026-03-10,moist:ggggg,xx\n"))


def dated(make, heading, days):
    return make(f"{heading},rows\n" + "".join(f"{day},moist:ggggg\n" for day in days))


@pytest.mark.parametrize(
    "days", [("01/01/2026", "01/02/2026", "01/03/2026"), ("26/12/01", "26/11/25")]
)
def test_unclear_dates_are_refused_with_the_cure(make, days):
    with pytest.raises(FileError, match="Name the order in the heading"):
        read(dated(make, "date", days))


@pytest.mark.parametrize(
    ("heading", "days", "last"),
    [
        ("Date (DD/MM/YYYY)", ("01/01/2026", "01/03/2026"), date(2026, 3, 1)),
        ("date mm/dd/yyyy", ("01/01/2026", "01/03/2026"), date(2026, 1, 3)),
        ("date", [f"01/0{n}/2026" for n in range(1, 8)], date(2026, 1, 7)),
    ],
)
def test_a_heading_or_a_whole_week_shows_the_order_of_dates(make, heading, days, last):
    assert read(dated(make, heading, days))[-1].day == last
