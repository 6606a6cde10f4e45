"""What the player is told, with the next steps on offer."""

from collections.abc import Callable
from typing import Any, NamedTuple, Self, TypeAlias

from guessagain.app.model.moves import Move
from guessagain.app.model.phrases import language_name
from guessagain.resources.translation import tr
from guessagain.solver.rules.language import Language
from guessagain.solver.words.priors import WORDLE_LENGTH

USE_WORKING_COPY, FORGET_WIN = "working-copy", "forget-win"
"""The actions that the model itself offers."""


class ChangeOptions(NamedTuple):
    """Options to play under from now on, by name."""

    changes: dict[str, Any]

    @classmethod
    def of_language(cls, language: Language, length: int) -> Self:
        """The language's own list, with words of this length if it has any."""
        length = length if length in language.lengths else WORDLE_LENGTH
        return cls({"language": language.code, "words": None, "answers": None, "length": length})


Offered: TypeAlias = Move | ChangeOptions | str
"""What accepting an offer does. A string is the name of an action."""


class Offer(NamedTuple):
    label: str
    accept: Offered


class Notice(NamedTuple):
    text: str
    offers: tuple[Offer, ...] = ()
    warning: bool = False


def language_offer(language: Language, length: int) -> Offer:
    name, own = language_name(language), language.own_name
    both = f"{name} ({own})" if name == language.name != own else name  # English may be foreign
    label = tr("Play in {language}", language=both)
    return Offer(label, ChangeOptions.of_language(language, length))


Tell: TypeAlias = Callable[[Notice], None]
