from datetime import date, timedelta

import pytest

from guessagain.app.storage import files
from guessagain.app.storage.history import HistoryFile, Past, freshness, missing_days, preview

DAY, NEXT_DAY = date(2025, 10, 1), date(2025, 10, 2)


@pytest.fixture
def history():
    return HistoryFile(pytest.fail)


def test_history_starts_from_the_shipped_list_and_can_lose_its_words(history):
    assert len(history.entries()) == 1564
    assert history.remove("cigar")
    assert not history.remove("cigar")
    assert Past("cigar") not in history.entries()
    assert history.add([Past("cigar"), Past("rebut")]) == 1


def test_at_most_one_win_a_day(history):
    assert history.record_win("cigar", DAY)
    assert not history.record_win("murky", DAY)
    assert history.remove("cigar", DAY)
    assert Past("cigar") in history.entries()


def test_every_answer_can_be_removed_in_one_write(history, monkeypatch):
    history.add([Past("murky", DAY), Past("zonal")])
    writes, write = [], files.write
    monkeypatch.setattr(files, "write", lambda *a, **k: writes.append(write(*a, **k)))
    assert len(history.remove_all([*history.entries(), Past("qajaq")])) == 1566
    assert (history.entries(), len(writes)) == ([], 1)


def test_only_what_is_kept_counts_as_new(history):
    tomorrow = date.today() + timedelta(1)
    given = [Past("zonal", DAY), Past("murky", DAY), Past("murky"), Past("jumpy", tomorrow)]
    before = history.entries()
    assert history.add(given) == 1
    assert set(history.entries()) - set(before) == {Past("murky", DAY)}


def test_a_preview_names_all_that_is_lost():
    early, late = Past("abbey", date(2021, 6, 18)), Past("jumpy", date(2025, 10, 3))
    given = [Past("crane", DAY), Past("sloth", DAY), Past("moist", NEXT_DAY), early, late]
    merge = preview(given, [Past("murky", DAY), Past("moist", NEXT_DAY)], today=NEXT_DAY)
    assert (merge.new, merge.replaced) == ([Past("sloth", DAY)], [Past("murky", DAY)])
    assert merge.overruled == [(Past("crane", DAY), "sloth")]
    assert (merge.too_early, merge.future) == ([early], [late])


@pytest.mark.parametrize("added", [Past("murky", DAY), Past("murky"), Past("cigar", DAY)])
@pytest.mark.parametrize("altogether", [False, True])
def test_a_fetch_never_brings_back_what_was_removed(history, added, altogether):
    history.add([added])
    history.remove(added.word, None if altogether else added.day)
    before = history.entries()
    assert not history.record_fetched(added.word, DAY)
    assert history.entries() == before
    assert DAY not in missing_days(before, NEXT_DAY, history.fetched)


def test_a_fetch_may_bring_the_right_answer_for_a_wrong_one_that_was_removed(history):
    history.record_win("zonal", DAY)
    history.remove("zonal", DAY)
    assert DAY in missing_days(history.entries(), NEXT_DAY, history.fetched)
    assert history.record_fetched("murky", DAY)
    assert not history.record_fetched("crane", DAY)


def test_a_word_that_was_put_back_can_be_fetched(history):
    history.remove("cigar")
    history.add([Past("cigar")])
    assert history.record_fetched("cigar", DAY)


def test_an_undone_win_is_not_a_removal(history):
    history.record_win("murky", DAY)
    history.forget_win("murky", DAY)
    assert Past("murky", DAY) not in history.entries()
    assert history.record_fetched("murky", DAY)


def test_missing_days_run_from_yesterday_back_to_the_shipped_history():
    days = missing_days([Past("murky", DAY)], date(2025, 10, 3))
    assert days == [NEXT_DAY, date(2025, 9, 30)]


@pytest.mark.parametrize(
    ("known", "today", "sentence"),
    [
        ([], "2025-09-30", "are up to date"),
        (["2026-12-25"], "2026-12-25", "known to 29 Sep 2025; 451 later days missing"),
        (["2025-09-30", "2025-10-02"], "2025-10-03", "known to 30 Sep 2025; 1 later day missing"),
    ],
)
def test_freshness_agrees_with_itself(known, today, sentence):
    entries = [Past("murky", date.fromisoformat(day)) for day in known]
    assert freshness(entries, date.fromisoformat(today)) == f"Past answers {sentence}"
