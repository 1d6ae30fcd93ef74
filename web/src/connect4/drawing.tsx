// The picture of a board: discs that fall between a back and a pierced front, and marks on top.

import type { CellView as Cell, GridView } from "../session/types";
import { DiscFace } from "./disc";
import { Claim, PairEnd, Star } from "./marks";

/** The side of a cell, the frame around the cells, and the stand below, in drawing units. */
const CELL = 100;
const FRAME = 16;
const STAND = 40;
const HOLE = 40;

/** The front of the board: a plate with a hole for each cell. */
function holes(width: number, height: number): string {
  let path = "";
  for (let column = 0; column < width; column++) {
    for (let row = 0; row < height; row++) {
      const [x, y] = [(column + 0.5) * CELL - HOLE, (row + 0.5) * CELL];
      path += `M${x} ${y}a${HOLE} ${HOLE} 0 1 0 ${2 * HOLE} 0a${HOLE} ${HOLE} 0 1 0 ${-2 * HOLE} 0z`;
    }
  }
  return path;
}

function plate(right: number, bottom: number): string {
  const corner = (x: number, y: number) => `a34 34 0 0 1 ${34 * x} ${34 * y}`;
  const [across, down] = [right + 2 * FRAME - 68, bottom + 2 * FRAME - 68];
  const top = `M${34 - FRAME} ${-FRAME}h${across}${corner(1, 1)}`;
  return `${top}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

/** The thickness of the board, seen below its front. */
function underside(right: number, bottom: number): string {
  const outline = `v14a34 34 0 0 0 34 34h${right + 2 * FRAME - 68}a34 34 0 0 0 34-34v-14`;
  return `M${-FRAME} ${bottom + FRAME - 34}${outline}l-20 14H${20 - FRAME}z`;
}

/** Gravity: the time of a fall goes with the square root of its height. */
const fall = (rows: number) => ({ "--rows": rows, "--time": `${0.2 * Math.sqrt(rows)}s` });

const same = (a: Cell | null, b: Cell) => a?.column === b.column && a.row === b.row;

export function Drawing({ board }: { board: GridView }) {
  const { columns, height } = board;
  const [right, bottom] = [columns.length * CELL, height * CELL];
  const pierced = holes(columns.length, height);
  const at = ({ column, row }: Cell) =>
    `translate(${(column + 0.5) * CELL} ${bottom - (row + 0.5) * CELL})`;
  const key = ({ column, row }: Cell) => `${column} ${row}`;
  const discs = columns.flatMap(({ discs }, column) =>
    discs.map((player, row) => ({ player, cell: { column, row } })),
  );
  const faded = (cell: Cell) =>
    board.winning.length > 0 && !board.winning.some((other) => same(other, cell));

  return (
    <svg
      class="drawing"
      viewBox={`${-FRAME} ${-FRAME} ${right + 2 * FRAME} ${bottom + 2 * FRAME + STAND}`}
      aria-hidden="true"
    >
      <rect class="board-back" width={right} height={bottom} rx="20" />
      {discs.map(({ player, cell }) => (
        <g key={`${key(cell)} ${player}`} transform={at(cell)} data-disc={player}>
          <g class={same(board.last, cell) ? "falling" : undefined} style={fall(height - cell.row)}>
            <DiscFace player={player} />
          </g>
          {faded(cell) && <circle class="veil" r="44" />}
        </g>
      ))}
      <path class="hole-shadow" d={pierced} transform="translate(0 3)" />
      {[-FRAME + 26, right + FRAME - 26 - 96].map((x) => (
        <rect
          key={x}
          class="board-foot"
          x={x}
          y={bottom}
          width="96"
          height={FRAME + STAND}
          rx="14"
        />
      ))}
      <path class="board-edge" d={underside(right, bottom)} />
      <path class="board-front" d={plate(right, bottom) + pierced} />
      <path class="hole-rim" d={pierced} />
      {Array.from({ length: height }, (_, row) => (
        <text key={row} class="row-label" x="-4" y={bottom - (row + 0.5) * CELL} dy="0.35em">
          {row + 1}
        </text>
      ))}

      {board.last && board.winning.length === 0 && (
        <g key={key(board.last)} transform={at(board.last)}>
          <circle class="mark-last" r="44" />
          {board.wrong && <path class="mark-wrong" d="m-31 31 62-62" />}
        </g>
      )}
      {board.winning.map((cell) => (
        <circle key={key(cell)} class="mark-winning" r="44" transform={at(cell)} />
      ))}
      {board.marks.pairs.map((pair, index) =>
        pair.map((cell) => (
          <g key={key(cell)} transform={at(cell)}>
            <PairEnd index={index} />
          </g>
        )),
      )}
      {board.marks.claims.map((cell) => (
        <g key={key(cell)} transform={at(cell)}>
          <Claim />
        </g>
      ))}
      {board.line.map(({ cell, player }, index) => (
        <g key={key(cell)} class={`mark-line player-${player}`} transform={at(cell)}>
          <circle r="31" />
          <text dy="0.35em">{index + 1}</text>
        </g>
      ))}
      {board.lit.map((cell) => (
        <circle key={key(cell)} class="mark-lit" r="45" transform={at(cell)} />
      ))}
      {board.suggestion && (
        <g class="mark-suggestion" transform={at(board.suggestion)}>
          <Star
            corner={[...discs, ...board.line].some(({ cell }) => same(board.suggestion, cell))}
          />
        </g>
      )}
    </svg>
  );
}
