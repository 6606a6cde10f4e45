from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guessagain.app.storage.files import FileError
from guessagain.app.storage.history import Past
from guessagain.app.storage.history_import import decode_history

DATED = [Past("murky", date(2026, 1, 12)), Past("march", date(2026, 1, 13))]


def read(text):
    return decode_history(text.encode(), "it").entries


@pytest.mark.parametrize(
    "text",
    [
        "number,date,answer\n1668,2026-01-12,murky\n1669,2026-01-13,march\n",
        "Daily words, 2026\r\n\r\nDate;Answer\r\n12.01.2026;MURKY\r\n;\r\n13.01.2026;MARCH",
        "murky\t1/12/26\nmarch\t1/13/26",
        '"January 12, 2026","Murky"\n"Jan. 13, 2026","March"',
        "Mon 12 Jan 2026 murky\nTue 13th January 2026 march",
        "12-Jan-26,murky\n13-Jan-26,march",
        "2026/01/12 00:00:00|murky\n2026-01-13T00:00:00Z|march",
        "20260112 murky\n20260113 march",
        "n/a,2026-01-12,murky\n1.669E+03,2026-01-13,march",
        "46034,murky\n46035,march",
        "#1668 MURKY\n#1,669 MARCH",
        "date,answer,note\n2026-01-12,murky,quite tough\n2026-01-13,march,\n",
    ],
)
def test_dated_forms(text):
    assert read(text) == DATED


@pytest.mark.parametrize(
    "text",
    ["murky march", "Past answers\n\nMURKY\nMARCH\n", "Words\nmurky,\nmarch", "1. murky\n2. march"],
)
def test_undated_forms(text):
    assert read(text) == [Past("murky"), Past("march")]


def test_the_file_itself_settles_day_and_month():
    assert read("01/02/2026 murky\n01/03/2026 march\n01/04/2026 crane")[0].day == date(2026, 1, 2)
    assert read("1688,01/02/2026,murky")[0].day == date(2026, 2, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/02/2026,murky", "01/02/2026 on line 1 could be day or month first"),
        ("2026-02-30,murky", "line 1 has 2026-02-30"),
        ("2026-01-12,murky,crane", "line 1 could mean murky or crane"),
        ("number,date\n", "no five-letter answers"),
    ],
)
def test_doubt_is_never_settled_silently(text, cause):
    with pytest.raises(FileError, match=cause):
        read(text)


PIECES = [
    *'\n\n,;/-. #"',
    "murky",
    "Jan",
    "march",
    "2026",
    "13",
    "01",
    "0000",
    "99999",
    "٣",
    "2026-01-12",
]


@settings(max_examples=400)
@given(
    st.binary(max_size=30) | st.lists(st.sampled_from(PIECES)).map(lambda p: "".join(p).encode())
)
def test_any_history_is_read_or_refused(data):
    try:
        entries = decode_history(data, "it").entries
    except FileError:
        return
    assert {len(word) for word, _ in entries} == {5}
