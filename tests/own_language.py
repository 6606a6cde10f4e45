from guessagain.solver.words import priors
from guessagain.solver.words.recognition import language_of_list


def weigh(counts, answers=None, length=5):
    """A player's own list, weighted as the app would when no language is chosen."""
    return priors.weigh(counts, answers, length, language_of_list(counts))
