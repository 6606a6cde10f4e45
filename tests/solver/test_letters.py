import pytest

from guessagain.solver.rules.letters import as_written, capitals, normalise


@pytest.mark.parametrize("word", ["לבנים", "מלכים", "שולחן", "מצפצף", "חיפוש", "תהליך", "קיבוץ"])
def test_a_final_form_is_the_same_letter_and_is_shown_again(word):
    tiles = normalise(word)
    assert not set(tiles) & set("ךםןףץ")
    assert capitals(tiles) == as_written(tiles) == word


def test_a_lone_letter_keeps_its_form():
    assert [capitals(letter) for letter in "מםσ"] == ["מ", "ם", "Σ"]


def test_greek_is_written_with_its_final_sigma():
    assert as_written(normalise("ΣΟΦΌΣ")) == "σοφός"
