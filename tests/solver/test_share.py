import pytest

from guessagain.solver import MalformedError
from guessagain.solver.rules.share import UnknownSquaresError, parse_share

HEARTS = "Lovele 12 2/6 🎉🎉🎉🎉🎉\n🖤💛🖤🖤💚\n💚💚💚💚💚"


def test_a_sutom_grid_is_read():
    text = "#SUTOM #1234 3/6\n\n🟥🟦🟡🟦🟦🟦\n🟥🟥🟦🟡🟡🟦\n🟥🟥🟥🟥🟥🟥\n\nsutom.example"
    assert parse_share(text, 6) == ("geoeee", "ggeooe", "gggggg")


@pytest.mark.parametrize("decoration", ["Wordle 1,590 1/6 🔥🔥🔥🔥🔥", "🔥🔥", "→→ look"])
def test_emoji_around_a_grid_are_no_part_of_it(decoration):
    assert parse_share(f"{decoration}\n🟩🟩🟩🟩🟩\n{decoration}") == ("ggggg",)


@pytest.mark.parametrize(
    ("text", "squares"),
    [(HEARTS, "💚🖤💛"), ("⬛⬛⬛⬛⬛\n🟢🟢🟢🟢🟢", "🟢⬛"), ("🟥🟨🟥🟥🟩", "🟥🟨🟩")],
)
def test_other_squares_are_never_guessed_at(text, squares):
    with pytest.raises(UnknownSquaresError) as error:
        parse_share(text)
    assert error.value.squares == squares


def test_the_players_own_palette_reads_them():
    assert parse_share(HEARTS, own=[{"💚": "g", "💛": "o", "🖤": "e"}]) == ("eoeeg", "ggggg")


def test_a_grid_of_another_length_says_so():
    with pytest.raises(MalformedError, match="6 squares, not 5"):
        parse_share("🟥🟦🟡🟦🟦🟦")
