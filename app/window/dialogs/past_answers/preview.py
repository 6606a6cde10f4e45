"""What an import understood, shown before anything is saved."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QSize

from guessagain.app.model import phrases
from guessagain.app.storage.history import HistoryFile, Merge, Past, preview
from guessagain.app.storage.history_import import Imported
from guessagain.app.storage.history_import.report import describe_import
from guessagain.app.window.dialogs.base import Dialog
from guessagain.app.window.dialogs.past_answers.answer_list import AnswerList, cells
from guessagain.app.window.widgets.controls import Button, label
from guessagain.solver.rules.letters import capitals

_MOST_SHOWN = 10_000


class Understood(NamedTuple):
    source: Imported
    merge: Merge
    rows: list[list[str]]


def understand(source: Imported, history: HistoryFile) -> Understood:
    """What would become of each answer. This reads the history, and changes nothing."""
    merge = preview(source.entries, history.entries(), date.today())
    old = {day: word for word, day in merge.replaced}
    fates: dict[Past, str] = {
        **{p: f"replaces {capitals(old[p.day])}" if p.day in old else "new" for p in merge.new},
        **{past: f"skipped: that day has {capitals(kept)}" for past, kept in merge.overruled},
        **dict.fromkeys(merge.future, "skipped: in the future"),
        **dict.fromkeys(merge.too_early, "skipped: before Wordle"),
    }
    entries = [*dict.fromkeys(source.entries)][:_MOST_SHOWN]
    return Understood(source, merge, [[*cells(p), fates.get(p, "already known")] for p in entries])


class ImportPreview(Dialog):
    def __init__(self, parent: Dialog, understood: Understood, save: Callable[[], object]) -> None:
        super().__init__(parent, parent.controller, "Import past answers")
        source, merge, rows = understood
        answers = AnswerList("understood", "Answers that were understood")
        answers.setSelectionMode(AnswerList.SelectionMode.NoSelection)
        answers.display(rows)
        counts, *notes = describe_import([source], merge)
        heading = label(f"Check these answers. Nothing is saved until you add them.\n{counts}")
        warnings = label("\n".join(notes), "warning", name="import-notes")
        text = f"add {phrases.counted(len(merge.new), 'answer')}" if merge.new else "nothing new"
        add = Button(text, self.accept, "primary", name="save-import")
        add.setEnabled(bool(merge.new))
        add.setDefault(True)
        cancel = Button("cancel", self.reject, name="cancel-import")
        self.lay_out(heading, answers, warnings, buttons=[None, cancel, add])
        warnings.setVisible(bool(notes))
        self.outcome.hide()
        self.accepted.connect(save)
        self.present(QSize(520, 460))
