"""Plays like a person, and checks what the coach says of it with the plain scorer alone."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cached_property

from guessagain.app.model.coach.comments import comment
from guessagain.solver import Mode, score
from guessagain.solver.rules.letters import capitals, normalise


def careless_game(game, answer, rng):
    """Mostly likely words that fit, with rare words, near misses, repeats and new letters too."""
    known = game.lexicon.common()
    while not game.won and game.guesses_left:
        board, mood = game.board(), rng.random()
        others = [w for w in rng.sample(known, min(200, len(known))) if not game.objection(w)]
        tried = set(board.letter_colours())
        if not game.rows:
            word = max(others[:3] or [answer], key=lambda w: len(set(w)))
        elif mood < 0.65 or not others:
            word = rng.choice(board.candidates(board.likely)).word
        elif mood < 0.7:
            word = rng.choice(board.candidates(30)).word
        elif mood < 0.85:
            word = max(others, key=lambda w: (w != answer, -score(w, answer).count("e")))
        elif mood < 0.98 or game.objection(game.rows[0].word):
            word = max(others, key=lambda w: len(set(w) - tried))
        else:
            word = game.rows[0].word
        game = game.after(word, score(word, answer))
    return game


class Plain:
    """A position, worked out one word at a time."""

    def __init__(self, game, words=None):
        lexicon = game.lexicon
        self.game, self.turns = game, game.board().turns
        if words is None:
            words = filter(lexicon.weight, lexicon.words)
        words = [w for w in words if all(score(g, w) == colours for g, colours in self.turns)]
        words = (
            [w for w in words if not game.clues.objection(Mode.ULTRA, w)] if game.clues else words
        )
        total = sum(map(lexicon.weight, words))
        self.chances = {word: lexicon.weight(word) / total for word in words}
        tiles = [tile for turn in self.turns for tile in enumerate(zip(*turn, strict=True))]
        self.present = {x for _, (x, colour) in tiles if colour != "e"} | {*game.clues.needed}
        self.absent = ({x for _, (x, _) in tiles} | {*game.clues.absent}) - self.present
        self.wrong_places = {(n, x) for n, (x, colour) in tiles if colour == "o"}

    def after(self, word, colours):
        return Plain(self.game.after(word, colours), self.chances)

    @cached_property
    def likely(self):
        return sorted(self.chances, key=self.chances.get, reverse=True)[: self.game.board().likely]

    def chance(self, word):
        return self.chances.get(word, 0)

    def groups(self, word, among=None):
        groups = defaultdict(list)
        for answer in among or self.likely:
            if answer != word:
                groups[score(word, answer)].append(answer)
        return list(groups.values())

    def most_left(self, word, among=None):
        return max(map(len, self.groups(word, among)), default=0)

    def average_left(self, word, among=None):
        groups = self.groups(word, among)
        left = sum(self.chance(each) * len(group) for group in groups for each in group)
        return left / sum(map(self.chance, among or self.likely))

    def tests(self, word, letter):
        places = [n for n, x in enumerate(word) if x == letter]
        return len({tuple(score(word, each)[n] for n in places) for each in self.likely}) > 1

    def matching(self, pattern):
        return [word for word in self.likely if re.fullmatch(pattern.replace("_", "."), word)]

    def loss(self, word):
        """The exact chance of losing, which is plain only with one or two guesses left."""
        groups = self.groups(word, self.chances)
        saved = sum(max(map(self.chance, group)) for group in groups)
        return 1 - self.chance(word) - saved * (self.game.guesses_left == 2)

    def surely_wins(self, word):
        """Whether every word that fits can be reached in time, by trying every later guess."""
        for group in self.groups(word, self.chances):
            if len(group) >= self.game.guesses_left:
                later = Plain(self.game.after(word, score(word, group[0])), group)
                legal = (w for w in self.game.lexicon.words if not later.game.objection(w))
                if later.game.guesses_left < 2 or not any(map(later.surely_wins, legal)):
                    return False
        return True

    def has(self, mistake, grade):
        word, best = grade.word, grade.best
        patterns = (f"{word[:n]}_{word[n + 1 :]}" for n in range(len(word)))
        return {
            "repeated-word": lambda: word in (played for played, _ in self.turns),
            "not-an-answer": lambda: not self.chance(word) and self.chance(best),
            "trap": lambda: self.chance(word) and max(len(self.matching(p)) for p in patterns) > 2,
            "absent-letter": lambda: self.absent & set(word),
            "dropped-letter": lambda: self.present - set(word),
            "same-place": lambda: self.wrong_places & set(enumerate(word)),
            "risked-loss": lambda: grade.loss_chance > grade.best_loss_chance,
            "weak-split": lambda: any(
                left(word, among) > left(best, among)
                for left in (self.average_left, self.most_left)
                for among in (self.likely, self.chances)
            ),
        }[mistake]()


def check_game(game, grades):
    """Check every figure, mistake and comment. Returns the patterns of the claims made."""
    before, made = Plain(replace(game, rows=())), set()
    for grade in grades:
        after, said = before.after(grade.word, grade.colours), comment(grade)
        where = *map(str, after.game.rows), said
        assert (grade.before, grade.after) == (len(before.chances), len(after.chances)), where
        assert grade.mistakes or grade.skill >= 60, where
        assert grade.skill <= 50 or grade.loss_chance - grade.best_loss_chance < 0.1, where
        for mistake in grade.mistakes:
            assert before.has(mistake, grade), (mistake, where)
        if before.game.guesses_left in (1, 2):
            assert abs(grade.loss_chance - before.loss(grade.word)) < 0.011, where
            assert abs(grade.best_loss_chance - before.loss(grade.best)) < 0.011, where
        choice, outcome = said.split(". ")
        ours, _, theirs = choice.partition("; ")
        for text, claims in (
            (ours, _about_a_word(before, grade, grade.word, grade.loss_chance)),
            (theirs, _about_a_word(before, grade, grade.best, grade.best_loss_chance)),
            (outcome, _about_the_colours(before, after, grade)),
        ):
            made |= _check(text, claims, where)
        before = after
    return made


def _check(text, claims, where):
    """Each claim is struck out once it is found true. Only joining words may be left."""
    made = set()
    for pattern, is_true in claims.items():
        if found := re.search(pattern, text):
            assert is_true(*found.groups()), (found[0], where)
            text = text.replace(found[0], " ", 1)
            made.add(pattern)
    assert set(re.findall(r"\w+", text)) <= {"and", "but", "it", "so", "which"}, (text, where)
    return made


_NAMES = r"((?:[^\Wa-z\d]+(?:, | and ))*[^\Wa-z\d]+)\b"
_COUNT = r"([\d,.]*\d)"
_WORDS = r"( likely)? words?"
_OFTEN = r"(one time in \d+|half the time|\d+% of the time)"


def _names(text):
    return [normalise(name) for name in re.split(", | and ", text)]


def _near(text, value):
    return abs(float(text.replace(",", "")) - value) <= 0.05 * value


def _as_often(text, chance):
    number = int(re.sub(r"\D", "", text) or 2)
    return (
        abs(number / 100 - chance) <= 0.0051 if "%" in text else abs(number * chance - 1) <= 0.051
    )


def _about_a_word(at, grade, word, loss):
    among = at.chances if "words that fit" in comment(grade) else None
    likely, new = at.likely, set(word) - at.present - at.absent

    def counts(number, qualified):
        """A count that is not called likely is of all the words that fit."""
        return int(number) == len(likely if qualified else at.chances) == len(likely)

    def tests(letters, of=word):
        return all(x not in at.present | at.absent and at.tests(of, x) for x in _names(letters))

    def leaves_trap(pattern, size):
        trap = set(at.matching(normalise(pattern)))
        return any(len(group) == int(size) and set(group) <= trap for group in at.groups(word))

    return {
        rf"^{capitals(word)}\b": lambda: True,
        r"is the only word that fits": lambda: [*at.chances] == [word],
        r"is the only likely word": lambda: likely == [word],
        r"is as good a last try as any": lambda: at.chance(word) > 0.9 * at.chance(likely[0]),
        rf"With two{_WORDS} left, it is right to try one of them, as {capitals(word)} does": (
            lambda qualified: counts(2, qualified) and word in likely
        ),
        r"is as good a try as any: the mode leaves no way out of the (\S+) trap": lambda pattern: (
            len(at.matching(normalise(pattern))) > 2
            and all(
                re.fullmatch(normalise(pattern).replace("_", "."), each)
                for each in at.game.lexicon.spell(at.game.suggestible())
            )
        ),
        r"is the best (?:opener|choice)": lambda: grade.skill == 99,
        r"is an excellent (?:opener|choice)": lambda: grade.skill >= 95,
        r"is (?:sound|a fair opener)": lambda: grade.skill >= 80,
        r"was played before, so it tells nothing new": lambda: at.has("repeated-word", grade),
        r"tries just one of the (\d+) words in the (\S+) trap": lambda size, pattern: (
            len(trap := at.matching(normalise(pattern))) == int(size) and word in trap
        ),
        r"tries a rare word in the (\S+) trap": lambda pattern: (
            len(at.matching(normalise(pattern))) > 2 and at.chance(word) and word not in likely
        ),
        r"can leave you in the (\S+) trap of (\d+) words": leaves_trap,
        rf"reuses the grey {_NAMES}": lambda x: set(_names(x)) == at.absent & set(word),
        rf"leaves out the known {_NAMES}": lambda x: set(_names(x)) == at.present - set(word),
        rf"puts {_NAMES} in the same wrong places? again": lambda x: (
            set(_names(x)) == {letter for _, letter in at.wrong_places & set(enumerate(word))}
        ),
        rf"spends an extra tile on {_NAMES}": lambda x: min(map(word.count, _names(x))) > 1,
        r"can't be the answer": lambda: not at.chance(word),
        r"can leave (?:(\d+) of the|all) (\d+) words that fit": lambda most, number: (
            (at.most_left(word, among), len(at.chances)) == (int(most or number), int(number))
        ),
        r"could be the answer|fits": lambda: at.chance(word),
        r"is almost never the answer": lambda: 0 < at.chance(word) < 0.005,
        r"is almost always the answer": lambda: at.chance(word) > 0.995,
        rf"is the answer (?:only )?{_OFTEN}": lambda often: _as_often(often, at.chance(word)),
        r"tests new letters": lambda: any(at.tests(word, letter) for letter in new),
        rf"tests (?:(\w) and )?the place of {_NAMES}": lambda letter, known: (
            (not letter or tests(letter)) and all(at.tests(word, x) for x in _names(known))
        ),
        rf"tests {_NAMES} instead of {_NAMES}": lambda gained, spared: (
            tests(gained) and tests(spared, grade.word) and not set(_names(spared)) & set(word)
        ),
        rf"tests {_NAMES}(?: at once)?": tests,
        rf"tells (?:all (\d+)|the two){_WORDS} apart": lambda number, qualified: (
            counts(number or 2, qualified) and at.most_left(word) <= 1
        ),
        r"tells them all apart": lambda: at.most_left(word, among) <= 1,
        rf"(?:can leave|leaves at most) (?:(\d+) of the|all) (\d+){_WORDS}": (
            lambda most, number, qualified: (
                counts(number, qualified) and at.most_left(word) == int(most or number)
            )
        ),
        r"leaves at most (\d+)": lambda most: at.most_left(word, among) == int(most),
        rf"leaves {_COUNT}(?:(?: likely)? words on average)?": lambda n: _near(
            n, at.average_left(word)
        ),
        r"guards against the rare words that also fit": lambda: (
            len(at.groups(word, at.chances)) + bool(at.chance(word)) > 1
        ),
        r"costs about .* guess in the long run": lambda: grade.waste >= 0.03,
        r"is less safe": lambda: grade.loss_chance > grade.best_loss_chance,
        rf"(?:loses the game|losing only) {_OFTEN}": lambda often: _as_often(often, loss),
        r"(?:loses the game|losing only) (?:almost )?always": lambda: loss > 0.99,
        r"for a near-certain win": lambda: loss < 0.005,
        r"for a sure win": lambda: at.surely_wins(word),
    }


def _about_the_colours(before, after, grade):
    def luck(very, kind):
        """By the weight of the words that the colours leave."""
        left = [sum(map(before.chance, g)) for g in before.groups(grade.word, before.chances)]
        ours = sum(map(before.chance, after.chances))
        worse = sum(each for each in left if each > ours + 1e-9)
        rank = worse + sum(each for each in left if abs(each - ours) <= 1e-9) / 2
        edge = 0.34 if very else 0.14
        return {"lucky": rank > 0.5 + edge, "unlucky": rank < 0.5 - edge}.get(
            kind, 0.35 < rank < 0.66
        )

    won = [*after.chances] == [grade.word]
    return {
        r"with a (?:little|lot of) luck": lambda: before.chance(grade.word) <= 0.5,
        r"It won the game": lambda: won and after.game.won and not after.game.lost,
        r"It missed and the game was lost": lambda: after.game.lost,
        r"The colours were (very )?(\w+)": luck,
        r"That still left|leaving": lambda: not won,
        rf"{_COUNT}{_WORDS}": lambda number, qualified: (
            int(number.replace(",", "")) == len(after.likely if qualified else after.chances)
        ),
        rf"{_NAMES} as the only likely word": lambda word: _names(word) == after.likely,
        rf": {_NAMES}": lambda words: set(_names(words)) == set(after.likely),
        rf"(?:only )?{_NAMES}": lambda words: set(_names(words)) == set(after.chances),
    }
