"""What an import understood, shown before anything is saved."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QSize

from guessagain.app.storage.history import HistoryFile, Merge, Past, preview
from guessagain.app.storage.history_import import Imported
from guessagain.app.storage.history_import.report import describe_import
from guessagain.app.window.dialogs.base import Dialog
from guessagain.app.window.dialogs.past_answers.answer_list import AnswerList, cells
from guessagain.app.window.widgets.controls import Button, label
from guessagain.resources.translation import tr, tr_count, tr_in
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
    replacing = [past for past in merge.new if past.day in old]
    fates: dict[Past, str] = {
        **dict.fromkeys(merge.new, tr_in("imported answer", "new")),
        **{past: tr("replaces {word}", word=capitals(old[past.day])) for past in replacing},
        **{p: tr("skipped: that day has {word}", word=capitals(w)) for p, w in merge.overruled},
        **dict.fromkeys(merge.future, tr("skipped: in the future")),
        **dict.fromkeys(merge.too_early, tr("skipped: before Wordle")),
    }
    entries, known = [*dict.fromkeys(source.entries)][:_MOST_SHOWN], tr("already known")
    return Understood(source, merge, [[*cells(past), fates.get(past, known)] for past in entries])


class ImportPreview(Dialog):
    def __init__(self, parent: Dialog, understood: Understood, save: Callable[[], object]) -> None:
        super().__init__(parent, parent.controller, tr("Import past answers"))
        source, merge, rows = understood
        answers = AnswerList("understood", tr("Answers that were understood"))
        answers.setSelectionMode(AnswerList.SelectionMode.NoSelection)
        answers.display(rows)
        counts, *notes = describe_import([source], merge)
        heading = label(
            tr("Check these answers. Nothing is saved until you add them.") + f"\n{counts}"
        )
        warnings = label("\n".join(notes), "warning", name="import-notes")
        text = tr_count("add {count:,} answer", "add {count:,} answers", len(merge.new))
        add = Button(
            text if merge.new else tr("nothing new"), self.accept, "primary", name="save-import"
        )
        add.setEnabled(bool(merge.new))
        add.setDefault(True)
        cancel = Button(tr("cancel"), self.reject, name="cancel-import")
        self.lay_out(heading, answers, warnings, buttons=[None, cancel, add])
        warnings.setVisible(bool(notes))
        self.outcome.hide()
        self.accepted.connect(save)
        self.present(QSize(520, 460))
