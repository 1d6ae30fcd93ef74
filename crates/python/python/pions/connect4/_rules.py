"""The size of the board and the length of a line."""

from dataclasses import dataclass

from .. import _native
from .._arguments import natural


@dataclass(frozen=True)
class Rules:
    """A board of `width` columns and `height` rows, 2 to 26 each, where `connect` in a line win."""

    width: int = 7
    height: int = 6
    connect: int = 4

    def __post_init__(self) -> None:
        for name in ("width", "height", "connect"):
            object.__setattr__(self, name, natural(name, getattr(self, name)))
        _native.Board(self, b"")


CLASSIC = Rules()
