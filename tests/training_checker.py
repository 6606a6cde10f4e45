"""Checks a dealt position with the plain scorer."""

from comment_checker import Plain

from guessagain.solver import score


def check_deal(deal, common):
    """`common` is the lexicon's common words. One of them must lead to the position."""
    exercise, tempting, best = deal.exercise, deal.tempting.word, deal.tempting.best
    position = deal.position
    game = position.before(0).game()
    for word, colours in exercise.turns:
        assert word in game.lexicon
        assert not game.objection(word)
        game = game.after(word, colours)
    assert game.guesses_left > 1
    assert not game.won
    assert any(all(score(g, word) == colours for g, colours in exercise.turns) for word in common)

    first = exercise.turns[0]
    start = position.before(0).game().board()
    plain = Plain(game, game.lexicon.spell(start.split(first.word)[first.colours]))
    assert position.assess(position.playable(best)).skill == 99
    assert plain.chance(tempting)
    if exercise.theme == "finish":
        assert [*plain.chances] == [best]
        return
    assert position.assess(tempting).skill < 80
    if exercise.theme == "trap":
        assert plain.has("trap", deal.tempting)
    else:
        assert len(plain.likely) >= (20 if game.lexicon.length <= 5 else 10)
