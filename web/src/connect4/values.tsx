// The value of each column in words, which the board has room only to abbreviate.

import { say } from "../session/device";
import type { GridView } from "../session/types";

export function Values({ grid: { values, columns } }: { grid: GridView }) {
  if (values.length === 0) return null;
  return (
    <section class="card values">
      <h2>{say("web-values-title")}</h2>
      <ul>
        {values.map(({ column, outlook, best, text }) => (
          <li key={column}>
            <span class={`value ${outlook} ${best ? "best" : ""}`}>{columns[column]?.label}</span>
            <span>{text}</span>
            {best && <strong>{say("c4-verdict-best")}</strong>}
          </li>
        ))}
      </ul>
    </section>
  );
}
