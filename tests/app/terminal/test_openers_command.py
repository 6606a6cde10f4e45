import csv
import re

import pytest

from guessagain.app.terminal import progress
from guessagain.solver import openers

from support import DATA, needs_data


def ranking(cli, *arguments):
    return cli("openers", *arguments, "--jobs", "1", "--json").json["openers"]


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        ([], 100),
        (["--hard"], 100),
        (["--game", "daily"], 100),
        (["--vocabulary", "any"], 20),
        (["--language", "de"], 20),
        (["--language", "es", "--hard"], 20),
    ],
)
def test_the_shipped_ranking_needs_no_play_and_begins_with_the_suggestion(
    cli, monkeypatch, rules, count
):
    monkeypatch.delattr(openers, "play_on")
    best, *others = listed = ranking(cli, *rules)
    assert [each["place"] for each in listed] == [*range(1, count + 1)]
    assert best["word"] == cli("suggest", *rules, "--json").json["guess"]
    assert others == sorted(others, key=lambda each: each["expected_guesses"])


def test_named_words_are_shown_best_first_with_their_places(cli):
    lines = cli("openers", "raise", "CRATE", "slate", "raise").out.splitlines()
    assert lines[:2] == [
        "   1  SLATE  3.49 guesses, loses 1 in 35,000",
        "   2  CRATE  3.48 guesses, loses 1 in 21,000",
    ]
    assert re.fullmatch(r"  \d\d  RAISE  3\.53 guesses, loses 1 in 22,000", lines[2])
    assert lines[3:] == ["SLATE comes first: the quicker words are riskier, or hardly quicker."]


@pytest.mark.parametrize("mode", [[], ["--hard"]])
def test_an_openers_figure_is_the_mean_of_its_bench(cli, small, mode):
    listed = ranking(cli, "--answers", small, "--words", small, *mode)
    for opener in listed[0], listed[-1]:
        options = "--answers", small, "--words", small, *mode, "--opener", opener["word"]
        played = cli("bench", *options, "--json").json
        assert opener["expected_guesses"] == pytest.approx(played["mean"])
        assert opener["loss_chance"] == pytest.approx(played["lost"] / played["games"])


def test_a_long_play_out_tells_its_progress(cli, small, monkeypatch):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    assert re.search(r"Playing every game: \d+%", cli("openers", "--words", small).err)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["zzzzz"], "ZZZZZ is not in"),
        (["cat"], "3 letters"),
        (["--game", "quordle"], "use bench with --opener"),
        (["--pattern", "qqq__"], "No word fits"),
        (["--first-letter", "m", "slate"], "begins with M"),
    ],
)
def test_what_cannot_be_played_out_is_refused_with_its_cause(cli, arguments, cause):
    result = cli("openers", *arguments)
    assert result.status == 2
    assert cause in result.err


@needs_data
def test_the_figures_are_near_the_published_optima(cli):
    lists = DATA / "lists"
    with (lists / "openers-2309.csv").open() as file:
        optima = {row["opener"]: float(row["normal"]) for row in csv.DictReader(file)}
    options = "--answers", lists / "answers-2309.txt", "--words", lists / "guesses-14855.txt"
    listed = ranking(cli, "adieu", "raise", "salet", "tarse", *options)
    assert [each["word"] for each in listed] == ["tarse", "salet", "raise", "adieu"]
    for each in listed:
        assert each["expected_guesses"] == pytest.approx(optima[each["word"]], abs=0.005)
