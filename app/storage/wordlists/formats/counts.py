"""A column of counts, however its numbers are written."""

import math
import re

from guessagain.resources.translation import tr
from guessagain.solver import MalformedError

NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,'’_\s]*(?:[eE][-+]?[0-9]+)?\s?%?")


def parse_counts(cells: list[str]) -> list[float]:
    """Read a column of numbers, deciding once for all whether `,` or `.` is the decimal mark."""
    if all(cell.isdecimal() and len(cell) < 20 for cell in cells):
        return list(map(float, cells))
    cells = [cell if NUMBER.fullmatch(cell) else "0" for cell in cells]
    cells = [re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), cell) for cell in cells]
    cells = [re.sub(r"['’_\s%]", "", cell) for cell in cells]
    for thousands, decimal in (",", "."), (".", ","):
        mark, point = re.escape(thousands), re.escape(decimal)
        whole = rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:{mark}[0-9]{{2,3}})*{mark}[0-9]{{3}})"
        pattern = re.compile(rf"[-+]?{whole}(?:{point}[0-9]*)?(?:[eE][-+]?[0-9]+)?")
        if all(map(pattern.fullmatch, cells)) and not _are_thousands(cells, decimal):
            numbers = (float(cell.replace(thousands, "").replace(decimal, ".")) for cell in cells)
            return [max(0.0, number) if math.isfinite(number) else 0.0 for number in numbers]
    odd = next(cell for cell in cells if not cell.isdecimal())
    raise MalformedError(tr("Its counts mix decimal commas and points, as in {count}.", count=odd))


def _are_thousands(cells: list[str], mark: str) -> bool:
    """Counts are whole numbers, so `1.234` beside `987` is more than a thousand."""
    marked = [cell for cell in cells if mark in cell]
    grouped = re.compile(rf"[1-9][0-9]{{0,2}}(?:{re.escape(mark)}[0-9]{{3}})+")
    return bool(marked) and all(map(grouped.fullmatch, marked))
