"""What the main window shows, as values worked out from the presenter."""

from functools import partial

from guessagain.app.model import phrases
from guessagain.app.model.hints import hints_for
from guessagain.app.model.notices import Notice, Offer
from guessagain.app.window.boards import BoardPicture
from guessagain.app.window.pictures import faces, picture
from guessagain.app.window.presenter import Presenter
from guessagain.app.window.ranked import Ranked
from guessagain.app.window.tile import Face
from guessagain.solver.rules.letters import capitals

_LIKELY_WORDS = 60
_FIXES, _MISSING_WORDS = 3, 2


def boards(presenter: Presenter) -> list[BoardPicture]:
    session, typist, settings = presenter.session, presenter.typist, presenter.keeper.settings
    game = session.game
    return [
        picture(
            game,
            index,
            _rows(presenter, index),
            typist.row if index == typist.board and typist.row < _row_count(presenter) else None,
            all_rows=settings.all_rows,
            counts=not settings.hints_only,
        )
        for index in range(game.boards)
    ]


def _row_count(presenter: Presenter) -> int:
    return len(presenter.session.rows) + (not presenter.session.game.won)


def _rows(presenter: Presenter, index: int) -> list[list[Face]]:
    session, typist = presenter.session, presenter.typist
    board, length = session.game.board(index), session.options.length
    rows = [(word, "") for word, _ in session.rows]
    rows[: len(board.clues)] = board.clues
    if not board.solved:
        rows.append((session.draft.word, session.colours(index)))
    if typist.letters and typist.row < len(rows):
        word, colours = rows[typist.row]
        if not typist.colours_so_far or not word:
            rows[typist.row] = typist.letters, ""
        elif index == typist.board:
            rows[typist.row] = word, typist.letters + colours[len(typist.letters) :]
    suspects: dict[int, tuple[int, ...]] = {}
    for trouble in [] if presenter.still_clicking else presenter.troubles:
        if trouble.board == index and trouble.stuck and trouble.repairs:
            suspects = {change.row: change.columns for change in trouble.repairs[0].changes}
    return [faces(*row, length, suspects.get(number, ())) for number, row in enumerate(rows)]


def headline(presenter: Presenter) -> str:
    game = presenter.session.game
    if game.won:
        return phrases.result(game)
    if not game.open_boards:
        return "No word fits"
    if presenter.keeper.settings.hints_only and not presenter.hints_given:
        return "Type your word"
    return phrases.words_left(game)


def notices(presenter: Presenter) -> list[Notice]:
    session = presenter.session
    game, advice, word = session.game, session.advice, session.draft.word
    if game.won:
        offer = Offer("Review this game", presenter.review_wanted.emit)
        return [*presenter.notices, Notice("Press Enter for a new game.", (offer,))]
    said = [Notice(phrases.result(game), warning=True), *presenter.notices]
    if not (game.rows or presenter.notices or presenter.keeper.settings.hints_only):
        said.append(Notice("Play this word, then click its tiles to match your game."))
    if game.boards > 1 and not game.lost:
        said.insert(0, Notice(f"Guess {len(game.rows) + 1} of {game.limit}."))
    if word and (objection := game.objection(word)):
        said.append(Notice(objection, warning=True))
    if not presenter.still_clicking:
        said += _way_out(presenter)
    if presenter.keeper.settings.hints_only:
        hints = hints_for(game, advice) if advice else []
        said += map(Notice, hints[game.boards == 1 : presenter.hints_given])
    elif advice and not game.lost:
        risk = (presenter.own_word or advice).loss_chance
        said.append(Notice(phrases.risk(risk), warning=True))
    return said


def _way_out(presenter: Presenter) -> list[Notice]:
    session = presenter.session
    game, hidden = session.game, presenter.keeper.settings.hints_only
    if not presenter.troubles or (hidden and not presenter.troubles[0].stuck):
        return []
    trouble = presenter.troubles[0]
    # A word that needs no wrong click is the simpler story, so it comes first.
    offers = [
        Offer(f"Add {capitals(word)} to the list: it fits", partial(session.add, word))
        for word in trouble.missing_words[:_MISSING_WORDS]
    ] + [
        Offer(phrases.question(fix), partial(session.repair, trouble.board, fix))
        for fix in trouble.repairs[: _FIXES if trouble.stuck else 1]
        if len(fix.changes) <= len(trouble.repairs[0].changes)
    ]
    text = trouble.summary(game)
    if trouble.stuck and game.boards == 1:  # the headline has said that no word fits
        text = " ".join(trouble.contradictions[:2]) or "Check the colours: any tile can be clicked."
    return [Notice(text, tuple(offers), warning=trouble.stuck)]


def likely_words(presenter: Presenter) -> list[Ranked]:
    board = presenter.session.game.board(presenter.typist.board)
    candidates = [] if board.solved else board.candidates(_LIKELY_WORDS, polite=True)
    return [Ranked(word, phrases.percent(chance), chance) for word, chance in candidates]
