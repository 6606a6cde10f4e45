"""What the controller has to say, with the next steps that it offers."""

from collections.abc import Callable
from typing import NamedTuple


class Offer(NamedTuple):
    label: str
    accept: Callable[[], object]
    command: str = ""
    """What to type for it in the terminal, if anything."""


class Notice(NamedTuple):
    text: str
    offers: tuple[Offer, ...] = ()
    warning: bool = False
