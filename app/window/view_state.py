"""The boards and the lists of words that the main window shows, as values."""

import re
from dataclasses import replace

from guessagain.app.model import phrases
from guessagain.app.model.purpose import purpose
from guessagain.app.model.session import Session
from guessagain.app.window.controller import Controller
from guessagain.app.window.widgets.board_view import BoardView, faces, view_of
from guessagain.app.window.widgets.tile import Face
from guessagain.app.window.widgets.word_list import Listed
from guessagain.resources.translation import figure, tr, tr_count
from guessagain.solver import Board
from guessagain.solver.rules.clues import OPEN_MARKS
from guessagain.solver.rules.colours import GREY
from guessagain.solver.search.forecast import Option
from guessagain.solver.search.openings import stored_openers
from guessagain.solver.words.priors import History


def boards(controller: Controller) -> list[BoardView]:
    session, cursor = controller.session, controller.cursor
    game, state = session.game, session.state
    if session.needs_first_letter or controller.first_row.tiles:
        return [_unbegun_board(controller.first_row.tiles, session)]
    row = cursor.word_row if cursor.letters and not cursor.colours_so_far else cursor.row
    has_row = row < len(state.rows) or cursor.letters or session.position.word or game.open_boards
    views = [
        view_of(
            game,
            index,
            _rows(controller, index),
            row if index == cursor.board and has_row else None,
            all_rows=controller.settings.all_rows,
            caption=_caption(session, index),
        )
        for index in range(game.boards)
    ]
    if game.boards > 1:
        return views
    inviting = state.blank and not (cursor.letters or controller.watching)
    # Translators: _A_ER is a word with gaps. Use one of your language.
    invitation = tr("Played other words? Type or paste them.\nKnow some letters? Type _A_ER.")
    said = note(session)
    # While a word is awaited its note's place stays open, so that the rows don't jump.
    has_note = _has_purpose(session) and (said or game.begun)
    return [
        replace(
            views[0],
            note="" if cursor.letters else said,
            note_row=len(state.rows) if has_note else -1,
            invitation=invitation if inviting else "",
        )
    ]


def _unbegun_board(typed: str, session: Session) -> BoardView:
    """It grows by a tile for each key, so that the player can match it with the game's."""
    lengths = session.options.rules.lengths
    length = max(len(typed), min(lengths))
    rows = [faces(word, "", length) for word in [typed, *[""] * (session.game.limit - 1)]]
    return BoardView(dict(enumerate(rows)), cursor=0)


def note(session: Session) -> str:
    """What the draft's word is for, unless that would spoil or mislead."""
    word = session.position.word
    return purpose(session.game, word) if word and _has_purpose(session) else ""


def _has_purpose(session: Session) -> bool:
    return bool(session.game.open_boards) and not (session.hints_only or session.state.waiting)


def _caption(session: Session, index: int) -> str:
    """For one of several boards, if there is more to say than its number."""
    board, number = session.game.board(index), index + 1
    if board.solved or session.state.waiting:
        return ""
    if board.stuck:
        return tr("Board {board}: no word fits", board=number)
    if session.hints_only:
        return ""
    if session.position.word and not session.position.needs_colours(index):
        # Translators: its colours are certain. This stands over a narrow board: keep it short.
        return tr("Board {board}: filled in", board=number)
    if not board.turns:
        return ""
    return tr_count(
        "Board {board}: {count:,} word",
        "Board {board}: {count:,} words",
        board.remaining,
        board=number,
    )


def _rows(controller: Controller, index: int) -> list[list[Face]]:
    session, cursor = controller.session, controller.cursor
    state, board, length = session.state, session.game.board(index), session.options.length
    rows = [(word, "") for word, _ in state.rows]
    rows[: len(board.turns)] = board.turns
    if board.solved and session.game.boards > 1:
        del rows[len(board.turns) :]
    if not board.solved:
        rows.append((session.position.word, session.position.draft_colours(index)))
    if cursor.letters:
        _show_typing(controller, index, rows)
    suspects = _suspects(controller, index)
    return [
        faces(*row, length, suspects.get(number, ()), _uncoloured(session, index, number, row[1]))
        for number, row in enumerate(rows)
    ]


def _show_typing(controller: Controller, index: int, rows: list[tuple[str, str]]) -> None:
    cursor, solved = controller.cursor, controller.session.game.board(index).solved
    typed = cursor.colours_so_far
    if typed and cursor.row < len(rows) and rows[cursor.row][0]:
        word, colours = rows[cursor.row]
        if index == cursor.board:
            rows[cursor.row] = word, typed + colours[len(typed) :]
    elif cursor.word_row < len(rows) or not solved:
        rows[cursor.word_row : cursor.word_row + 1] = [(cursor.letters, "")]


def _uncoloured(session: Session, index: int, number: int, colours: str) -> list[int]:
    """The tiles that are grey only because the player has not begun on their row."""
    state = session.state
    awaits = not session.game.sequence or index == session.game.boards_in_view - 1
    if number < len(state.rows) - state.waiting * awaits:
        return []
    is_draft = number == len(state.rows)
    known = session.position.known_colours(index) if is_draft else {}
    open_tiles = [n for n in range(len(colours)) if n not in known]
    marked = is_draft and any(board == index for board, _ in state.draft.marks)
    return [] if marked or any(colours[n] != GREY for n in open_tiles) else open_tiles


def _suspects(controller: Controller, index: int) -> dict[int, tuple[int, ...]]:
    """The columns to check in each row: a picture's doubts, or else the likeliest wrong click."""
    state, whole_row = controller.session.state, range(controller.session.options.length)
    suspects: dict[int, tuple[int, ...]] = {}
    for board, row, column in state.doubts:
        if board == index:
            suspects[row] = (*suspects.get(row, ()), *(whole_row if column is None else [column]))
    findings = controller.scheduler.findings
    if state.doubts or state.waiting or controller.still_clicking or not findings:
        return suspects
    for trouble in findings.troubles:
        if trouble.board == index and trouble.stuck and trouble.repairs:
            suspects = {change.row: change.columns for change in trouble.repairs[0].changes}
    return suspects


def openers(session: Session) -> list[Listed]:
    """The best first words, for a list that has some stored. Their figures are for one board."""
    one_board, ranking = session.game.boards == 1, stored_openers(session.game)
    return [opener_entry(each) if one_board else Listed(each.word, "") for each in ranking]


def opener_entry(opener: Option) -> Listed:
    risk = phrases.how_often_it_loses(opener.loss_chance)
    return Listed(opener.word, figure(opener.expected_guesses, ".2f"), aside=risk)


def openers_containing(session: Session, text: str, most: int) -> list[Listed]:
    """The stored openers that hold `text`, and then the other words, which have no figure yet."""
    board, past = session.game.board(), past_uses(session)
    stored = {entry.word: entry for entry in openers(session) if _pattern(text).search(entry.word)}
    others = (entry.word for entry in fitting_words(session, board, most, containing=text))
    return [*stored.values(), *(Listed(w, _use(w, past)) for w in others if w not in stored)][:most]


def fitting_words(
    session: Session, board: Board, most: int | None = None, *, containing: str = ""
) -> list[Listed]:
    """The words that fit, likeliest first. In the daily game, past answers give their last day."""
    past = past_uses(session)
    words = [] if board.solved else board.candidates(None if containing else most, polite=True)
    if containing:
        wanted = _pattern(containing)
        words = [candidate for candidate in words if wanted.search(candidate.word)][:most]
    return [
        Listed(word, " · ".join(filter(None, [_use(word, past), phrases.percent(chance)])), chance)
        for word, chance in words
    ]


def past_uses(session: Session) -> History:
    return dict(session.setup.past) if session.setup.daily else {}


def _use(word: str, past: History) -> str:
    if word not in past:
        return ""
    # Translators: beside a word that was the daily answer on that day.
    return tr("used {day}", day=past[word]) if past[word] else tr("past answer")


def _pattern(text: str) -> re.Pattern[str]:
    """Part of a word, in which a gap such as _ stands for any letter."""
    return re.compile("".join("." if c in OPEN_MARKS else re.escape(c) for c in text))
