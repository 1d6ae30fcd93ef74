// A disc, 100 units across its cell. A cross or a ring tells the players apart without colour.

/** The face of a disc, centred on the origin of the enclosing drawing. */
export function DiscFace({ player }: { player: number }) {
  return (
    <g class={`disc player-${player}`}>
      <circle class="disc-rim" r="43" />
      <circle class="disc-light" r="30" cy="1.8" />
      <circle class="disc-shade" r="30" cy="-1.2" />
      <circle class="disc-well" r="28.6" cy="0.8" />
      {player === 1 ? (
        <path class="disc-sign" d="m-11-10 22 22m0-22-22 22" />
      ) : (
        <circle class="disc-sign" r="13" cy="1" />
      )}
    </g>
  );
}

/** A disc on its own, beside a name. */
export function Disc({ player }: { player: number }) {
  return (
    <svg class="lone-disc" viewBox="-44 -44 88 88" aria-hidden="true">
      <DiscFace player={player} />
    </svg>
  );
}
