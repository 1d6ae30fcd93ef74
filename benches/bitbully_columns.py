"""Values every column of 7x6 positions with Pions and with BitBully, each with its book.

Needs `pip install ./crates/python bitbully bitbully-databases`. Each solver has one thread and
starts each band of discs with an empty table. Times are processor time, without loading the books.
The two must agree on every score.
"""

import argparse
import random
import time

import bitbully

from pions import connect4

BANDS = [(4, 8), (9, 12), (13, 36)]


def random_position(discs: int, dice: random.Random) -> connect4.Position:
    """A position of random moves, none of which wins, where there is no win at once."""
    while True:
        position = connect4.Position()
        while safe := [c for c in position.playable if not position.after(c).is_over]:
            if position.discs == discs:
                if safe == position.playable:
                    return position
                break
            position = position.after(dice.choice(safe))


def race(positions: list[connect4.Position]) -> tuple[float, float]:
    """The seconds of Pions, then of BitBully."""
    ours, theirs = connect4.Solver(threads=1), bitbully.BitBully(opening_book="12-ply-dist")
    boards = [bitbully.Board(position.moves) for position in positions]
    start = time.process_time()
    our_scores = ours.columns(positions).tolist()
    middle = time.process_time()
    their_scores = [theirs.score_all_moves(board) for board in boards]
    end = time.process_time()
    for position, row, their_row in zip(positions, our_scores, their_scores, strict=True):
        if {column: row[column] for column in position.playable} != their_row:
            raise SystemExit(f"{position.notation}: Pions has {row} and BitBully {their_row}")
    return middle - start, end - middle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=60, help="in each band")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    dice, rows = random.Random(args.seed), {}
    for low, high in BANDS:
        discs = [low + index % (high - low + 1) for index in range(args.positions)]
        rows[f"{low} to {high}"] = race([random_position(count, dice) for count in discs])
    rows["all"] = sum(row[0] for row in rows.values()), sum(row[1] for row in rows.values())
    print("| Discs | Pions | BitBully | BitBully / Pions |\n|---|---|---|---|")
    for band, (ours, theirs) in rows.items():
        print(f"| {band} | {ours:.2f} s | {theirs:.2f} s | {theirs / ours:.2f} |")


if __name__ == "__main__":
    main()
