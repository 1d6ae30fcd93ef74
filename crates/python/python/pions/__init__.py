"""Connect Four and Mastermind on exact engines. Columns, colours and places count from 0."""

from importlib.metadata import version

from . import connect4, mastermind

__all__ = ["connect4", "mastermind"]
__version__ = version(__name__)
