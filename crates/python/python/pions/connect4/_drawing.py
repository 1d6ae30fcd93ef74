"""Boards as text and as pictures, with their columns numbered from 0."""

from collections.abc import Collection

import numpy as np

from ._layouts import Grids

_SYMBOLS = ".XO"
_FILLS = ("#ffffff", "#d64533", "#f2c230")
_INKS = ("none", "#ffffff", "#3d3000")
_CELL = 36


def text(grid: Grids) -> str:
    width = grid.shape[1]
    rows = [[_SYMBOLS[cell] for cell in row] for row in grid]
    rows.append([str(column) for column in range(width)])
    pad = len(str(width - 1))
    return "\n".join(" ".join(cell.rjust(pad) for cell in row) for row in rows)


def svg(grid: Grids, ringed: Collection[tuple[int, int]]) -> str:
    """Discs carry their symbol, so that colour is not the only sign."""
    height, width = grid.shape

    def label(row: int, column: int, words: str, ink: str) -> str:
        return f'<text x="{column}.5" y="{row}.65" fill="{ink}">{words}</text>'

    shapes = [f'<rect width="{width}" height="{height + 1}" rx=".2" fill="#24509e"/>']
    for (row, column), cell in np.ndenumerate(grid):
        ring = ' stroke="#000" stroke-width=".12"' if (row, column) in ringed else ""
        shapes.append(f'<circle cx="{column}.5" cy="{row}.5" r=".4" fill="{_FILLS[cell]}"{ring}/>')
        if cell:
            shapes.append(label(row, column, _SYMBOLS[cell], _INKS[cell]))
    shapes += [label(height, column, str(column), "#ffffff") for column in range(width)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {width} {height + 1}" '
        f'width="{width * _CELL}" height="{(height + 1) * _CELL}" font-family="sans-serif" '
        f'font-size=".42" text-anchor="middle"><title>{text(grid)}</title>{"".join(shapes)}</svg>'
    )
