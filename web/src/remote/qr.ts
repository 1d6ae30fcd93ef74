// The encoder of QR codes.

import { encode } from "uqr";

/** Whether each square is dark, row by row, with the margin that a camera needs. */
export function modulesOf(text: string): boolean[][] {
  return encode(text, { ecc: "M", border: 4 }).data;
}
