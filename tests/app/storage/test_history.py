import shutil
from datetime import date, timedelta

import pytest

from guessagain.app.model.past_answers import freshness
from guessagain.app.storage import files
from guessagain.app.storage.history import HistoryFile, Past, known_before, missing_days, preview

from support import ROOT

DAY, NEXT_DAY = date(2026, 8, 24), date(2026, 8, 25)
CIGAR = [Past("cigar", date(2021, 6, 19)), Past("cigar", date(2026, 2, 2))]


@pytest.fixture
def history():
    return HistoryFile(pytest.fail)


def uses(history, word):
    return [past for past in history.entries() if past.word == word]


def test_history_starts_from_the_shipped_days_and_can_lose_its_words(history):
    days = [date(2021, 6, 19) + timedelta(number) for number in range(1891)]
    assert [day for _, day in history.entries()] == days
    assert uses(history, "cigar") == CIGAR
    assert history.remove_all([Past("cigar")])
    assert not history.remove_all([Past("cigar")])
    assert uses(history, "cigar") == []
    assert history.add([Past("cigar"), Past("rebut")]) == 1
    assert uses(history, "cigar") == CIGAR


def test_a_shipped_answer_can_be_removed_from_one_of_its_days(history):
    assert history.remove_all(CIGAR[:1])
    assert uses(history, "cigar") == CIGAR[1:]
    assert not history.record_fetched(*CIGAR[0])


def test_the_players_word_for_a_shipped_day_stands_until_it_is_removed(history):
    day = date(2021, 6, 21)
    history.add([Past("zonal", day)])
    assert {Past("zonal", day), Past("sissy")} <= set(history.entries())
    history.remove_all([Past("zonal")])
    assert uses(history, "sissy") == [Past("sissy", day)]


@pytest.mark.parametrize("release", ["1.0", "1.1", "1.2"])
def test_the_changes_that_each_release_stored_survive(history, home, release):
    home.mkdir()
    shutil.copy(ROOT / f"tests/app/storage/releases/history-{release}.json", home / "history.json")
    assert uses(history, "cigar") == uses(history, "jumpy") == []
    assert uses(history, "zonal") == [Past("zonal")]
    assert uses(history, "qajaq") == [Past("qajaq", date(2026, 1, 5))]
    assert uses(history, "sloth")[-1] == Past("sloth", DAY)
    assert len([day for _, day in history.entries() if day]) == 1889  # CIGAR had two, JUMPY one


def test_a_game_knows_only_the_days_before_it(history):
    history.add([Past("zonal"), Past("qajaq"), Past("murky", DAY)])
    entries = history.entries()
    assert known_before(entries, date(2021, 6, 20), "rebut") == CIGAR[:1]
    assert set(entries) - set(known_before(entries, DAY, "qajaq")) == {
        Past("murky", DAY),
        Past("qajaq"),
    }


def test_at_most_one_win_a_day(history):
    assert history.record_win("cigar", DAY)
    assert not history.record_win("murky", DAY)
    assert uses(history, "cigar") == [*CIGAR, Past("cigar", DAY)]
    assert history.remove_all([Past("cigar", DAY)])
    assert uses(history, "cigar") == CIGAR


def test_every_answer_can_be_removed_in_one_write(history, monkeypatch):
    history.add([Past("murky", DAY), Past("zonal")])
    writes, write = [], files.write
    monkeypatch.setattr(files, "write", lambda *a, **k: writes.append(write(*a, **k)))
    assert len(history.remove_all([*history.entries(), Past("qajaq")])) == 1893
    assert (history.entries(), len(writes)) == ([], 1)


def test_only_what_is_kept_counts_as_new(history):
    tomorrow = date.today() + timedelta(1)
    given = [Past("zonal", DAY), Past("murky", DAY), Past("murky"), Past("jumpy", tomorrow)]
    before = history.entries()
    assert history.add(given) == 1
    assert set(history.entries()) - set(before) == {Past("murky", DAY)}


def test_a_preview_names_all_that_is_lost():
    early, late = Past("abbey", date(2021, 6, 18)), Past("jumpy", date(2026, 8, 26))
    given = [Past("crane", DAY), Past("sloth", DAY), Past("moist", NEXT_DAY), early, late]
    merge = preview(given, [Past("murky", DAY), Past("moist", NEXT_DAY)], today=NEXT_DAY)
    assert (merge.new, merge.replaced) == ([Past("sloth", DAY)], [Past("murky", DAY)])
    assert merge.overruled == [(Past("crane", DAY), "sloth")]
    assert (merge.too_early, merge.future) == ([early], [late])


@pytest.mark.parametrize("added", [Past("murky", DAY), Past("murky"), Past("cigar", DAY)])
@pytest.mark.parametrize("altogether", [False, True])
def test_a_fetch_never_brings_back_what_was_removed(history, added, altogether):
    history.add([added])
    history.remove_all([Past(added.word) if altogether else added])
    before = history.entries()
    assert not history.record_fetched(added.word, DAY)
    assert history.entries() == before
    assert DAY not in missing_days(before, NEXT_DAY, history.fetched)


def test_a_fetch_may_bring_the_right_answer_for_a_wrong_one_that_was_removed(history):
    history.record_win("zonal", DAY)
    history.remove_all([Past("zonal", DAY)])
    assert DAY in missing_days(history.entries(), NEXT_DAY, history.fetched)
    assert history.record_fetched("murky", DAY)
    assert not history.record_fetched("crane", DAY)


def test_a_word_that_was_put_back_can_be_fetched(history):
    history.remove_all([Past("cigar")])
    history.add([Past("cigar")])
    assert history.record_fetched("cigar", DAY)


def test_an_undone_win_is_not_a_removal(history):
    history.record_win("murky", DAY)
    history.forget_win("murky", DAY)
    assert Past("murky", DAY) not in history.entries()
    assert history.record_fetched("murky", DAY)


def test_missing_days_run_from_yesterday_back_to_the_shipped_history():
    days = missing_days([Past("murky", DAY)], date(2026, 8, 26))
    assert days == [NEXT_DAY, date(2026, 8, 23)]


@pytest.mark.parametrize(
    ("known", "today", "sentence"),
    [
        ([], "2026-08-23", "are up to date"),
        (["2026-12-25"], "2026-12-25", "known to 2026-08-22; 124 later days missing"),
        (["2026-08-23", "2026-08-25"], "2026-08-26", "known to 2026-08-23; 1 later day missing"),
    ],
)
def test_freshness_agrees_with_itself(known, today, sentence):
    entries = [Past("murky", date.fromisoformat(day)) for day in known]
    assert freshness(entries, date.fromisoformat(today)) == f"Past answers {sentence}"
