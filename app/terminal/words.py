"""`guessagain words`: the user's word list."""

from argparse import ArgumentParser, Namespace

from guessagain.app.model.list_report import describe_list
from guessagain.app.model.loaded_list import list_path, read_words
from guessagain.app.options import Options, options_from
from guessagain.app.storage.wordlists.word_file import WordFile
from guessagain.app.terminal.output import emit, say, warn
from guessagain.solver import IllegalError, MalformedError
from guessagain.solver.rules.letters import capitals


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("action", choices=["path", "list", "add", "remove", "restore", "removed"])
    add("items", nargs="*", metavar="WORD", help="for add, remove and restore")


def run(args: Namespace) -> int:
    options = options_from(args)
    editing = args.action in ("add", "remove", "restore")
    if editing != bool(args.items):
        raise MalformedError(
            f"words {args.action} takes {'one or more' if editing else 'no'} words."
        )
    words = list(dict.fromkeys(map(options.word, args.items)))
    file = WordFile(list_path(options), warn, options.spell)
    result: dict[str, object] = {"path": str(file.path)}
    if editing:
        lines, result["changed"] = _edit(file, args.action, words)
    elif args.action == "path":
        lines = [str(file.path)]
    else:
        lines = result["words"] = _listing(file, options, args.action)
    if args.json:
        emit(result)
    elif args.action == "list":
        print("\n".join(lines))
    else:
        for line in lines:
            say(line)
    return 0


def _listing(file: WordFile, options: Options, action: str) -> list[str]:
    if action == "removed":
        present = file.read(options.length).words
        return [word for word in file.removed() if word not in present]
    contents = read_words(file, options.length)
    if options.words:
        warn(describe_list(contents, options.length))
    return list(contents.words)


def _edit(file: WordFile, action: str, words: list[str]) -> tuple[list[str], list[str]]:
    """What to say, and the words that changed the file."""
    if action == "restore":
        known = {*file.removed(), *file.read(len(words[0])).words}
        if unknown := [word for word in words if word not in known]:
            raise IllegalError(f"{capitals(unknown[0])} was never removed from {file.path}.")
    done, idle = {
        "remove": ("Removed {} from {}.", "{} is not in {}."),
        "add": ("Added {} to {}.", "{} is already in {}."),
        "restore": ("Put {} back in {}.", "{} is already in {}."),
    }[action]
    changed = list(filter(file.remove if action == "remove" else file.add, words))
    lines = [
        (done if word in changed else idle).format(capitals(word), file.path) for word in words
    ]
    return lines, changed
