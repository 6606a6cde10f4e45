"""Which game the journal files a finished one under."""

from dataclasses import replace

from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.journal.entry import allowing
from guessagain.solver.rules.named_games import ANY, WORDLE, named_games


def as_kept(setup: GameSetup) -> Options:
    """The options, named after the game that they amount to: Wordle in Italian is Parle.

    Rules that no named game has are `ANY`, so they never touch a named game's streak.
    """
    options, rules, language = setup.options, setup.options.rules, setup.plain.language
    if options.game == ANY or (options.is_named_game and options.game != WORDLE):
        return options
    shape = (
        language and language.code,
        rules.boards,
        rules.sequence,
        rules.first_letter,
        rules.daily,
    )
    names = (
        game.name
        for game in named_games()
        if (game.language, game.boards, game.sequence, game.first_letter, game.daily) == shape
        and options.length in game.lengths
    )
    return allowing(replace(options, game=next(names, ANY)), options.limit)
