// The pictures on the lids of the two boxes and beside saved games, made of the games' own pieces.

import { Disc } from "../connect4/disc";
import { Drawing } from "../connect4/drawing";
import { Code, Peg, Pins } from "../mastermind/peg";
import type { ColorView, GameKind, GridView } from "../session/types";

const DISCS = [[2], [1, 2], [2, 1, 1], [2, 2, 1, 2], [1, 2, 1, 1], [1]];

const BOARD: GridView = {
  position: "",
  height: 5,
  connect: 4,
  columns: DISCS.map((discs) => ({ label: "", discs, playable: false })),
  to_move: null,
  last: { column: 4, row: 3 },
  winning: [],
  lit: [],
  suggestion: null,
  line: [],
  marks: { claims: [], pairs: [] },
  values: [],
  wrong: false,
};

export function Connect4Picture() {
  return (
    <div class="picture" aria-hidden="true">
      <Drawing board={BOARD} />
    </div>
  );
}

const COLORS = (["red", "yellow", "blue", "green", "purple"] as const).map(
  (paint, index): ColorView => ({ paint, symbol: "abcde".charAt(index), name: "", keys: [] }),
);
const ROWS = [
  { pegs: [0, 0, 1, 2], exact: 0, misplaced: 2 },
  { pegs: [1, 3, 0, 4], exact: 1, misplaced: 2 },
  { pegs: [2, 4, 0, 3], exact: 2, misplaced: 2 },
  { pegs: [4, 2, 0, 3], exact: 4, misplaced: 0 },
];

export function MastermindPicture() {
  return (
    <div class="picture" aria-hidden="true">
      {ROWS.map((row) => (
        <div class="row" key={row.pegs.join()}>
          <Code pegs={row.pegs} colors={COLORS} />
          <Pins pegs={row.pegs.length} counts={row} />
        </div>
      ))}
    </div>
  );
}

export function GameBadge({ game }: { game: GameKind }) {
  return (
    <span class={`game-badge ${game}`} aria-hidden="true">
      {game === "connect4" ? <Disc player={2} /> : <Peg paint="green" symbol="" />}
    </span>
  );
}
