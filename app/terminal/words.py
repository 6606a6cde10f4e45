"""`guessagain words`: the user's word list."""

from argparse import ArgumentParser, Namespace

from guessagain.app.arguments import JSON, WORDS, add_options
from guessagain.app.flags import options_from
from guessagain.app.model.words.loaded_list import list_path
from guessagain.app.model.words.report import code_page_notice, describe_list
from guessagain.app.options import Options
from guessagain.app.storage.wordlists.word_file import Contents, WordFile
from guessagain.app.terminal.output import emit, say, warn
from guessagain.solver import IllegalError, MalformedError
from guessagain.solver.rules.letters import capitals, use_dotless_i, with_final_forms


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "action",
        choices=["path", "list", "add", "remove", "restore", "removed"],
        help="remove is the window's nope; removed lists those words, and restore puts them back",
    )
    add("items", nargs="*", metavar="WORD", help="for add, remove and restore")
    add_options(parser, WORDS, JSON)


def run(args: Namespace) -> int:
    options = options_from(args)
    editing = args.action in ("add", "remove", "restore")
    if editing != bool(args.items):
        raise MalformedError(
            f"words {args.action} takes {'one or more' if editing else 'no'} words."
        )
    file = WordFile.under(options, list_path(options), warn)
    result: dict[str, object] = {"path": str(file.path)}
    if editing:
        lines, result["changed"] = _edit(file, options, args.action, args.items)
    elif args.action == "path":
        lines = [str(file.path)]
    else:
        lines = result["words"] = list(map(with_final_forms, _listing(file, options, args.action)))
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
        present = _announced(file, file.read(options.length)).words
        return [word for word in file.removed() if word not in present]
    contents = _announced(file, file.read_words(options.length))
    if options.words:
        warn(describe_list(contents, options.length, code_page=False))
    return list(contents.words)


def _edit(
    file: WordFile, options: Options, action: str, typed: list[str]
) -> tuple[list[str], list[str]]:
    """What to say, and the words that changed the file."""
    contents = _announced(file, file.read(options.length))
    use_dotless_i(contents.dotless_i)
    words = list(dict.fromkeys(map(options.word, typed)))
    if action == "restore":
        known = {*file.removed(), *contents.words}
        if unknown := [word for word in words if word not in known]:
            raise IllegalError(f"{capitals(unknown[0])} was never removed from {file.path}.")
    done, idle = {
        "remove": ("Removed {} from {}.", "{} is not in {}."),
        "add": ("Added {} to {}.", "{} is already in {}."),
        "restore": ("Put {} back in {}.", "{} is already in {}."),
    }[action]
    changed = file.remove(*words) if action == "remove" else file.add(*words)
    outcomes = dict.fromkeys(words, idle) | dict.fromkeys(changed, done)
    return [line.format(capitals(word), file.path) for word, line in outcomes.items()], changed


def _announced(file: WordFile, contents: Contents) -> Contents:
    """Say which code page we guessed, if we did."""
    if contents.code_page:
        warn(code_page_notice(file.path, contents.code_page))
    return contents
