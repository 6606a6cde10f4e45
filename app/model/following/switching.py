"""What to offer when a board has another shape than the game in hand, or is a named game's."""

from typing import Any

from guessagain.app.model.moves import NewGame
from guessagain.app.model.notices import ChangeOptions, Notice, Offer
from guessagain.app.model.settings_store import SettingsStore
from guessagain.app.model.state import PlayState
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.sources.reading import PictureReading
from guessagain.resources.translation import tr, tr_count
from guessagain.solver import GuessAgainError
from guessagain.solver.rules.named_games import ANY, NamedGame


def game_to_offer(reading: PictureReading, setup: GameSetup) -> NamedGame | None:
    """The named game that the board looks like, if the player would gain by choosing it.

    Clones in every language copy Wordle's colours, so those alone overrule no choice.
    """
    game, options = reading.game, setup.options
    if not game or game.name == options.game:
        return None
    has_chosen = options.game != ANY or options.words or options.letter_rules.code != game.language
    return game if game.first_letter or not has_chosen else None


def game_to_play(reading: PictureReading, setup: GameSetup) -> NamedGame | None:
    """That game, if a change of shape alone wouldn't let the player play it."""
    game = game_to_offer(reading, setup)
    return game if game and game.first_letter else None


def offer_to_name(game: NamedGame, length: int, move: NewGame | None = None) -> Notice:
    """Offer a named game: from now on or, by `move`, for the one game in a picture."""
    accept = move or ChangeOptions({"game": game.name, "length": length})
    # Translators: {game} is the title of a game, such as Sutom.
    offer = Offer(tr("Play {game}", game=game.title), accept)
    return Notice(tr("This looks like {game}.", game=game.title), (offer,))


def offer_to_switch(
    reading: PictureReading, boards: int, state: PlayState, setup: GameSetup, store: SettingsStore
) -> Notice:
    """Say that a reading is of another shape, and offer to play that from `state`."""
    now, length, game = setup.options, reading.length, game_to_play(reading, setup)
    changes: dict[str, Any] = {"length": length, "boards": boards}
    said, label = [], ""
    if length != now.length:
        text = tr(
            "That game has {length} letters, and this one has {ours}.",
            length=length,
            ours=now.length,
        )
        said.append(text)
        label = tr("Switch to {length} letters", length=length)
    if boards != now.boards:
        text = tr_count(
            "That game has {count} board, and this one has {ours}.",
            "That game has {count} boards, and this one has {ours}.",
            boards,
            ours=now.boards,
        )
        said.append(text)
        boards_alone = tr_count("Switch to {count} board", "Switch to {count} boards", boards)
        label = tr("Switch to that game") if label else boards_alone
    try:
        options = store.proposal(now, changes | ({"game": game.name} if game else {}))
    except GuessAgainError as error:
        return Notice(" ".join([*said, str(error)]), warning=True)
    if game:
        move = None if state.blank else NewGame(state, options)
        return offer_to_name(game, length, move)._replace(warning=True)
    return Notice(" ".join(said), (Offer(label, NewGame(state, options)),), warning=True)
