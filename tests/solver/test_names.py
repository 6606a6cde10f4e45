"""Names, brands and foreign words are possible answers, but we never choose one."""

import pytest

from guessagain import resources
from guessagain.solver import Game, advise, lexicon_for, score
from guessagain.solver.rules.language import find_language, language_codes
from guessagain.solver.words.priors import weigh

OUTSIDERS = {
    "en": "mike john martin wright google thatcher wellington",
    "de": "hamas putin heinz texas dhabi facto merkel hamburg johannes stockholm",
    "es": "pablo bruno luis carlos barcelona",
    "fr": "doris jules green http olivier bordeaux londres quelqu",
    "it": "paolo bari giacomo margherita",
    "nl": "kelly tommy piet maarten whatsapp",
    "pt": "pedro diana lisboa oliveira coimbra",
}


@pytest.mark.parametrize("code", OUTSIDERS)
def test_an_outsider_can_be_the_answer_but_is_not_dealt(code):
    for word in OUTSIDERS[code].split():
        lexicon = lexicon_for(code, len(word))
        assert lexicon.weights[lexicon.index(word)] > 0, word
        assert not lexicon.everyday[lexicon.index(word)], word
        assert word not in lexicon.common()


@pytest.mark.parametrize("code", language_codes())
def test_the_lists_were_built_from_todays_labels(code):
    labels = resources.word_groups(f"languages/{code}/labels.txt")
    unwanted = {word for name in labels.keys() - {"ordinary"} for word in labels[name]}
    for length in range(4, 12):
        assert not unwanted & find_language(code).words(length).everyday


@pytest.mark.parametrize("everyday", [True, False])
@pytest.mark.parametrize(("code", "name"), [("es", "pablo"), ("de", "putin"), ("nl", "kelly")])
def test_a_name_is_suggested_only_once_no_ordinary_word_fits(code, name, everyday):
    lexicon = lexicon_for(code)
    game = Game(lexicon, everyday=everyday)
    word = lexicon.common()[0]
    while word != name:
        game = game.after(word, score(word, name))
        word = advise(game).guess
    assert not lexicon.everyday[game.board().ids].any()


def test_a_list_with_counts_deals_no_name_however_often_it_is_counted():
    spanish = lexicon_for("es")
    counts = dict.fromkeys(spanish.words, 1) | dict.fromkeys(spanish.common(), 100)
    lexicon = weigh(counts | {"pablo": 5000}, language=spanish.language)
    assert "pablo" not in lexicon.common()
    assert not lexicon.everyday[lexicon.index("pablo")]


def test_a_copy_of_the_heaviest_words_alone_is_weighed_like_the_whole_list():
    """Earlier releases gave each player such a copy."""
    spanish = lexicon_for("es", 8)
    heaviest = spanish.spell(spanish.ranked(spanish.answers)[:14_000])
    copy = weigh(dict.fromkeys(heaviest, 0), language=spanish.language)
    assert copy.weights.min() < 0.05


def test_a_base_form_is_listed_however_seldom_it_is_written(cli):
    assert "OPIPARO" in cli("suggest", "--language", "es", "--pattern", "op_paro").out
