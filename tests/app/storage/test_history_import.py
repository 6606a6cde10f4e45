import json
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guessagain.app.storage.files import FileError
from guessagain.app.storage.history import Past
from guessagain.app.storage.history_import import SIZE_LIMIT, parse_history, read_history

from support import DATA, needs_data

DATED = [Past("murky", date(2026, 1, 12)), Past("march", date(2026, 1, 13))]
UNDATED = [Past("murky"), Past("march")]


def imported(text):
    return parse_history(text if isinstance(text, str) else json.dumps(text, indent=1), "it")


def read(text):
    return imported(text).entries


def spelt(text):
    return " ".join(f"{word} {day}" if day else word for word, day in read(text))


@pytest.mark.parametrize(
    "text",
    [
        "number,date,answer\n1668,2026-01-12,murky\n1669,2026-01-13,march\n",
        "Daily words, 2026\r\n\r\nDate;Answer\r\n12.01.2026;MURKY\r\n;\r\n13.01.2026;MARCH",
        "Wordle answers,by date\ndate,answer\n2026-01-12,murky\n2026-01-13,march\nTotal,2",
        "Answer,Date\nmurky,2026-01-12\nAnswer,Date\n# never,mind\nmarch,2026-01-13\nTotal,2",
        "date,answer,note\n2026-01-12,murky,quite tough\n2026-01-13,march,\n",
        'date,note,word\n2026-01-12,"tough\n2026-01-14,,never",murky\n2026-01-13,,march',
        'date,note,word\n2026-01-12,"tough,murky\n2026-01-13,,march',
        "Date,First word,Word,Guesses\n2026-01-12,salet,murky,4\n2026-01-13,crane,march,3",
        "word,solution,date\nsalet,murky,2026-01-12\nsalet,MARCH (hard),2026-01-13",
        "date added,date,answer\n2026-02-01,2026-01-12,murky\n2026-02-01,2026-01-13,march",
        "date,opener,mot\n2026-01-12,salet,murky\n2026-01-13,crane,march",
        "year,month,day,answer\n2026,1,12,murky\n2026,Jan,13,march",
        "date,puzzle,answer\nMonday, January 12, 2026,1,668,murky\nJan 13, 2026,1,669,march",
        "puzzle,answer\n１６６８,murky\n1\N{NARROW NO-BREAK SPACE}669,march",
        "Day,Answer\nJanuary 12, 2026,murky\nJanuary 13, 2026,march",
        "created date,word\n2026-01-12,murky\n2026-01-13,march",
        "id,answer\n1668,murky\n1669,march",
        "#,Answer\n1668,murky\n1669.0,march",
        "Wordle,Date\nmurky,46034\nmarch,46035.5",
        "no,when,answer\n1,2026-01-12,murky\n2,2026-01-13,march",
        "| Date | Answer |\n| --- | --- |\n| Jan 12, 2026 | **MURKY** |\n| Jan 13, 2026 | MARCH |",
        "date opener answer\n2026-01-12 salet murky\n2026-01-13 salet march",
        "Date          Opener  Answer\n12 Jan 2026   salet   murky\n13 Jan 2026   crane   march",
    ],
)
def test_tables_with_a_header(text):
    assert read(text) == DATED


@pytest.mark.parametrize(
    "text",
    [
        "murky\t1/12/26\nmarch\t1/13/26",
        '"January 12, 2026","Murky"\n"Jan. 13, 2026","March"',
        "Mon 12 Jan 2026 murky\nTue 13th January 2026 march",
        "Monday, January 12, 2026: MURKY\nTuesday, January 13, 2026: MARCH",
        "The word for Jan 12, 2026 was MURKY\nThe word for Jan 13, 2026 was MARCH",
        "12-Jan-26,murky\n13-Jan-26,march",
        "2026/01/12 00:00:00|murky\n2026-01-13T00:00:00Z|march",
        "20260112 murky\n20260113 march",
        "[2026-01-12] murky\n[2026-01-13] march",
        "n/a,2026-01-12,murky\n1.669E+03,2026-01-13,march",
        "46034,murky\n46035,march",
        "#1668 MURKY\n#1,669 MARCH",
        '"1,668",murky\n"1,669",march',
        "1,668 murky\n1,669 march",
        "2026-01-12 murky 4/6\n2026-01-13 march X/6",
        "Jan 12 1668 MURKY\nToday 1669 MARCH",
        "1668. murky\n1669. march",
        "murky,4,1668\nmarch,3,1669",
        "Wordle 1,668 4/6 murky\nWordle 1.669 X/6* march",
        "Jan. 12,1668,MURKY\nJan. 13,1669,MARCH",
        "Wordle games 2026\n1668 murky\n1669 march",
        "Wordle answers\nmurky 2026-01-12\nMarch 2026\nmarch 2026-01-13",
        "Datum;Wort\n12.01.2026;murky\n13.01.2026;march",
        "2026-01-12 murky (quite tough)\n2026-01-13 march\n2026-01-14 not found",
        "2026-01-12,murky,\n2026-01-13,march,\n2026-01-14,,never\n2026-01-15,,",
        "2026-01-12,murky\n2026-01-13,march\n2026-01-14,never played",
        '2026-01-12,murky,"was\nquite tough"\n2026-01-13,march,',
        '{"2026-01-12": "murky",\n"2026-01-13": "march",\n}',
    ],
)
def test_lines_with_no_header(text):
    assert read(text) == DATED


MURKY, MARCH = {"date": "2026-01-12", "answer": "murky"}, {"date": "2026-01-13", "answer": "march"}


@pytest.mark.parametrize(
    "content",
    [
        [MURKY, MARCH],
        f"```json\n// Two days\n{json.dumps([MURKY, MARCH])}\n```",
        f"{json.dumps(MURKY)}\n{json.dumps(MARCH)}\n",
        {"title": "Daily", "count": 2, "updated": "2026-02-01", "games": [MURKY, MARCH]},
        {"data": {"2026": [[MURKY], [MARCH]]}, "guesses": ["salet"]},
        [MURKY | {"opener": "salet", "guesses": ["salet", "murky"]}, MARCH | {"editor": "Tracy"}],
        [MURKY, {"date": "2026-01-14", "answer": None, "why": "never"}, MARCH],
        [{"id": 7, "solution": "murky", "days_since_launch": 1668}, MARCH],
        [{"printDate": "2026-01-12T00:00:00Z", "Word": "MURKY"}, {"puzzle": 1669, "word": "march"}],
        [{"word": "murky", "puzzle": {"number": 1668}}, {"date": "2026-01-13", "w": "march"}],
        [
            {"date": "2026-01-12", "game": {"answer": "murky"}},
            {"wordle": 1669, "answer": ["march"]},
        ],
        {"2026-01-12": "murky", "2026-01-13": "march", "2026-01-14": None},
        {"2026-01-12": {"answer": "murky", "opener": "salet"}, "2026-01-13": ["march", 1669]},
        {"2026-01-12": {"game": {"solution": "murky"}}, "Jan 13, 2026": {"text": "march"}},
        {"words": {"2026-01-12": "murky", "2026-01-13": "march"}},
        {"2026": {"01": {"12": "murky", "13": "march"}}},
        {"1668": "murky", "1669": {"word": "march"}},
        {"murky": "2026-01-12", "march": ["2026-01-13"]},
        {"murky": {"date": "2026-01-12", "why": "tough"}, "march": {"used": {"puzzle": 1669}}},
        {"words": {"murky": 1668, "march": 1669}},
        {"date": ["2026-01-12", "2026-01-13"], "answer": ["murky", "march"]},
        {"date": {"0": "2026-01-12", "1": "2026-01-13"}, "word": {"0": "murky", "1": "march"}},
        [["date", "opener", "answer"], ["2026-01-12", "salet", "murky"], ["1/13/26", "", "march"]],
        [["murky", "2026-01-12"], ["march", "2026-01-13"]],
        ["2026-01-12 murky", "2026-01-13 march"],
    ],
    ids=str,
)
def test_json(content):
    assert read(content) == DATED


@pytest.mark.parametrize(
    "text",
    [
        "murky march",
        "Past answers\n\nMURKY\nMARCH\n",
        "Words\nmurky,\nmarch",
        "murky\nmarch\nTotal 2",
        "1. murky\n2. march",
        "11. murky\n12. march",
        "#1 murky\n#2 march",
        "0,murky\n1,march",
        "murky,4\nmarch,3",
        "murky 940\nmarch 312",
        "murky,45123\nmarch,71020",
        "no,answer\n2,murky\n1,march",
        "answer,count\nmurky,1668\nmarch,1669",
        "Jan 12 murky\nJan 13 march",
        "Jan 12,1700,murky\nJan 13,1701,march",
        "date,answer\n12 janv. 2026,murky\n,march",
        ["murky", "march"],
        "['murky', 'march']",
        {"murky": 4, "march": True},
        {"date": "2026-01-13", "answers": ["murky", "march"], "others": ["salet"]},
        {"2025": ["murky", "march"]},
        [{"id": 77, "solution": "murky"}, {"id": 912, "solution": "march"}],
    ],
    ids=str,
)
def test_no_date_is_made_up(text):
    assert read(text) == UNDATED


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        (
            "date,puzzle,answer\nAug. 2,1870,CRANE\nAug. 1,1869,SLOTH",
            "crane 2026-08-02 sloth 2026-08-01",
        ),
        (
            "date,answer,puzzle_number\n2026-08-02,CRANE,1871\n2026-08-01,SLOTH,1870\n,MOIST,1869",
            "crane 2026-08-02 sloth 2026-08-01 moist 2026-07-31",
        ),
        ("#DIV/0!,x\n1668,murky\n1669,march", "murky 2026-01-12 march 2026-01-13"),
        ("Wordle 1 cigar\nWordle 2 rebut", "cigar 2021-06-19 rebut 2021-06-20"),
        ("2026-01-13 crane\n2026-01-14 never played\n2026-01-15 never tried", "crane 2026-01-13"),
        ("1668 murky by Ann\n1669 march by Bob", "murky 2026-01-12 march 2026-01-13"),
        ("[{'date': '2026-08-02', 'answer': 'crane', 'won': False}]", "crane 2026-08-02"),
        ("Nov. 14,1609,LURID", "lurid 2025-11-14"),
        ("Dec. 30,2020,CRANE\nDec. 31,2021,SLOTH", "crane 2026-12-30 sloth 2026-12-31"),
        ("Dec 31, 2021 crane\nJan 1, 2022 sloth", "crane 2021-12-31 sloth 2022-01-01"),
        ("CRANE 2020 Dec 30\nSLOTH 2021 Dec 31", "crane 2026-12-30 sloth 2026-12-31"),
        ("CRANE 2021 Dec 30\nSLOTH 2021 Dec 31", "crane 2021-12-30 sloth 2021-12-31"),
        ("Wordle 1,650 crane\nWordle 1,651 sloth", "crane 2025-12-25 sloth 2025-12-26"),
        ("crane,4\nsloth,3\nmoist,5\nabbey,4", "crane sloth moist abbey"),
        ("word,game\nflask,#700", "flask 2023-05-20"),
        ("Day 700 flask", "flask 2023-05-20"),
        ("903 shift\n900 woman", "shift 2023-12-09 woman 2023-12-06"),
        ("0,cigar\n1,rebut", "cigar 2021-06-19 rebut 2021-06-20"),
        ("date,answer,notes\n2026-01-13,crane,\n2026-01-14,,never played", "crane 2026-01-13"),
        ("date,opener,answer\n2026-01-13,salet,crane", "crane 2026-01-13"),
        (
            '{"id":77,"solution":"crane","print_date":"2026-08-02","days_since_launch":1870}',
            "crane 2026-08-02",
        ),
        ([{"date": "2026-08-02", "answer": "crane"}], "crane 2026-08-02"),
        ({"2026-08-02": "crane"}, "crane 2026-08-02"),
        ({"crane": {"date": "2026-08-02"}}, "crane 2026-08-02"),
        ({"cigar": ["2021-06-19", "2026-02-02"]}, "cigar 2021-06-19 cigar 2026-02-02"),
        ({"first": "2026-08-02", "guess": "2026-08-03"}, "first 2026-08-02 guess 2026-08-03"),
        ("answer,date\ntotal,2026-08-02", "total 2026-08-02"),
        ("crane, words, sloth\nmoist, abbey, murky", "crane words sloth moist abbey murky"),
    ],
    ids=str,
)
def test_what_is_read(text, answers):
    assert spelt(text) == answers


def test_the_file_itself_settles_day_and_month():
    week = "".join(f"01/0{day}/2026 murky\n" for day in range(2, 9))
    assert read(week)[0].day == date(2026, 1, 2)
    assert read("1688,01/02/2026,murky")[0].day == date(2026, 2, 1)
    assert read("Date (MM/DD/YYYY),Answer\n01/02/2026,murky")[0].day == date(2026, 1, 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/02/2026,murky", "line 1 could be 2026-02-01 or 2026-01-02"),
        ("13/02/2026,murky\n02/14/2026,march", "02/14/2026 on line 2 is in another order"),
        ("01/01/2026,murky\n01/02/2026,march\n01/03/2026,crane", "Name the order in the heading"),
        ("perro\nsalud\nnoche\nmundo\nplaya", "such as PERRO, are not Wordle words"),
        ("26/12/01,murky\n26/11/25,march", "could be 2001-12-26 or 2026-12-01"),
        ("2026-01-14 never played", 'no five-letter answers. Line 1 is skipped: "never played"'),
        ("2026-02-30,murky", "2026-02-30 on line 1 is no date"),
        ("2026-01-12,murky,crane", 'line 1, "murky" or "crane" could be meant'),
        ("2026-01-12,salet,crane\n2026-01-13,salet,", 'line 1, "salet" or "crane" could be meant'),
        ("2026-01-12,murky,\n2026-01-13,,never", '"murky" or "never"'),
        ("2026-01-12,murky,2026-02-02", "line 1 could be 2026-01-12 or 2026-02-02"),
        ("answer,solution\nmurky,crane", 'line 2, "murky" or "crane" could be meant'),
        (
            "date,puzzle,answer\n2026-01-12,1669,murky",
            "2026-01-12 or 2026-01-13. .* puzzle 1669",
        ),
        ("date,puzzle,answer\nAug. 3,1870,crane", "Aug. 3 or 2026-08-02. .* puzzle 1870"),
        ({"2026-01-12": ["salet", "murky"]}, '"salet" or "murky" could be meant'),
        ({"2026-01-14": MURKY}, "could be 2026-01-14 or 2026-01-12"),
        ({"old": ["murky"], "new": ["crane"]}, '"old" or "new"'),
        ({"today": "crane"}, '"today" or "crane" could be meant'),
        (json.dumps([MURKY, MARCH], indent=1)[:-9], "not valid JSON or code: a bracket on line 6"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param("murky\n" * (SIZE_LIMIT // 5), "limited to 4 MB", id="large"),
        ("number,date\n", "no five-letter answers"),
        ("date,answer,notes\n2026-01-14,,never", "no five-letter answers"),
        ({"status": "ERROR", "errors": ["Not Found"], "results": []}, "no five-letter answers"),
    ],
    ids=str,
)
def test_doubt_is_never_settled_silently(text, cause):
    with pytest.raises(FileError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("crane,4\nsloth,3", "Numbers such as 4 on line 1 give no dates"),
        ("Aug 2 crane", "The date on line 1 has no year"),
        ("date,answer\n2 août 2026,crane", '"2 août 2026" on line 2 tells no date'),
        ("puzzle,answer\n#N/A,crane", '"#N/A" on line 2 tells no date'),
        ("puzzle,answer\n1668,murky\n1669,mrch", 'Line 3 is skipped: "mrch" is not'),
        ("2026-01-13 crane\n2026-01-14 never played", 'Line 2 is skipped: "never played" is not'),
    ],
)
def test_what_is_left_unused_is_said(text, note):
    [said] = imported(text).notes
    assert said.startswith(note)


def test_puzzle_numbers_come_from_their_column_or_else_the_date():
    assert imported("number,date,answer\n5,2026-01-12,murky").puzzles == [5]
    assert imported("2026-01-12,murky,4\n2026-01-13,march,3").puzzles == [1668, 1669]
    assert imported("murky march").puzzles == [None, None]


def test_a_benchmark_may_replay_another_languages_answers(make):
    assert len(read_history(make("perro\nnoche\nmundo"), english=False).entries) == 3


@needs_data
@pytest.mark.parametrize(
    "form",
    [
        "{day:%b}. {day.day},{number},{word}",
        "Wordle {number:,} {word}",
        "{word} {number}",
        "{day:%m/%d/%y}\t{word}",
    ],
)
def test_every_real_answer_keeps_its_date(form):
    real = read_history(DATA / "nyt-history.csv").entries
    assert [day for _, day in real] == [date(2021, 6, 19) + timedelta(n) for n in range(1891)]
    lines = (form.format(number=n, word=word, day=day) for n, (word, day) in enumerate(real))
    assert read("\n".join(lines)) == real


PIECES = [*'\n\n,;/-. #"[]{}:', *"murky Jan march 2026 13 01 0000 99999 ٣ 2026-01-12".split()]
PIECES += ["answer", "date", "puzzle", "Wordle", "9.9e4"]
SCALARS = st.sampled_from([*PIECES, None, True, 1668, 1e300])
JSON = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(PIECES), inner),
    max_leaves=8,
)
TEXTS = st.lists(st.sampled_from(PIECES)).map("".join) | JSON.map(json.dumps)


@settings(max_examples=200)
@given(st.binary(max_size=30) | TEXTS.map(str.encode))
def test_any_history_is_read_or_refused(data):
    try:
        entries = parse_history(data, "it").entries
    except FileError:
        return
    assert {len(word) for word, _ in entries} == {5}


@pytest.mark.parametrize("spelling", ["%b %d, %Y", "%d %B %Y", "%d-%b-%y", "%Y-%m-%dT08:15:%y"])
def test_a_long_list_keeps_the_dates_that_end_in_a_puzzle_number_by_chance(spelling):
    # Puzzle 2022 falls on 1 January, as "Jan 1, 2022" does. Every year has such a day.
    days = [date(2021, 6, 19) + timedelta(n) for n in range(1500)]
    lines = (f"{day:{spelling}}\tcrane" for day in days)
    assert [entry.day for entry in read("\n".join(lines))] == days
