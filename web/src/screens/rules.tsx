// How to play both games, and the keys.

import { type MessageId, say, session } from "../session/device";
import { Page } from "../ui/page";
import { Connect4Picture, MastermindPicture } from "./pictures";

const CONNECT4_KEYS: [string[], MessageId][] = [
  [["1", "2", "3", "…"], "web-key-column"],
  [["←", "→"], "web-key-aim"],
  [["↓"], "web-key-drop"],
  [["Ctrl", "V"], "web-key-paste"],
];

const MASTERMIND_KEYS: [string[], MessageId][] = [
  [["a", "b", "c", "…"], "web-key-peg"],
  [["←", "→"], "web-key-hole"],
  [["↑"], "web-copy-guess"],
  [["⌫"], "web-erase"],
  [["0", "1", "2", "…"], "web-key-counts"],
  [["↵"], "web-key-submit"],
];

export function Rules() {
  const [connect4, mastermind]: [string[], string[]] = JSON.parse(session.rules());
  const games = [
    {
      id: "connect4",
      Picture: Connect4Picture,
      rules: [...connect4, say("web-marks")],
      keys: CONNECT4_KEYS,
    },
    {
      id: "mastermind",
      Picture: MastermindPicture,
      rules: mastermind,
      keys: MASTERMIND_KEYS,
    },
  ] as const;
  return (
    <Page title={say("web-rules")}>
      <div class="boxes">
        {games.map(({ id, Picture, rules, keys }) => (
          <section class={`box ${id}`} key={id}>
            <div class="box-lid">
              <h2>{say(`game-${id}`)}</h2>
              <Picture />
            </div>
            <div class="box-body">
              {rules.map((paragraph) => (
                <p key={paragraph}>{paragraph}</p>
              ))}
              <h3>{say("web-keys")}</h3>
              <dl class="keys">
                {keys.map(([caps, effect]) => (
                  <div key={effect}>
                    <dt>
                      {caps.map((cap) => (
                        <kbd key={cap}>{cap}</kbd>
                      ))}
                    </dt>
                    <dd>{say(effect)}</dd>
                  </div>
                ))}
              </dl>
            </div>
          </section>
        ))}
      </div>
    </Page>
  );
}
