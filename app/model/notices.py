"""What the player is told, with the next steps on offer."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from guessagain.app.model.moves import Move

USE_WORKING_COPY, FORGET_WIN = "working-copy", "forget-win"
"""The actions that the model itself offers."""


class Choice(NamedTuple):
    """Options to play under from now on, by name."""

    changes: dict[str, Any]


Offered: TypeAlias = Move | Choice | str
"""What accepting an offer does. A string is the name of an action."""


class Offer(NamedTuple):
    label: str
    accept: Offered


class Notice(NamedTuple):
    text: str
    offers: tuple[Offer, ...] = ()
    warning: bool = False


Tell: TypeAlias = Callable[[Notice], None]
