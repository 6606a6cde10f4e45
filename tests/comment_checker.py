"""Plays like a person, and checks what the coach says of it with the plain scorer alone."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property

import pytest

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
        self.wrong_places |= {*game.clues.misplaced}
        self.greens = {n: x for n, (x, colour) in tiles if colour == "g"} | game.clues.placed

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

    def sizes(self, word):
        return sorted(Counter(score(word, each) for each in self.likely).values(), reverse=True)

    def trap_size(self, word):
        """Of the largest trap that the word is a guess inside."""
        patterns = (f"{word[:n]}_{word[n + 1 :]}" for n in range(len(word)))
        return max(len(self.matching(each)) for each in patterns) if self.chance(word) else 0

    def traps_left(self, word):
        def open_places(group):
            return sum(len(set(letters)) > 1 for letters in zip(*group, strict=True))

        return [len(g) for g in self.groups(word) if len(g) > 2 and open_places(g) == 1]

    def fault(self, mistake, word):
        """The letters, or whatever else, that give a word this mistake."""
        return {
            "broke-rule": lambda: self.game.objection(word),
            "repeated-word": lambda: word in (played for played, _ in self.turns),
            "not-an-answer": lambda: not self.chance(word),
            "absent-letter": lambda: self.absent & set(word),
            "dropped-letter": lambda: self.present - set(word),
            "same-place": lambda: {x for _, x in self.wrong_places & set(enumerate(word))},
        }[mistake]()

    def has(self, mistake, grade):
        """Whether the word has this mistake, and the best word is free of it."""
        word, best = grade.word, grade.best
        if mistake == "trap":
            trap = self.matching(grade.trap.pattern)
            outcomes = [len({score(guess, each) for each in trap}) for guess in (word, best)]
            return self.trap_size(word) > 2 and outcomes[1] > outcomes[0]
        if mistake == "risked-loss":
            return grade.loss_chance > grade.best_loss_chance
        if mistake == "weak-split":
            return any(
                left(word, among) > left(best, among)
                for left in (self.average_left, self.most_left)
                for among in (self.likely, self.chances)
            )
        return self.fault(mistake, word) and not self.fault(mistake, best)


def check_game(game, grades):
    """Check every figure, mistake and comment."""
    before = Plain(replace(game, rows=()))
    for grade in grades:
        after, said = before.after(grade.word, grade.colours), comment(grade)
        where = *map(str, after.game.rows), said
        assert (grade.before, grade.after) == (len(before.chances), len(after.chances)), where
        assert [*grade.split.sizes] == before.sizes(grade.word), where
        assert [*grade.best_split.sizes] == before.sizes(grade.best), where
        assert grade.mistakes or grade.skill >= 60, where
        assert grade.skill <= 50 or grade.loss_chance - grade.best_loss_chance < 0.1, where
        for mistake in grade.mistakes:
            assert before.has(mistake, grade), (mistake, where)
        if before.game.guesses_left in (1, 2) and not grade.objection:
            assert abs(grade.loss_chance - before.loss(grade.word)) < 0.011, where
            assert abs(grade.best_loss_chance - before.loss(grade.best)) < 0.011, where
        if objection := before.game.objection(grade.word):
            assert (said, grade.skill) == (objection, 0), where
        else:
            assert _is_true(said, before, grade), where
        before = after


def _is_true(said, at, grade):
    """The sentence is read as a player would read it: the lesson's name plays no part."""
    fields = {
        "WORD": capitals(grade.word),
        "BEST": capitals(grade.best),
        "#": r"([\d,.]*\d)",
        "%": r"([<>]?[\d.]+)%",
        "@": r"((?:\w+(?:, | and ))*\w+)",
    }
    for claim, holds in _claims(at, grade).items():
        pattern = re.sub("|".join(fields), lambda field: fields[field[0]], claim)
        if found := re.fullmatch(rf"{pattern}\.", said):
            return holds(*(_value(text) for text in found.groups()))
    return False


def _value(text):
    if re.fullmatch(r"[<>]?[\d,.]+", text):
        return float(re.sub("[<>,]", "", text))
    return "".join(map(normalise, re.split(", | and ", text)))


def _claims(at, grade):
    word, best, likely = grade.word, grade.best, len(at.likely)
    groups, best_groups = len(at.sizes(word)), len(at.sizes(best))
    top, riskier = grade.skill == 99 and word == best, grade.loss_chance > grade.best_loss_chance

    def near(percent, chance):
        return abs(percent / 100 - chance) <= 0.0101

    def slip(mistake):
        return lambda letters: at.has(mistake, grade) and set(letters) == at.fault(mistake, word)

    def in_trap(pattern, size):
        inside = re.fullmatch(pattern.replace("_", "."), word)
        return inside and len(at.matching(pattern)) == size > 2 and at.has("trap", grade)

    def keeps_greens(guess):
        return all(guess[place] == letter for place, letter in at.greens.items())

    def new_tests(guess):
        return sum(at.tests(guess, x) for x in set(guess) - at.present - at.absent)

    def averages(played, better):
        true = at.average_left(word), at.average_left(best)
        return played > better and (played, better) == pytest.approx(true, rel=0.05)

    def doubles(guess):
        return {x for x in set(guess) - at.present - at.absent if guess.count(x) > 1}

    def most_of_all(guess):
        return max(1, at.most_left(guess, at.chances))

    return {
        "WORD is the only word that fits": lambda: [*at.chances] == [word],
        "WORD is the only likely word": lambda: at.likely == [word],
        "WORD is as good a last try as any: its chance is %": lambda chance: (
            near(chance, at.chance(word)) and at.chance(word) > 0.95 * at.chance(at.likely[0])
        ),
        "WORD is the best opener: it splits the likely words into # groups": lambda count: (
            top and not at.turns and count == groups > 1
        ),
        "WORD is an excellent choice, almost as good as BEST": lambda: (
            grade.skill >= 95 and word != best
        ),
        "With two likely words left, it is right to try one of them, as WORD does": lambda: (
            top and likely == 2 and word in at.likely
        ),
        "WORD is as good a try as any: this mode leaves no way out of the @ trap": lambda pattern: (
            top
            and len(at.matching(pattern)) > 2
            and all(map(keeps_greens, at.game.lexicon.spell(at.game.suggestible())))
        ),
        "WORD tells all # likely words apart": lambda count: count == likely == groups > 1,
        "No word does better than WORD, which splits the # likely words into # groups": (
            lambda *counts: top and counts == (likely, groups) and groups > 1
        ),
        "WORD is as good as any word here": lambda: top,
        "WORD was played before, so it tells you nothing new": lambda: at.has(
            "repeated-word", grade
        ),
        "WORD can't be the answer, and it was time to go for the win": lambda: (
            at.has("not-an-answer", grade) and (likely <= 2 or at.game.guesses_left == 1)
        ),
        "WORD guesses inside the @ trap of # likely words, and so loses % of the time": (
            lambda *trap: in_trap(*trap[:2]) and riskier and near(trap[2], grade.loss_chance)
        ),
        "WORD guesses inside the @ trap of # likely words, while BEST tests several at once": (
            in_trap
        ),
        "WORD guesses inside @ with # likely words left, while BEST tests more new letters": (
            lambda pattern, count: (
                {n: x for n, x in enumerate(pattern) if x != "_"} == at.greens
                and keeps_greens(word) > keeps_greens(best)
                and count == likely
                and new_tests(best) > new_tests(word)
            )
        ),
        "WORD reuses @, which you had already ruled out": slip("absent-letter"),
        "WORD leaves out @, which the answer must have": slip("dropped-letter"),
        "WORD puts @ in the wrong place again": slip("same-place"),
        "WORD can leave you with # words that differ in one letter, and loses % of the time": (
            lambda size, risk: (
                size in at.traps_left(word)
                and not at.traps_left(best)
                and riskier
                and near(risk, grade.loss_chance)
            )
        ),
        "WORD loses % of the time, while BEST loses %": lambda risk, least: (
            risk > least and near(risk, grade.loss_chance) and near(least, grade.best_loss_chance)
        ),
        "WORD can't be the answer, while BEST wins at once % of the time": lambda chance: (
            at.has("not-an-answer", grade) and near(chance, at.chance(best))
        ),
        "WORD wins at once only % of the time, while BEST does % of the time": lambda low, high: (
            low < high and near(low, at.chance(word)) and near(high, at.chance(best))
        ),
        "WORD can't tell any of the # likely words apart": lambda count: (
            count == likely and groups == 1 < best_groups
        ),
        "WORD can leave # of the # likely words, while BEST leaves # at most": lambda *counts: (
            counts == (at.most_left(word), likely, at.most_left(best)) and counts[0] > counts[2]
        ),
        "WORD doubles @, and leaves # likely words on average, while BEST leaves #": (
            lambda letters, *left: (
                set(letters) == doubles(word) and not doubles(best) and averages(*left)
            )
        ),
        "WORD leaves # likely words on average, while BEST leaves #": averages,
        "WORD splits the # likely words into # groups, while BEST makes #": lambda *counts: (
            counts == (likely, groups, best_groups) and 1 < groups < best_groups
        ),
        "Counting rare words too, WORD can leave #, while BEST leaves # at most": lambda *counts: (
            counts == (most_of_all(word), most_of_all(best)) and counts[0] > counts[1]
        ),
        "WORD looks as good as BEST, but takes # of a guess more in the long run": lambda waste: (
            0 < waste == pytest.approx(grade.waste, abs=0.0051)
        ),
    }
