"""Other people's Wordles: how to deal a game in each, and how to ask it what has been played."""

from collections.abc import Callable
from typing import NamedTuple


class WebGame(NamedTuple):
    boards: int
    path: str
    rows: str
    """JavaScript for the submitted ROWs. It is only for judging: our window never gets them."""
    close_help: str = "0"
    """JavaScript that closes the pop-up of a first visit."""
    scroller: str = ""
    """JavaScript for the part of the page in which the boards scroll."""
    arguments: tuple = ()
    """What the player chooses in our window before they press watch."""
    query: Callable[[int], str] = str
    """The page's query for a day."""
    games: int = 10
    """How many the benchmark plays."""
    days: int = 1000
    """For how many days it has an answer."""
    row_elements: str = ""
    """The CSS selector of the board's rows, if they are in the page's own tree."""
    close_result: str = ""
    """JavaScript that closes a pop-up which may cover the last row before we have seen it."""

    @property
    def start(self):
        """JavaScript for the first row before any typing, as in `m......`."""
        if not self.row_elements:
            return "'.....'"
        return f"""[...document.querySelector("{self.row_elements}").children]
            .filter((tile) => tile.tagName !== "SPAN")
            .map((tile) => tile.textContent.trim().toLowerCase() || ".").join("")"""

    def cover(self, place):
        """JavaScript that lays a banner over one row."""
        return f"""{{
            const row = document.querySelectorAll("{self.row_elements}")[{place}];
            const {{x, y, width, height}} = row.getBoundingClientRect();
            document.body.insertAdjacentHTML("beforeend", `<div id="banner" style="
                position: fixed; z-index: 9999; background: #eee; color: #222; text-align: center;
                left: ${{x - 20}}px; top: ${{y}}px; width: ${{width + 40}}px; height: ${{height}}px
            ">We value your privacy</div>`);
        }}"""

    @property
    def uncover(self):
        return f"""document.querySelector("#banner")?.remove(); {self.close_result}"""


def _rows_in_page(rows, tiles, green, orange, grey):
    """JavaScript for the ROWs of a page that gives each coloured tile one of these classes."""
    return f"""[...document.querySelectorAll("{rows}")].map((row) => {{
        const tiles = [...row.querySelectorAll("{tiles}")];
        const colours = tiles.map((tile) => tile.matches("{green}") ? "g" :
            tile.matches("{orange}") ? "o" : tile.matches("{grey}") ? "e" : "?").join("");
        return `${{tiles.map((tile) => tile.textContent).join("").toLowerCase()}}:${{colours}}`;
    }}).filter((row) => !row.includes("?"))"""


GAMES = {
    "original": WebGame(
        boards=1,
        path="",
        rows="""{
            const {boardState, evaluations} = JSON.parse(localStorage.gameState);
            const shade = {correct: "g", present: "o", absent: "e"};
            (evaluations ?? []).filter(Boolean).map(
                (row, n) => `${boardState[n]}:${row.map((tile) => shade[tile]).join("")}`);
        }""",
        close_help="""document.querySelector("game-app").shadowRoot.querySelector("game-modal")
            .shadowRoot.querySelector(".close-icon").click()""",
    ),
    "coteh": WebGame(
        boards=1,
        path="",
        rows="""JSON.parse(localStorage.wc_attempts).map((row) =>
            row.map((tile) => tile.letter).join("") + ":" +
            row.map((tile) => tile.correct ? "g" : tile.within ? "o" : "e").join(""))""",
        close_help="""document.querySelector("dialog button.close").click()""",
    ),
    "quordle": WebGame(
        boards=4,
        path="#/practice",
        rows="""{
            const tiles = [...document.querySelectorAll(".quordle-box")];
            const shade = (tile) => !tile.textContent.trim() ? "" :
                tile.matches(".bg-box-correct") ? "g" : tile.matches(".bg-box-diff") ? "o" : "e";
            const colours = (row, board) =>
                tiles.slice(45 * board + 5 * row).slice(0, 5).map(shade).join("");
            localStorage.free_guesses.split(",").filter(Boolean).map(
                (word, row) => `${word}:${[0, 1, 2, 3].map((board) => colours(row, board))}`);
        }""",
        scroller="""[...document.querySelectorAll("div")].find((div) =>
            getComputedStyle(div).overflowY === "auto" && div.querySelector(".quordle-box"))""",
        arguments=("--boards", 4),
    ),
    "sutom": WebGame(
        boards=1,
        path="",
        rows=_rows_in_page("#grille tr", "td", ".bien-place", ".mal-place", ".non-trouve"),
        close_help="""document.querySelector("#panel-fenetre-bouton-fermeture").click()""",
        arguments=("--game", "sutom"),
        row_elements="#grille tr",
        close_result="""document.querySelector("#panel-fenetre-bouton-fermeture").click()""",
        days=10,
    ),
    "hello": WebGame(
        boards=1,
        path="",
        rows=_rows_in_page(".Row", "td", ".letter-correct", ".letter-elsewhere", ".letter-absent"),
        query=lambda day: f"seed={day + 1}&length={(5, 8, 6, 4, 11)[day % 5]}",
        games=5,
        row_elements=".Row",
    ),
    "termo": WebGame(
        boards=1,
        path="",
        rows=_rows_in_page(".line", ".line-block", ".right", ".maybe", ".wrong"),
        arguments=("--game", "termo"),
        games=5,
        row_elements=".line",
        close_result="""document.querySelector(".swal-overlay--show-modal button")?.click()""",
    ),
}


def deal(tab, address, game, day):
    """Open the game as on a first visit, `day` days into 2023: that decides the answers."""
    clock = f"""{{
        const Real = Date, shift = Real.UTC(2023, 0, 1 + {day % game.days}, 12) - Real.now();
        const now = () => Real.now() + shift;
        window.Date = class extends Real {{
            constructor(...given) {{ super(...(given.length ? given : [Date.now()])); }}
            static now() {{ return Math.floor(now() / 36e5) * 36e5; }}
        }};
        localStorage.clear();
    }}"""
    tab.call("Page.enable")
    script = tab.call("Page.addScriptToEvaluateOnNewDocument", source=clock)
    query = f"?{game.query(day)}"
    tab.call("Page.navigate", url=f"{address}{query}{game.path}")
    is_loaded = f"location.search.startsWith('{query}') && document.readyState === 'complete'"
    while not tab.evaluate(is_loaded):
        pass
    tab.call("Page.removeScriptToEvaluateOnNewDocument", **script)
