import pytest

from guessagain.solver import MalformedError
from guessagain.solver.rules.named_games import find_game
from guessagain.solver.rules.share import UnknownSquaresError, parse_share

HEARTS = "Lovele 12 2/6 🎉🎉🎉🎉🎉\n🖤💛🖤🖤💚\n💚💚💚💚💚"


def test_a_sutom_grid_is_read():
    text = "#SUTOM #1234 3/6\n\n🟥🟦🟡🟦🟦🟦\n🟥🟥🟦🟡🟡🟦\n🟥🟥🟥🟥🟥🟥\n\nsutom.example"
    assert parse_share(text, 6)[0] == ("geoeee", "ggeooe", "gggggg")


@pytest.mark.parametrize("decoration", ["Wordle 1,590 1/6 🔥🔥🔥🔥🔥", "🔥🔥", "→→ look"])
def test_emoji_around_a_grid_are_no_part_of_it(decoration):
    assert parse_share(f"{decoration}\n🟩🟩🟩🟩🟩\n{decoration}")[0] == ("ggggg",)


@pytest.mark.parametrize(
    ("text", "squares"),
    [(HEARTS, "💚🖤💛"), ("⬛⬛⬛⬛⬛\n🟢🟢🟢🟢🟢", "🟢⬛"), ("🟥🟨🟥🟥🟩", "🟥🟨🟩")],
)
def test_other_squares_are_never_guessed_at(text, squares):
    with pytest.raises(UnknownSquaresError) as error:
        parse_share(text)
    assert error.value.squares == squares


def test_the_players_own_palette_reads_them():
    assert parse_share(HEARTS, own=[{"💚": "g", "💛": "o", "🖤": "e"}])[0] == ("eoeeg", "ggggg")


def test_a_grid_of_another_length_says_so():
    with pytest.raises(MalformedError, match="6 squares, not 5"):
        parse_share("🟥🟦🟡🟦🟦🟦")


DUETO = """joguei term.ooo/2 #12

2️⃣3️⃣
⬛🟩🟩⬛⬛ ⬛🟨🟨⬛🟨
🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛
           🟩🟩🟩🟩🟩"""
QUORDLE = """Daily Quordle 12
1️⃣2️⃣
🟥🟥
quordle.example
🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜
⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩

⬜⬜⬜⬜🟨 🟨⬜⬜⬜⬜
⬜⬜⬜⬜🟩 🟩⬜⬜⬜⬜"""


@pytest.mark.parametrize(
    ("game", "text", "grids"),
    [
        ("dordle", "⬛🟩🟩⬛⬛  ⬛🟨🟨⬛🟨\n🟩🟩🟩⬛🟩  ⬛⬛⬛⬛⬛", "eggee gggeg, eooeo eeeee"),
        ("dordle", "⬛🟩🟩⬛⬛ ⬛🟨🟨⬛🟨\n\n🟩🟩🟩⬛🟩 ⬛⬛⬛⬛⬛", "eggee gggeg, eooeo eeeee"),
        ("dordle", "⬛🟩🟩⬛⬛\n🟩🟩🟩⬛🟩", "eggee gggeg"),
        ("dordle", "🟩🟩🟩🟩🟩\n\n⬛🟨🟨⬛🟨\n🟩🟩🟩🟩🟩", "ggggg, eooeo ggggg"),
        ("dueto", DUETO, "eggee ggggg, eooeo eeeee ggggg"),
        ("quordle", QUORDLE, "ggggg, eoeee ggggg, eeeeo eeeeg, oeeee geeee"),
        ("wordle", "⬛🟩🟩⬛⬛ 🟩🟩🟩🟩🟩", "eggee ggggg"),
        ("wordle", "🟦🟦🟦🟦🟦", "ooooo"),
        ("sutom", "🟦🟦🟦🟦🟦", "eeeee"),
    ],
)
def test_a_grid_is_read_by_its_game(game, text, grids):
    assert ", ".join(map(" ".join, parse_share(text, 5, find_game(game)))) == grids


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("wordle", DUETO, "this game, which has 1"),
        ("octordle", QUORDLE, "this game, which has 8"),
        ("dordle", "⬛🟩🟩⬛⬛ ⬛🟨🟨⬛🟨\n🟩🟩🟩⬛🟩", "which board each pasted row"),
    ],
)
def test_a_grid_of_other_boards_is_refused(game, text, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_share(text, 5, find_game(game))
