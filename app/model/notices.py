"""What the player is told, with the next steps on offer."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from guessagain.app.model.moves import Move

USE_WORKING_COPY, FORGET_WIN = "working-copy", "forget-win"
"""The actions that the model itself offers."""


class Offer(NamedTuple):
    label: str
    accept: Move | str
    """A move, or the name of an action."""


class Notice(NamedTuple):
    text: str
    offers: tuple[Offer, ...] = ()
    warning: bool = False


Tell: TypeAlias = Callable[[Notice], None]
