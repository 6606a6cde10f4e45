import json
import re
import signal

import pytest

from guessagain.solver import score

from support import DATA, SMALL_LIST, needs_data, posix_only, process_state, spawn, wait_for


def test_suggest_gives_every_key(cli):
    status, out, err = cli("suggest", "crane:eeoeo", "--json", "sepal:EY.YX")
    result = json.loads(out)
    chances = [each["probability"] for each in result["candidates"]]
    assert (status, err, result["repairs"]) == (0, "", [])
    assert len(chances) == result["remaining"] > 1
    assert (chances, sum(chances)) == (sorted(chances, reverse=True), pytest.approx(1))
    assert 1 < result["expected_guesses"] <= result["alternatives"][0]["expected_guesses"] + 1e-9
    assert 0 <= result["loss_chance"] < 0.01
    assert len(result["guess"]) == 5
    assert result["proven"] in (True, False)


def test_suggest_when_solved_and_when_nothing_fits(cli):
    solved = cli("suggest", "--json", "crane:ggggg")
    assert (solved.status, solved.json["guess"]) == (0, None)
    stuck = cli("suggest", "--json", "salet:eeooo", "title:eooog")
    assert (stuck.status, stuck.json["guess"], stuck.json["remaining"]) == (1, None, 0)
    assert {"row": 2, "word": "title", "colours": "ooeog"}.items() <= stuck.json["repairs"][
        0
    ].items()
    assert "row 2" in stuck.json["contradictions"][0]


def test_suggest_finds_a_missing_answer(cli, small):
    cli("words", "remove", "moist", "--words", small)
    result = cli("suggest", "--json", "--words", small, "foist:egggg").json
    assert (result["missing_words"][:3], result["unlisted"]) == (
        ["moist", "hoist", "joist"],
        ["foist"],
    )


def test_suggest_with_several_boards(cli):
    result = cli("suggest", "--json", "--boards", 2, "crane:ggggg,eeeee", "sloth:,oeooe").json
    assert "remaining" not in result
    assert [board["solved"] for board in result["boards"]] == [True, False]
    assert "moist" in [each["word"] for each in result["boards"][1]["candidates"]]


def test_an_answer_missing_from_the_guesses_can_be_guessed(cli, small, make):
    result = cli("suggest", "--json", "--words", small, "--answers", make("zonal")).json
    assert (result["guess"], result["proven"]) == ("zonal", True)


def test_another_lists_opener_is_cached_and_a_damaged_cache_set_aside(cli, small, home):
    first = cli("suggest", "--json", "--words", small)
    assert first.json["guess"] in (home / "openers.json").read_text()
    (home / "openers.json").write_text("{")
    again = cli("suggest", "--json", "--words", small)
    assert again.json == first.json
    assert "set aside" in again.err


def test_the_daily_game_prefers_fresh_answers(cli):
    def chance(game):
        result = cli("suggest", "--json", "--game", game, "foist:egggg").json
        return next(each["probability"] for each in result["candidates"] if each["word"] == "moist")

    cli("history", "add", "moist", "--date", "2026-12-01")
    assert 0 < chance("daily") < chance("any") / 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("frobnicate", "not a command"),
        ("suggest crane", "word:colours"),
        ("suggest crane:goq", "'q' is not a colour"),
        ("suggest cat:goe", "3 letters"),
        ("suggest crane:ggggg slate:eeeee", "already won"),
        ("suggest --boards 2 crane:eeeee", "each board"),
        ("suggest --boards 2 --hard", "single board"),
        ("suggest --length 12", "4 to 11"),
        ("suggest --effort hard", "--effort"),
        ("suggest --opener qqqqq", "QQQQQ is not in"),
        ("suggest --words no\x1b[31mwhere", r"no\x1b[31mwhere"),
        ("suggest --words nowhere", "nowhere does not exist"),
        ("suggest --words ~nosuchuser/x", "nosuchuser"),
        ("suggest --words .", "Can't read"),
        ("play --answer qqqqq", "QQQQQ"),
        ("review moist crane --answer moist", "ended at MOIST"),
        ("bench --games 0", "--games"),
        ("words remove", "one or more words"),
        ("words restore qqqqq", "never removed"),
        ("history add crane --date today", "not a date"),
    ],
)
def test_bad_input_gets_one_line(cli, arguments, cause):
    status, out, err = cli(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("content", "cause"), [("", "is empty"), ("cat\n", "no words of 5 letters")]
)
def test_a_useless_list_is_named(cli, make, content, cause):
    assert cause in cli("suggest", "--words", make(content)).err


def test_a_guessed_code_page_is_said_beside_the_json(cli, make):
    result = cli("suggest", "--json", "--words", make("señor\nniños\nárbol\n".encode("cp1252")))
    assert result.json["remaining"] == 3
    assert (result.err.count("\n"), "--encoding" in result.err) == (1, True)


def test_json_spells_a_final_letter_in_its_final_form(cli, make):
    assert cli("suggest", "--json", "--words", make("לבנים\n")).json["guess"] == "לבנים"


def test_our_own_fault_is_logged_without_a_traceback(cli, home, monkeypatch):
    monkeypatch.setattr("guessagain.app.model.words.game_setup.diagnose", lambda *_: 1 / 0)
    status, _, err = cli("suggest")
    assert (status, err.count("\n")) == (70, 1)
    assert "Traceback" in (home / "errors.log").read_text()


def test_the_default_list_is_copied_once_and_is_then_the_users(cli, home):
    assert cli("words", "path").out == f"{home / 'words.txt'}\n"
    original = (home / "words.txt").read_bytes()
    assert len(cli("words", "list").out.split()) == 14_855
    assert "Removed CRANE" in cli("words", "remove", "CRANE").out
    assert "crane" not in cli("words", "list").out.split()
    assert cli("words", "removed", "--json").json["words"] == ["crane"]
    cli("words", "restore", "crane")
    assert (home / "words.txt").read_bytes() == original
    cli("words", "add", "qqqqq")
    assert "qqqqq" in cli("words", "list").out.split()


def test_an_unusable_data_folder_does_not_stop_play(cli, home):
    home.write_text("a file in the way")
    result = cli("suggest", "--json")
    assert (result.json["remaining"], "shipped words" in result.err) == (14_855, True)


def test_each_length_has_its_own_list(cli, home):
    cli("words", "remove", "planet", "--length", 6)
    assert "planet" not in (home / "words-6.txt").read_text().split()


def test_history_commands(cli, make):
    assert "New: 1." in cli("history", "import", make("date,word\n2026-08-20,mucky\n")).out
    cli("history", "import", typed="zonal zesty")
    assert {"mucky 2026-08-20", "zonal"} <= set(cli("history", "list").out.splitlines())
    cli("history", "remove", "mucky")
    assert "mucky" not in cli("history", "list").out


def test_review_fills_in_the_colours(cli):
    rows = cli("review", "crane", "sloth", "--answer", "moist", "--json").json["rows"]
    assert [row["colours"] for row in rows] == ["eeeee", "oeooe"]
    assert rows[0].keys() >= {"word", "colours", "before", "after", "best", "skill", "luck"}
    assert re.search(r"Won in 2.*QQQQQ ggggg", cli("review", "crane", "qqqqq").out, re.DOTALL)


def test_bench_reports_what_it_logs(cli, small, tmp_path):
    log = tmp_path / "log.jsonl"
    arguments = "--words", small, "--answers", small, "--hard", "--opener", "catch"
    result = cli("bench", "--json", "--log", log, *arguments).json
    games = [json.loads(line) for line in log.read_text().splitlines()]
    lengths = [len(game["guesses"]) for game in games]
    assert [game["answers"] for game in games] == [[word] for word in SMALL_LIST]
    assert all(game["guesses"][-1] == game["answers"][0] for game in games)
    assert (result["total_guesses"], result["worst"], result["lost"]) == (sum(lengths), 7, 1)
    assert result["mean"] == sum(lengths) / result["games"] > result["mean_solved"]
    assert sum(result["distribution"].values()) == result["games"] - 1
    assert "  7 " in cli("bench", *arguments).out


def test_bench_refuses_an_unlisted_target_and_spares_its_inputs(cli, small, make):
    assert "ZONAL is not in" in cli("bench", "--words", small, "--targets", make("zonal")).err
    assert cli("bench", "--words", small, "--log", small).status == 2
    assert small.read_text().split() == SMALL_LIST


def test_a_replayed_puzzle_knows_only_the_rows_before_it(cli, make, tmp_path):
    words = make("batch catch hatch latch match patch watch", "trap.txt")
    answers = [*words.read_text().split()[:6], "watch"]
    replay = make("".join(f"{n},2021-06-{19 + n},{word}\n" for n, word in enumerate(answers)))
    cli("history", "add", "watch", "--date", "2026-01-01")
    result = cli(
        "bench", "--json", "--game", "daily", "--words", words, "--replay", replay, "--since", 6
    )
    assert (result.json["games"], result.json["total_guesses"]) == (1, 1)


@pytest.mark.parametrize("extra", ["--strategy random", "--boards 2", "--length 11"])
def test_a_seeded_bench_repeats(cli, tmp_path, extra):
    logs = [tmp_path / name for name in "abc"]
    for log, seed in zip(logs, (1, 1, 2), strict=True):
        cli("bench", "--games", 3, "--seed", seed, "--log", log, *extra.split())
    assert logs[0].read_text() == logs[1].read_text() != logs[2].read_text()


@needs_data
def test_the_proven_optimum(cli):
    lists = (
        "--words",
        DATA / "lists/guesses-12972.txt",
        "--answers",
        DATA / "lists/answers-2315.txt",
    )
    for effort in "quick", "proof":
        result = cli("bench", "--json", *lists, "--opener", "salet", "--effort", effort).json
        assert result["total_guesses"] == 7920
    result = cli("bench", "--json", *lists, "--opener", "salet", "--effort", "deep", "--hard").json
    assert (result["total_guesses"], result["lost"]) == (8122, 0)
    assert len(cli("play", "--json", "--auto", "--absurdle", *lists).json["guesses"]) <= 5


@needs_data
@pytest.mark.parametrize(
    ("options", "mean", "lost"),
    [("", 3.45, 0), ("--hard", 3.56, 0), ("--game daily --since 1689 --vocabulary any", 3.135, 0)],
)
def test_the_real_puzzles(cli, options, mean, lost):
    result = cli("bench", "--json", "--replay", DATA / "nyt-history.csv", *options.split()).json
    assert result["mean"] <= mean
    assert result["lost"] <= lost


def test_solve_converses_through_a_pipe():
    with spawn("solve") as solver:
        for line in solver.stdout:
            if suggestion := re.match(r"Try (\w+) \([\d,]+ words? left\)", line):
                print(score(suggestion[1].lower(), "guano"), file=solver.stdin, flush=True)
            elif "won" in line:
                break
        assert solver.communicate()[1] == ""
    assert "You won" in line
    assert solver.returncode == 0


@posix_only
def test_ctrl_c_at_the_prompt_ends_quietly():
    with spawn("solve") as solver:
        # Any sooner, Ctrl-C might fall in the search, and would end only that.
        assert any(line.startswith("Try ") for line in solver.stdout)
        wait_for(lambda: process_state(solver.pid) in ("S", None))  # macOS has no /proc
        solver.send_signal(signal.SIGINT)
        assert (solver.wait(60), solver.stderr.read()) == (130, "")
