"""The errors that bad input can cause. Each message is one sentence fit to show a player."""


class GuessAgainError(Exception):
    """Base of every error that we raise on purpose."""


class MalformedError(GuessAgainError, ValueError):
    """The input cannot be read: `goq` is not a row of colours."""


class IllegalError(GuessAgainError, ValueError):
    """The input can be read, but the rules forbid it: a guess after the game is won."""
