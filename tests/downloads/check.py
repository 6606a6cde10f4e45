"""Install a download as a player would, use it, and remove it. It needs an X display of its own.

    xvfb-run -a .venv/bin/python tests/downloads/check.py dist/guessagain-*.tar.gz

`wine.sh` does the same with the Windows installer. Screenshots are left in build/screenshots.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

from answers_server import AnswersServer, fill_history
from drawn_boards import board_picture, encoded
from installations import LinuxFolder, WindowsInstallation
from screen import Screen, wait_for

from guessagain.app import VERSION
from guessagain.app.window.widgets.theme import LIGHT
from guessagain.resources import translation
from guessagain.solver import score
from guessagain.solver.rules.language import language_codes

ROOT = Path(__file__).resolve().parents[2]
ANSWER = "guano"
PICTURED = ["crane:eeeee", "sloth:oeooe"]
MEGABYTES = {".gz": 78, ".exe": 45}
CLICKS = {"e": 0, "o": 1, "g": 2}


def check_commands(program, scratch):
    """Each of these leans on a library, plugin or data file that a build could leave out."""
    assert program.run("--version") == f"Guess Again {VERSION}\n"
    assert "You won" in program.run("play", "--auto", "--answer", ANSWER)
    assert "🟩" * 5 in program.run("play", "--answer", ANSWER, typed=f"{ANSWER}\n")
    assert "Skill" in program.run("review", "crane", "sloth", "moist")
    assert "bird" in program.run("define", "heron")
    (scratch / "ru.txt").write_text("слово\nкнига\nгород\n", "cp1251")
    assert "книга" in program.run("words", "list", "--words", scratch / "ru.txt")
    assert json.loads(program.run("bench", "--json", "--games", 6))["games"] == 6
    for kind in "PNG", "JPEG", "WEBP":
        (scratch / "picture").write_bytes(encoded(board_picture([PICTURED]), kind))
        assert program.run("read", scratch / "picture").split() == PICTURED, kind
    (scratch / "words.js").write_text('var words = ["crane", "sloth"]; // "moist"')
    listed = program.run("words", "list", "--words", scratch / "words.js")
    assert listed.split() == ["crane", "sloth"]
    assert json.loads(program.run("train", "--json", "--count", 1))["positions"]
    for code in language_codes():
        assert "You won" in program.run("play", "--auto", "--language", code, "--seed", 1), code
    for name in "_ssl*", "cacert.pem", "*qgif*":
        assert any(program.folder.rglob(name)), f"{name} is missing"


def check_notices(program):
    of_qt = "LGPL-3.0.txt", "ICU.txt", "libjpeg-turbo.txt", "Qt-third-party.txt"
    of_packages = (f"packages/{name}" for name in ("Python", "numpy", "chardet", "rich"))
    for name in "data/README.txt", "data/wordfreq.txt", *of_qt, *of_packages:
        assert (program.folder / "licences" / name).exists(), f"{name} is missing"


def check_jobs(program):
    """`--jobs` would hide a broken worker by doing the work itself, so see that one is busy."""
    endless = "bench", "--effort", "proof", "--opener", "salet", "--jobs", "2"
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*program.command, *endless]
    with subprocess.Popen(command, env=program.command_environment, **quiet) as proof:
        try:
            wait_for("two busy processes", lambda: len(busy(program.processes())) == 2)
            os.kill(min(busy(program.processes())), signal.SIGKILL)
        finally:
            proof.kill()
    wait_for("the worker to end with its parent", lambda: not program.processes())


def busy(processes, seconds=4):
    """Those that have had more processor time than any start takes."""
    stats = {n: Path(f"/proc/{n}/stat").read_text().rpartition(")")[2].split() for n in processes}
    return [n for n, stat in stats.items() if int(stat[11]) > seconds * os.sysconf("SC_CLK_TCK")]


def check_fetch(program, server):
    os.environ["GUESSAGAIN_HOME"] = str(program.data)
    fill_history(but=2)
    program.run("history", "fetch")
    assert server.days
    assert f"{server.days[0]}" in program.run("history", "list")


def suggestion(screen, but=()):
    """The word in the window, by copying it."""

    def copied():
        screen.press("ctrl+c")
        time.sleep(0.2)
        word = screen.copied_text()
        return word if len(word) == len(ANSWER) and word not in but else None

    screen.copy(b"-")
    return wait_for("a suggestion", copied)


def win_by_clicks(screen):
    """Nope the second suggestion, and go on to win. Gives the rows and the noped word."""
    wait_for("the first row", lambda: open_row(screen))
    screen.photograph("1-start")
    guess_again = max(screen.shapes(LIGHT.text), key=lambda box: box.width)
    rows, seen, noped = [], [], None
    while ANSWER not in seen:
        seen.append(word := suggestion(screen, but=seen))
        if len(seen) == 2:
            noped = word
            screen.click(guess_again, across=1.3)
            continue
        tiles = wait_for("a row to colour", lambda: open_row(screen))
        for tile, colour in zip(tiles, score(word, ANSWER), strict=True):
            for _ in range(CLICKS[colour]):
                screen.click(tile)
        screen.click(guess_again)
        rows.append(f"{word}:{score(word, ANSWER)}")
    return rows, noped


def open_row(screen):
    """The tiles that wait for colours, which are outlined like text."""
    tiles = [box for box in screen.shapes(LIGHT.text) if box.width < 1.2 * box.height]
    return tiles if len(tiles) == len(ANSWER) else None


def check_window(program, screen):
    """Gives the word that it noped."""

    def journal():
        return [
            game["rows"] for game in json.loads(program.run("journal", "list", "--json"))["games"]
        ]

    window = program.open_window()
    rows, noped = win_by_clicks(screen)
    assert wait_for("the win in the journal", journal) == [rows]
    assert program.run("words", "removed").split() == [noped]
    assert len(program.processes()) > 1, "the solver has no process of its own"
    screen.photograph("2-won")

    screen.press("ctrl+n")
    wait_for("a new game", lambda: open_row(screen))
    screen.copy(encoded(board_picture([PICTURED])), "image/png")
    time.sleep(2)  # Wine looks at the clipboard now and then
    screen.press("ctrl+v")
    wait_for("the picture's rows", lambda: screen.shapes(LIGHT.tiles["o"].ground))
    word = suggestion(screen, but=[rows[0].split(":")[0]])
    screen.photograph("3-pasted")
    screen.press("ctrl+g")
    wait_for("the second win in the journal", lambda: len(journal()) == 2)
    assert journal()[1] == [*PICTURED, f"{word}:ggggg"]

    screen.press("ctrl+q")
    assert window.wait(60) == 0
    wait_for("every process to end", lambda: not program.processes())
    assert not (program.data / "errors.log").exists()
    print(f"Won by clicks with {' '.join(rows)}, noped {noped}, and read a pasted picture.")
    return noped


def check_speaks(program, screen, code):
    """It takes the system's language, which under Wine can't be changed from here."""
    assert any(program.folder.rglob(f"qtbase_{code}*.qm")), f"Qt's own {code} is missing"
    assert any(program.folder.rglob(f"{code}/LC_MESSAGES/*.mo")), f"our {code} is missing"
    if isinstance(program, LinuxFolder):
        translation.speak(code)
        program.environment["LANGUAGE"] = code
        window = program.open_window()
        wait_for("the window", lambda: screen.title() == "Guess Again")
        screen.press("ctrl+comma")
        wait_for(f"Settings in {code}", lambda: screen.title() == translation.tr("Settings"))
        window.kill()
        wait_for("every process to end", lambda: not program.processes())


def main(download):
    megabytes = download.stat().st_size / 1e6
    print(f"{download.name}: {megabytes:.1f} MB")
    assert megabytes <= MEGABYTES[download.suffix]
    kind = WindowsInstallation if download.suffix == ".exe" else LinuxFolder
    screen = Screen(ROOT / "build" / "screenshots" / kind.__name__)
    server = AnswersServer()
    os.environ["GUESSAGAIN_ANSWERS_URL"] = server.url
    manager = subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL)
    try:
        with tempfile.TemporaryDirectory() as scratch, kind(download, Path(scratch)) as program:
            try:
                noped = check_window(program, screen)
                for code in translation.available()[1:]:
                    check_speaks(program, screen, code)
            finally:
                screen.photograph("4-last")
            check_commands(program, Path(scratch))
            check_notices(program)
            check_jobs(program)
            check_fetch(program, server)
            program.remove()
            words = (program.data / "words.txt").read_text("utf-8").split()
            assert (ANSWER in words, noped in words) == (True, False)
    finally:
        server.close()
        manager.terminate()
    print("The commands work, and removing the program kept the player's list.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
