import random
import re

import pytest

from guessagain.app.model.coach.hint_facts import facts_about
from guessagain.app.model.coach.hints import hints_for
from guessagain.app.model.state import HINT_COUNT
from guessagain.solver import Advice, Game, Lexicon, Mode, score
from guessagain.solver.rules.clues import Clues
from guessagain.solver.rules.language import language_codes
from guessagain.solver.words.priors import lexicon_for

TRAP = "batch catch hatch latch match watch".split()
PLACES = {"starts": 1, "ends": 5}


def after(game, *rows):
    for row in rows:
        game = game.after(*row.split(":"))
    return game


def test_an_empty_board_gets_letters_worth_trying(shipped):
    first, second, place, word = hints_for(Game(shipped), Advice("slate", 3.4, 0))
    assert re.fullmatch(r"E is worth trying: the chance that the answer has it is 4\d%\.", first)
    assert second.startswith("Also worth trying: A, R and ")
    assert place.startswith("Letter 1 is most often S")
    assert word == "Try SLATE."


def test_a_trap_is_named_and_its_letters_are_worth_trying(shipped):
    trap, letter, _ = hints_for(after(Game(shipped), "stare:eoooo", "later:egggg"), None)
    assert re.match(r"This is a trap: \d likely words fit _ATER", trap)
    assert letter[0] in "CHW"


def test_a_trap_ahead_does_not_give_its_letters_away():
    assert hints_for(Game(Lexicon(TRAP)), None)[0].startswith("There is a trap ahead: 6 likely")


def test_advice_fits_the_mode_and_the_guesses_left():
    hard = after(Game(Lexicon(TRAP), mode=Mode.HARD), "watch:egggg")
    assert "only one at a time" in hints_for(hard, None)[0]
    last_guess = after(Game(Lexicon(TRAP)), *["watch:egggg"] * 5)
    assert "trap" not in " ".join(hints_for(last_guess, None))


def test_one_rare_exception_makes_a_fact_probable():
    sure, hedged = (
        hints_for(Game(Lexicon(words)), None)[-1]
        for words in (["moist"], {"moist": 1, "kukus": 1e-9})
    )
    assert (sure, hedged) == ("The answer starts with M.", "The answer probably starts with M.")


def test_clues_count_as_shown(shipped):
    said = " ".join(hints_for(Game(shipped, clues=Clues("s____", present="e")), None))
    assert "Letter 1" not in said
    assert not re.search(r"\b[SE] is worth", said)


@pytest.mark.parametrize("word", ["añejó", "район", "λόγοσ", "מוגדר"])
def test_an_alphabet_of_no_known_language_gets_hints(word):
    said = hints_for(Game(Lexicon([word, word[::-1]])), None)
    assert len(said) == HINT_COUNT - 1
    assert "vowel" not in " ".join(said)


def test_of_several_boards_the_easiest_is_named():
    game = Game(Lexicon(["batch", "latch", "moist"]), boards=2).after("catch", "egggg,eeoee")
    assert hints_for(game, None)[-1] == "Board 2: The answer starts with M."
    assert hints_for(game.after("zzzzz", "ggggg,ggggg"), None) == []


def check(text, answer, board):
    """Read a fact as a player would: it must be true, and not already on the board."""
    text, turns = text.lower().removeprefix("the answer ").rstrip("."), board.turns
    tried = {letter for turn in turns for letter in turn.word}
    greens = {n for turn in turns for n in range(5) if turn.colours[n] == "g"}
    vowels = board.lexicon.language.vowels
    fitting = board.lexicon.spell(board.ids)
    text = re.sub(r"(starts|ends) with (.*)", lambda m: f"has {m[2]} in place {PLACES[m[1]]}", text)
    if found := re.fullmatch(r"has (?:a letter from (.) to )?(.) in place (\d)", text):
        first, last, place = found[1] or found[2], found[2], int(found[3]) - 1
        assert first <= answer[place].replace("ñ", "n") <= last or answer[place] == last
        assert place not in greens
    elif found := re.fullmatch(r"has (a|no) repeated letter", text):
        assert (len(set(answer)) < 5) == (found[1] == "a")
        assert len({len(set(word)) < 5 for word in fitting}) == 2
    elif found := re.match(r"has (\d|no|one) vowel", text):
        assert sum(map(answer.count, vowels)) == int(
            found[1].replace("no", "0").replace("one", "1")
        )
        assert len({sum(map(word.count, vowels)) for word in fitting}) > 1
    else:
        letters = set(re.findall(r"\b\w\b", text))
        assert letters
        assert not letters & tried
        assert {each in answer for each in letters} == {text.startswith("has the letter")}


@pytest.mark.parametrize("code", language_codes())
def test_every_fact_is_true_and_new(code):
    lexicon, chance = lexicon_for(code), random.Random(1)
    for answer in chance.sample(lexicon.common(), 4):
        game, told = Game(lexicon), []
        while not game.won:
            board = game.board()
            assert facts_about(answer, board) or len(board.known_greens(answer)) == 5
            told += (facts := facts_about(answer, board, told))
            for fact in facts + facts_about(answer, board):
                check(fact.text(), answer, board)
            tried = {letter.upper() for row in game.rows for letter in row.word}
            for hint in hints_for(game, None):
                assert "worth" not in hint or not tried & set(re.findall(r"\b\w\b", hint))
            word = chance.choice(lexicon.spell(board.ids))
            game = game.after(word, score(word, answer))
        assert len({fact.text() for fact in told}) == len(told)
