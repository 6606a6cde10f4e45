import random
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace

import pytest

from guessagain.app.model import moves
from guessagain.app.model.moves import (
    AddWords,
    ChooseWord,
    CycleTile,
    GiveHint,
    GotIt,
    NewGame,
    Nope,
    SetRows,
    Submit,
    TypeAhead,
)
from guessagain.app.storage.history import HistoryFile
from guessagain.app.storage.journal import Journal
from guessagain.solver import Advice, Clues, IllegalError, Mode, score
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.named_games import WORDLE

from support import SMALL_LIST, posix_only


def any_move(rng, session):
    boards, word = session.options.boards, rng.choice([*SMALL_LIST, "zonal"])
    row, board = rng.randrange(len(session.state.rows) + 1), rng.randrange(boards)
    colours = score(word, rng.choice([word, "watch", "moist", "slate"]))
    return rng.choice(
        [
            CycleTile(row, board, rng.randrange(5), rng.choice([1, -1])),
            moves.PaintRow(row, board, colours),
            moves.PasteGrid(((colours, "eeoee"),), board),
            ChooseWord(word, row),
            moves.TakeSuggestion(),
            TypeAhead((word, "crane")),
            Submit(),
            moves.EnterRow(Row(word, (colours,) * boards), row),
            GotIt(board),
            SetRows((Row(word, (colours,) * boards),), frozenset({(0, 0, None)})),
            moves.ConfirmDoubts(),
            GiveHint(),
            moves.ShowSuggestions(),
            moves.SetClues(Clues(present=word[0])),
            Nope(),
            AddWords((word,)),
            NewGame(),
            NewGame(options=session.options.changed(boards=rng.choice([1, 2]))),
            NewGame(options=session.options.changed(boards=3, sequence=True)),
        ]
    )


@pytest.mark.parametrize("seed", range(12))
def test_any_run_of_moves_undone_gives_back_the_first_state(begin, small, seed):
    rng, session = random.Random(seed), begin(game=WORDLE)
    session.suggest(Advice("crane", 3, 0))
    history = HistoryFile(pytest.fail)
    first = session.state, session.options, small.read_bytes(), history.entries()
    for _ in range(40):
        with suppress(IllegalError):
            session.play(any_move(rng, session))
        session.suggest(Advice(rng.choice(session.game.lexicon.words), 3, 0))
    assert session.state != first[0]
    while session.can_undo:
        session.undo()
    assert (session.state, session.options, small.read_bytes(), history.entries()) == first
    assert set(session.game.lexicon.words) == set(SMALL_LIST)
    assert not Journal(pytest.fail).games()


def test_the_model_needs_no_qt():
    code = "import sys, guessagain.app.model.cursor; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-P", "-c", code], text=True)
    assert "guessagain.app.model.session" in loaded
    assert "PySide6" not in loaded


def test_undo_takes_back_a_click_but_a_submitted_row_goes_back_whole(begin):
    session = begin()
    for row, word in enumerate(["blimp", "crane", "watch"]):
        for move in ChooseWord(word), CycleTile(row, 0, 0), CycleTile(row, 0, 1), Submit():
            session.play(move)
    session.undo()
    session.play(CycleTile(2, 0, 4))
    drafts = []
    for _ in range(3):
        session.undo()
        drafts.append(str(session.position.draft_row()))
    assert drafts == ["watch:ooeee", "crane:ooeee", "blimp:ooeee"]


def test_a_new_game_under_other_rules_is_undone_with_its_rules(begin):
    session = begin(mode=Mode.HARD)
    session.enter("blimp:eeeee", "crane:oeoee")
    session.play(NewGame(options=session.options.changed(boards=2)))
    assert (session.rows, session.game.boards) == ([], 2)
    session.undo()
    assert (session.rows, session.game.mode) == (["blimp:eeeee", "crane:oeoee"], Mode.HARD)


def test_undoing_a_row_leaves_the_mode_alone(begin):
    session = begin()
    session.enter("blimp:eeeee")
    session.open(replace(session.options, mode=Mode.HARD), session.switch)
    session.undo()
    assert (session.rows, session.game.mode) == ([], Mode.HARD)


@posix_only
def test_a_word_added_for_this_run_outlives_a_change_of_mode(begin, small):
    session = begin()
    small.chmod(0o444)
    session.play(AddWords(("zonal",)))
    assert "for this run only" in session.said[-1].text
    session.open(replace(session.options, mode=Mode.HARD), session.switch)
    assert "zonal" in session.game.lexicon


def test_the_loaded_words_outlive_their_file(begin, small):
    session = begin()
    small.unlink()
    session.open(replace(session.options, mode=Mode.HARD), session.switch)
    assert (session.game.mode, len(session.game.lexicon)) == (Mode.HARD, len(SMALL_LIST))


@posix_only
def test_a_restore_that_the_file_refused_can_be_made_later(begin, small):
    session, original = begin(), small.read_bytes()
    session.play(ChooseWord("crane"))
    session.play(Nope())
    small.chmod(0o444)
    session.undo()
    small.chmod(0o644)
    assert session.setup.words.removed() == ["crane"]
    session.play(AddWords(("crane",)))
    assert (small.read_bytes(), session.setup.words.removed()) == (original, [])


def test_undoing_the_nope_of_an_unlisted_word_does_not_add_it(begin, small):
    session, original = begin(), small.read_bytes()
    session.play(ChooseWord("zonal"))
    session.play(Nope())
    session.undo()
    assert (small.read_bytes(), "zonal" in session.game.lexicon) == (original, False)


class Later:
    """A file queue whose work waits until the test lets it run."""

    def __init__(self):
        self.queue = []

    def run(self, work, done=None, failed=None):
        self.queue.append((work, done or (lambda _: None)))


def test_the_words_in_play_never_flicker_while_the_file_lags_behind(begin, small):
    file_queue = Later()
    session = begin(file_queue=file_queue)
    session.play(ChooseWord("crane"))
    session.play(Nope())
    session.undo()
    session.play(Nope())
    lexicon = session.game.lexicon
    assert ("crane" in lexicon, "crane" in small.read_text()) == (False, True)
    for work, done in file_queue.queue:
        done(work())
        assert session.game.lexicon is lexicon
    assert "crane" not in small.read_text()


def test_got_it_waits_for_the_colours_of_other_boards(begin):
    session = begin(boards=2)
    session.play(ChooseWord("moist"))
    session.play(GotIt(0))
    assert (session.rows, session.position.draft_colours(0)) == ([], "ggggg")
    session.play(Submit())
    session.play(ChooseWord("crane"))
    session.play(GotIt(1))
    assert session.game.won


def test_a_hint_submits_the_coloured_row_and_shows_no_suggestion(begin):
    session = begin()
    for move in ChooseWord("crane"), CycleTile(0, 0, 0), GiveHint():
        session.play(move)
    session.suggest(Advice("cloth", 2, 0))
    assert (session.rows, session.position.word) == (["crane:oeeee"], "")
    session.play(NewGame())
    assert not session.hints_only


@pytest.mark.parametrize("move", [Submit(), SetRows((Row("crane", ("eeeee",)),))])
def test_each_turn_starts_its_hints_afresh(begin, move):
    session = begin()
    for each in GiveHint(), GiveHint(), ChooseWord("crane"):
        session.play(each)
    assert session.state.hints == 2
    session.play(move)
    assert session.state.hints == 0


def test_the_daily_weights_follow_a_change_to_the_history(begin, cli):
    session = begin(game=WORDLE)
    before = session.game.lexicon.weight("lupus")
    cli("history", "add", "lupus")
    session.reload_history()
    assert session.game.lexicon.weight("lupus") < before / 2


def test_advice_is_no_part_of_what_undo_restores(begin):
    session = begin()
    blank = session.state
    session.suggest(Advice("crane", 3, 0))
    assert (session.state, session.position.word) == (blank, "crane")
    session.play(Submit())
    session.undo()
    session.suggest(Advice("sloth", 3, 0))
    assert (session.state, session.position.word) == (blank, "sloth")


def test_only_words_played_on_our_advice_count_as_suggested(begin):
    session = begin(opener="blimp")
    for advised, played in ("blimp", "blimp"), ("crane", "crane"), ("sloth", "watch"):
        session.suggest(Advice(advised, 3, 0))
        session.enter(f"{played}:eeeee")
    assert session.state.suggested == {"crane"}


@pytest.mark.parametrize("sequence", [False, True])
def test_a_grid_of_two_boards_colours_the_words_that_follow(begin, sequence):
    session = begin(boards=2, sequence=sequence)
    session.play(moves.PasteGrid((("egggg", "ggggg"), ("eeeoe", "oeeoe", "ggggg"))))
    for word in "batch", "match", "moist":
        session.play(moves.ChooseWord(word))
        session.play(moves.Submit())
    assert session.rows == ["batch:egggg,eeeoe", "match:ggggg,oeeoe", "moist:,ggggg"]


def test_clearing_the_clues_is_an_undo_step_of_its_own(begin):
    session = begin()
    for number, pattern in enumerate(["_a___", "_a_e_", "_a_er"]):
        session.play(moves.SetClues(Clues(pattern), same_edit=number > 0))
    session.play(moves.SetClues(Clues()))
    session.undo()
    assert session.state.clues == Clues("_a_er")
    session.undo()
    assert not session.state.clues
    assert not session.can_undo


def test_sutom_takes_its_first_letter_from_a_row_that_is_entered(begin):
    session = begin(game="sutom")
    assert session.needs_first_letter
    session.enter("match:geeee")
    assert "every guess begins with M" in session.game.objection("batch")
    session.undo()
    assert session.needs_first_letter
