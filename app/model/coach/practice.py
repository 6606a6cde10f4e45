"""A game against the computer, for the window and the terminal alike."""

import random
from collections import defaultdict
from collections.abc import Sequence

from guessagain.app.model import phrases
from guessagain.app.model.coach import hints
from guessagain.app.model.coach.hint_facts import Fact, facts_about
from guessagain.app.model.coach.review import PlayedGame, lexicon_on, playable, played_game
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.storage.history import Past
from guessagain.app.storage.statistics import StatisticsFile
from guessagain.resources.translation import tr, tr_count
from guessagain.solver import Advice, Board, Game, IllegalError, Lexicon, MalformedError
from guessagain.solver.coach.facts import likely_words
from guessagain.solver.rules.clues import Clues
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.opponents import Absurdle, Host, Secrets, take_turn

_MOST_WORDS_NAMED = 20


class Practice:
    """One practice game. Past answers weigh only on a past puzzle, and it never adds to them."""

    def __init__(
        self,
        setup: GameSetup,
        statistics: StatisticsFile | None,
        answers: Sequence[str] = (),
        *,
        absurdle: bool = False,
        past: Past | None = None,
        first_letter: str = "",
    ) -> None:
        """Without `statistics`, the game leaves no trace. `past` is a daily puzzle to play.

        Raises a GuessAgainError if the options or the list don't allow the game.
        """
        self.day = past.day if past and setup.daily else None
        self.setup = setup if self.day else setup.under(setup.options.without_past_answers())
        self._options, self._statistics = self.setup.options, statistics
        clues = self._options.spell_clues(Clues(first_letter=first_letter))
        lexicon = setup.plain
        if past and self.day:
            lexicon = lexicon_on(self.day, lexicon, setup.past, past.word)
        self.game = self._options.start(lexicon, clues)
        self.absurdle, self.given_up = absurdle, False
        self._facts_told: dict[int, list[Fact]] = defaultdict(list)
        """By board, over the whole game."""
        self._hints: list[tuple[str, Fact | None]] | None = None
        """Those left to give in this turn. None until the first is asked for."""
        self._hinted: tuple[int, str] | None = None
        """The row for which a hint gave a word, and that word."""
        self._host: Host
        if absurdle:
            if self.game.boards > 1:
                raise IllegalError(tr("Absurdle has a single board."))
            self._give_first_letter(random.Random(self._options.seed).sample(self._pool(), 1))
            self._host = Absurdle(self._pool())
        elif past:
            self._host = Secrets([self._checked_past(past)])
        else:
            self._host = Secrets(self._checked(answers) if answers else self._draw())
            self._give_first_letter(self.answers())

    def again(self) -> "Practice":
        """A new game under the same rules. It may wait on the statistics' file."""
        letter = "" if self._options.rules.first_letter else self.game.clues.first_letter
        return Practice(self.setup, self._statistics, absurdle=self.absurdle, first_letter=letter)

    @property
    def over(self) -> bool:
        return self.given_up or self.game.won or (self.game.lost and not self.absurdle)

    @property
    def gradable(self) -> bool:
        """Grades are for one board with a fixed answer, and a limit on guesses."""
        return self.game.boards == 1 and not self.absurdle

    @property
    def followed_hint(self) -> bool:
        """The last word played is the one that a hint gave, so it earns no grade."""
        rows = self.game.rows
        return bool(rows) and self._hinted == (len(rows) - 1, rows[-1].word)

    def guess(self, text: str) -> None:
        """Play a word. A refused one costs no turn."""
        word = playable(text, self._options, self.game)
        was_over = self.over
        self.game, self._hints = take_turn(self.game, word, self._host), None
        if self.over and not was_over:
            self._record()

    def give_up(self) -> None:
        """End the game as a loss."""
        if not self.over:
            self.given_up = True
            self._record()

    def next_hint(self) -> str | None:
        """The next hint of this turn, or None when only the solver's word is left to give."""
        board = hints.easiest_board(self.game)
        number = self.game.all_boards.index(board)
        if self._hints is None and self.absurdle:  # it has no answer to tell of
            self._hints = [(text, None) for text in hints.hints_for(self.game, None)]
        elif self._hints is None:
            answer = self._host.reveal(self.game)[number]
            facts = facts_about(answer, board, self._facts_told[number])
            self._hints = [(self._worded(board, fact), fact) for fact in facts]
        if not self._hints:
            return None
        text, fact = self._hints.pop(0)
        self._facts_told[number] += [fact] if fact else []
        return text

    def give_word(self, advice: Advice) -> str:
        """The last hint of a turn."""
        self._hinted = len(self.game.rows), advice.guess
        return hints.word_hint(advice)

    def standing_hints(self) -> list[str]:
        """The facts given so far that the colours have not yet made needless."""
        return [
            self._worded(board, fact)
            for number, board in enumerate(self.game.all_boards)
            for fact in self._facts_told[number]
            if not all(map(fact.holds, self.game.lexicon.spell(board.ids[: board.likely])))
        ]

    def played(self) -> PlayedGame:
        """A `gradable` game so far."""
        turns, (answer,) = self.game.board().turns, self.answers()
        return played_game(self.setup, turns, answer, self.day, self.game.clues)

    def answers(self) -> Sequence[str]:
        """The secret word of each board. Show them only once the game is over."""
        return self._host.reveal(self.game)

    def result(self) -> str:
        if self.game.won and self.absurdle:
            return tr_count(
                "You beat Absurdle in {count} guess!",
                "You beat Absurdle in {count} guesses!",
                len(self.game.rows),
            )
        if self.game.won:
            return phrases.result(self.game)
        answers = self.answers()
        return tr_count(
            "The answer was {words}.",
            "The answers were {words}.",
            len(answers),
            words=phrases.listed(answers),
        )

    def _give_first_letter(self, answers: Sequence[str]) -> None:
        clues = self._options.with_first_letter(self.game.clues, answers)
        self.game = self._options.start(self.game.lexicon, clues)

    def _worded(self, board: Board, fact: Fact) -> str:
        return hints.on_board(self.game, board, fact.text())

    def _record(self) -> None:
        if self._statistics and not self.absurdle:
            self._statistics.record(self._options, len(self.game.rows) if self.game.won else None)

    def _checked(self, texts: Sequence[str]) -> list[str]:
        answers = [self._options.word(text) for text in texts]
        if len(answers) != self.game.boards:
            raise MalformedError(
                tr(
                    "Give one answer for each board: {boards}, not {given}.",
                    boards=self.game.boards,
                    given=len(answers),
                )
            )
        for word in answers:
            name, letter = capitals(word), self.game.clues.first_letter
            if not self.game.lexicon.weight(word):
                raise IllegalError(tr("{word} is not among the possible answers.", word=name))
            if not word.startswith(letter):
                raise IllegalError(
                    tr("{word} doesn't begin with {letter}.", word=name, letter=capitals(letter))
                )
        return answers

    def _checked_past(self, past: Past) -> str:
        if (self.game.boards, self.game.lexicon.length) != (1, len(past.word)):
            raise IllegalError(tr("A daily puzzle has one board of five letters."))
        if not self.game.board().chance_of(past.word):  # never give the word away
            raise IllegalError(
                tr("The answer of {day} is not among the possible answers.", day=past.day)
            )
        return past.word

    def _pool(self) -> list[str]:
        return secret_pool(self.game.lexicon, self.game.boards, self.game.clues.first_letter)

    def _draw(self) -> list[str]:
        """Random answers. Unless seeded, they avoid as many of the latest ones as they can."""
        pool, boards, seed = self._pool(), self.game.boards, self._options.seed
        if seed is not None or not self._statistics:
            return random.Random(seed).sample(pool, boards)
        dealt = [word for word in self._statistics.dealt() if word in pool]
        recent = set(dealt[::-1][: len(pool) - boards])
        answers = random.sample([word for word in pool if word not in recent], boards)
        self._statistics.deal(answers)
        return answers


def no_grade() -> str:
    return tr("The hint gave you that word, so it gets no grade.")


def what_fits(game: Game, board: Board) -> str:
    """How many words fit, and the likely ones by name if they are few."""
    count, named = board.remaining, sorted(likely_words(board))
    words, rare = phrases.listed(named), count - len(named)
    if board.likely <= _MOST_WORDS_NAMED and rare:
        text = tr_count(
            "{total:,} words left: {words} and {count:,} rare.",
            "{total:,} words left: {words} and {count:,} rare.",
            rare,
            total=count,
            words=words,
        )
    elif board.likely <= _MOST_WORDS_NAMED:
        text = tr_count(
            "{count} word left: {words}.", "{count} words left: {words}.", count, words=words
        )
    elif board.likely < count:
        text = tr(
            "{count:,} words left, {likely:,} of them likely.", count=count, likely=board.likely
        )
    else:
        text = tr_count("{count:,} word left", "{count:,} words left", count)
    return hints.on_board(game, board, text)


def secret_pool(lexicon: Lexicon, boards: int, first_letter: str = "") -> list[str]:
    """The common words, or every possible answer if those are too few for the boards."""
    for words in lexicon.common(), sorted(lexicon.spell(lexicon.answers)):
        if len(pool := [word for word in words if word.startswith(first_letter)]) >= boards:
            return pool
    if first_letter:
        letter = capitals(first_letter)
        raise IllegalError(tr("No answer in the list begins with {letter}.", letter=letter))
    raise IllegalError(tr("The list has too few answers for this many boards."))
