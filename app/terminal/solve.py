"""`guessagain solve`: the window's job, a line at a time."""

import re
from argparse import ArgumentParser, Namespace

from guessagain.app.arguments import CLUES, RULES, SOLVER, WORDS, add_options
from guessagain.app.engine.diagnosis import Trouble
from guessagain.app.flags import clues_from, options_from
from guessagain.app.model import phrases
from guessagain.app.model.file_queue import ImmediateQueue
from guessagain.app.model.moves import (
    AcceptRepair,
    AddWords,
    ChooseWord,
    ColourBoard,
    EnterRow,
    NewGame,
    Nope,
    SetClues,
)
from guessagain.app.model.notices import USE_WORKING_COPY, ChangeOptions, Notice, Offer
from guessagain.app.model.session import Session
from guessagain.app.model.state import PlayState
from guessagain.app.terminal import report
from guessagain.app.terminal.output import open_words, prompt_lines, say
from guessagain.app.terminal.progress import advice_with_progress, ctrl_c_as_stop
from guessagain.solver import Clues, GuessAgainError, IllegalError, MalformedError
from guessagain.solver.rules.colours import COLOUR_LETTERS, HIDDEN, SHADES, is_win, parse_colours
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.letters import capitals

_BETWEEN_COLOURS = r"\s*,\s*|\s+"
_FIRST_ROW = re.compile(r"\w\s*([_?.…]|\d|$)")
_CLUES = re.compile(r"[-+^!]|\w*_|\w*\?\S*$")
_COMMANDS = ("nope", "undo", "copy")
"""These are words too, in a game of four letters."""
_HELP = """\
goeeg        the colours of the suggested word: g green, o orange, e grey
crane goeeg  another word that you played, and its colours; or the word, then the colours
_a_er +t -s  clues: letters by place, letters that the answer has, and letters that it lacks
!___r_       a clue too: an R, but not in this place. A line of clues replaces the last one
goeeg,eeoee  with several boards, colours for each unsolved one
nope         the game doesn't know the word: remove it from your list
undo         take back the last line
fix 1        accept a numbered repair
row 2 goeeg  correct an earlier row (or: row 2 crane goeeg)
add WORD     add a word to your list, or restore it
copy         go on with a working copy of a read-only list
list, new, help, quit
A repeated letter lights up only as often as the answer has it, greens first:
RESET against REBUT is ggeeg, because REBUT has no second E."""


def add_arguments(parser: ArgumentParser) -> None:
    add_options(parser, WORDS, RULES, CLUES, SOLVER)


def run(args: Namespace) -> int:
    setup = open_words(options_from(args), report=True)
    state = PlayState(clues=clues_from(args, setup.options))
    dialogue = _Dialogue(Session(setup, ImmediateQueue(), _tell, state=state))
    say("Type the colours, such as goeeg (g green, o orange, e grey), or nope, or help.")
    dialogue.advise()
    for line in prompt_lines():
        if line.lower() in ("quit", "exit", "q"):
            break
        try:
            dialogue.obey(line)
        except GuessAgainError as error:
            say(str(error))
    return 0


def _tell(notice: Notice) -> None:
    say(" ".join([notice.text, *(f"{offer.label}: {_how(offer)}." for offer in notice.offers)]))


def _how(offer: Offer) -> str:
    match offer.accept:
        case AddWords(words):
            return f'type "add {words[0]}"'
        case ChangeOptions(changes):
            return f"start again with --language {changes['language']}"
    return 'type "copy"' if offer.accept == USE_WORKING_COPY else 'type "undo"'


class _Dialogue:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._troubles: list[Trouble] = []

    def advise(self) -> None:
        session = self._session
        game = session.game
        if session.state.waiting:
            words = phrases.listed(row.word for row in game.rows)
            say(f"Board {game.boards_in_view} is in view. Type its colours for {words}.")
            return
        if session.needs_first_letter:
            say("Type the first letter, and a dot for each other tile, as in M.......")
            return
        self._troubles = session.setup.diagnose(game)
        with ctrl_c_as_stop(session.options.effort) as stop:
            session.suggest(advice_with_progress(session.setup, game, stop))
        report.show(game, session.advice, self._troubles)
        if game.won:
            say('Type "new" for another game, or "quit".')
        elif self._troubles and self._troubles[0].stuck:
            say('Type "fix 1" to accept a repair, "add WORD", "row N COLOURS" or "undo".')

    def obey(self, line: str) -> None:
        match line.lower().split():
            case ["help" | "?"]:
                print(_HELP, flush=True)
            case ["list"]:
                report.show_words(self._session.game)
            case _ if self._session.needs_first_letter and _FIRST_ROW.match(line):
                self._session.play(NewGame.from_first_row(line, self._session.options))
                self.advise()
            case [word] if word not in _COMMANDS and self._is_word(word):
                self._choose(self._session.options.word(word))
            case _:
                self._change(line)
                self.advise()

    def _change(self, line: str) -> None:
        session = self._session
        match line.lower().split():
            case ["nope"]:
                session.play(Nope())
            case ["undo"]:
                session.undo()
            case ["new"]:
                session.play(NewGame())
            case ["copy"]:
                session.use_working_copy()
            case ["add", _]:
                session.play(AddWords((session.options.word(line.split()[1]),)))
            case ["fix", *number]:
                fixes = report.fixes(self._troubles)
                board, fix = fixes[_place("".join(number) or "1", len(fixes), "repair")]
                session.play(AcceptRepair(board, fix.changes))
            case ["row", number, *_]:
                row = " ".join(line.split()[2:])  # as typed, since a capital I may be an ı
                self._enter(_place(number, len(session.game.rows), "row"), row)
            case _ if session.game.won:
                raise IllegalError('The game is won. Type "new" for another.')
            case _ if session.state.waiting:
                self._colour_board(line)
            case _ if _CLUES.match(line) and session.game.boards == 1:
                session.play(SetClues(session.options.spell_clues(Clues.parse(line))))
            case _:
                self._enter(len(session.state.rows), line)

    def _is_word(self, text: str) -> bool:
        """Whether a line names the word played. GOOEY does, though its letters are colours too."""
        session = self._session
        word = session.options.spell(text)
        if session.game.won or session.state.waiting or not word.isalpha():
            return False
        if word in session.game.lexicon:
            return bool(word.strip(SHADES))
        # A slip in a row's colours must not pass for a word that the list lacks.
        colour_letters = sum(letter in COLOUR_LETTERS for letter in word)
        return len(word) == session.options.length and colour_letters < len(word) - 1

    def _choose(self, word: str) -> None:
        self._session.play(ChooseWord(word))
        say(f"Now type the colours of {capitals(word)}.")

    def _colour_board(self, line: str) -> None:
        rows, length = len(self._session.game.rows), self._session.options.length
        colours = tuple(parse_colours(text, length) for text in re.split(_BETWEEN_COLOURS, line))
        if len(colours) > rows or (len(colours) < rows and not is_win(colours[-1])):
            raise MalformedError(f"Give colours for all {rows} rows, joined by commas.")
        self._session.play(ColourBoard(colours))

    def _enter(self, row: int, line: str) -> None:
        """Read a row completely before changing anything, so that a typo costs nothing."""
        session, options = self._session, self._session.options
        parts = re.fullmatch(r"([^\s,:]{2,})[\s:]+(.+)", line)
        named = (
            parts and any(map(str.isalpha, parts[1])) and self._names_word(parts[1], parts[2], row)
        )
        word, text = (options.word(parts[1]), parts[2]) if parts and named else (None, line)
        colours = self._colours(row, text)
        rows = session.state.rows
        if row < len(rows):
            word = word or rows[row].word
        elif not (word := word or session.position.word):
            raise IllegalError("There is no suggestion to colour: give the word too.")
        elif objection := session.game.objection(word):
            say(objection)
        in_view, hidden = session.game.boards_in_view, HIDDEN * options.length
        boards = tuple(colours.get(n, "" if n < in_view else hidden) for n in range(options.boards))
        session.play(EnterRow(Row(word, boards), row))

    def _names_word(self, first: str, rest: str, row: int) -> bool:
        """With several boards, `goeeg eeoee` is two boards' colours, not a word and its colours."""
        boards = len(self._open_boards(row))
        return boards == 1 or "," in rest or len(rest.split()) == boards

    def _colours(self, row: int, text: str) -> dict[int, str]:
        boards, length = self._open_boards(row), self._session.options.length
        texts = [text] if self._session.game.boards == 1 else re.split(_BETWEEN_COLOURS, text)
        if len(texts) == self._session.game.boards:
            texts = [texts[board] for board in boards]
        if len(texts) != len(boards):
            raise MalformedError(f"Give colours for {len(boards)} boards, joined by commas.")
        return {b: parse_colours(each, length) for b, each in zip(boards, texts, strict=True)}

    def _open_boards(self, row: int) -> list[int]:
        boards = enumerate(self._session.game.all_boards[: self._session.game.boards_in_view])
        return [n for n, board in boards if not board.solved or row < len(board.turns)]


def _place(text: str, count: int, what: str) -> int:
    if text not in map(str, range(1, count + 1)):
        raise IllegalError(f"There is no {what} {text}.")
    return int(text) - 1
