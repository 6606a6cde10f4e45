"""A language in which each message is the English one, marked and longer."""

import re
from functools import cache

from babel.messages import Catalog

from guessagain.app.engine import worker
from guessagain.resources import build_catalogues, translation
from guessagain.resources.translation import DOMAIN

OPEN, CLOSE, PADDING = "«", "»", "·"
GROWTH = 0.3
"""German and French run about this much longer than English."""
MARKS = "between thousands", "before decimals", "after a percentage"

template = cache(build_catalogues.extracted)


def lengthened(text):
    """Each word gets its own padding, so English shows even inside a placeholder."""

    def padded(word):
        return word[0] + PADDING * round(GROWTH * len(re.sub(r"{.*?}", "", word[0])))

    return OPEN + re.sub(r"\S+", padded, text) + CLOSE


@cache
def compiled():
    catalogue = Catalog("en", fuzzy=False)
    for message in template():
        if message.id and message.context not in MARKS:
            text = (
                tuple(map(lengthened, message.id))
                if message.pluralizable
                else lengthened(message.id)
            )
            catalogue.add(message.id, text, context=message.context)
    return build_catalogues.compiled(catalogue)


def install(folder, code):
    path = folder / code / "LC_MESSAGES" / f"{DOMAIN}.mo"
    path.parent.mkdir(parents=True)
    path.write_bytes(compiled())


def begin(folder, *given):
    """Stands in for the start of a question, so that the worker process finds this language too."""
    translation.FOLDER = folder
    worker._begin(*given)
