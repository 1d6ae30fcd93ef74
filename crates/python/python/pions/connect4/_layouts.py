"""The frameworks' arrays, to and from grids: top row first, 0 for empty, else the player."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray

from ._rules import Rules

Layout = Literal["grid", "kaggle", "pettingzoo", "openspiel"]
Grids = NDArray[np.int8]

# Where a framework's observation keeps its board.
_KEYS = {"kaggle": "board", "pettingzoo": "observation"}


def shapes(layout: Layout, rules: Rules) -> list[tuple[int, ...]]:
    """The shape of one board, then the other that it is known to come in."""
    height, width = rules.height, rules.width
    match layout:
        case "grid":
            return [(height, width)]
        case "kaggle":
            return [(height * width,), (height, width)]
        case "pettingzoo":
            return [(height, width, 2)]
        case "openspiel":
            return [(3, height, width), (3 * height * width,)]
    raise ValueError(f"layout must be one of {get_args(Layout)}, not {layout!r}")


def write(grid: Grids, layout: Layout, rules: Rules) -> NDArray[np.int8]:
    """One grid in `layout`. For PettingZoo, the observer is the player to move."""
    shape = shapes(layout, rules)[0]
    mover = 1 + np.count_nonzero(grid) % 2
    if layout == "pettingzoo":
        grid = np.stack([grid == mover, grid == 3 - mover], axis=-1)
    elif layout == "openspiel":
        grid = np.stack([grid[::-1] == cell for cell in (1, 2, 0)])
    return grid.astype(np.int8).reshape(shape)


def read(boards: Any, layout: Layout, rules: Rules) -> tuple[Grids, bool]:
    """The grids of one board or of a batch, always as (N, height, width), and which it was."""
    array, is_batch = _batch(_unwrapped(boards, layout), layout, rules)

    def refuse(is_wrong: Any, cause: str) -> None:
        rows = np.flatnonzero(np.any(is_wrong, axis=tuple(range(1, np.ndim(is_wrong)))))
        if rows.size:
            raise ValueError(f"row {rows[0]}: {cause}" if is_batch else cause)

    if layout in ("grid", "kaggle"):
        is_wrong = (array != 0) & (array != 1) & (array != 2)
        refuse(is_wrong, "a cell is 0 (empty), 1 (first player) or 2 (second)")
        return array.astype(np.int8).reshape(-1, rules.height, rules.width), is_batch

    refuse((array != 0) & (array != 1), "planes hold only 0 and 1")
    array = array.astype(np.int8)
    if layout == "openspiel":
        refuse(array.sum(axis=1) != 1, "each cell is set in exactly one of the three planes")
        return (array[:, 0] + 2 * array[:, 1])[:, ::-1], is_batch

    own, other = array[..., 0], array[..., 1]
    refuse(own & other, "a cell is set in both planes")
    behind = other.sum(axis=(1, 2)) - own.sum(axis=(1, 2))
    refuse(
        (behind < 0) | (behind > 1),
        "the observer must be the player to move, who has as many discs as the other or one fewer",
    )
    is_second = behind.astype(np.bool_)[:, None, None]
    return np.where(is_second, 2 * own + other, own + 2 * other), is_batch


def _unwrapped(boards: Any, layout: Layout) -> Any:
    """Boards taken out of their observations, if they are in any."""
    if isinstance(boards, Mapping):
        if np.ndim(boards.get("mark", 0)) < 1 and np.ndim(boards.get("action_mask", 0)) < 2:
            return _observed(boards, layout, "")
        # A vector environment gives one dictionary of batches.
        keys = [key for key in (*_KEYS.values(), "mark", "action_mask") if key in boards]
        rows = zip(*(boards[key] for key in keys), strict=True)
        boards = (dict(zip(keys, row, strict=True)) for row in rows)
    is_array = hasattr(boards, "__array__") and getattr(boards, "dtype", None) != np.dtype(object)
    if is_array or not isinstance(boards, Iterable):
        return boards
    return [
        _observed(board, layout, f"row {row}: ") if isinstance(board, Mapping) else board
        for row, board in enumerate(boards)
    ]


def _observed(seen: Mapping[str, Any], layout: Layout, where: str) -> Any:
    """The board in an observation."""
    if _KEYS.get(layout) not in seen:
        raise ValueError(f"{where}a dictionary of {list(seen)} is no {layout!r} observation")
    board = seen[_KEYS[layout]]
    # Scores are for the player to move: they would mislead any other observer.
    if "mark" in seen and seen["mark"] != 1 + np.count_nonzero(board) % 2:
        raise ValueError(f"{where}mark is {seen['mark']}, but by the discs it is not to move")
    if not np.any(seen.get("action_mask", True)):
        raise ValueError(f"{where}the action mask is empty: the observer is not to move")
    return board


def _numbers(boards: Any) -> NDArray[Any] | None:
    """`boards` as an array, unless they are ragged or hold anything but numbers."""
    try:
        array = np.asarray(boards)
    except ValueError:
        return None
    return array if array.dtype.kind in "biuf" else None


def _batch(boards: Any, layout: Layout, rules: Rules) -> tuple[NDArray[Any], bool]:
    """`boards` with a first axis for the rows, and whether they had it."""
    known = shapes(layout, rules)
    array = _numbers(boards)
    if array is None:
        rows = [*map(_numbers, boards)] if isinstance(boards, list) else []
        is_board = [row is not None and row.shape in known for row in rows]
        where = f"row {is_board.index(False)}: " if any(is_board) and not all(is_board) else ""
        raise ValueError(
            f"{where}boards in a layout are numbers, all in one shape, such as {known[0]}; "
            "a Position takes no layout"
        )
    if array.shape in known:
        return array.reshape(1, *known[0]), False
    if array.shape[1:] in known or array.shape == (0,):
        return array.reshape(len(array), *known[0]), True
    message = (
        f"a {rules.width}x{rules.height} board in the {layout!r} layout has the shape {known[0]}, "
        f"and a batch one more axis in front, not {array.shape}"
    )
    for other in get_args(Layout):
        if shapes(other, rules)[0] in (array.shape, array.shape[1:]):
            raise ValueError(f"{message}: try layout={other!r}")
    raise ValueError(f"{message}: for another size, give its Rules")
