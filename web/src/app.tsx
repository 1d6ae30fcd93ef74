// Chooses the screen that the address names.

import { useMemo } from "preact/hooks";
import { type Visit, visit } from "./platform/address";
import { RoomScreen } from "./remote/screen";
import { joinRoom } from "./remote/server";
import { Games } from "./screens/games";
import { Home } from "./screens/home";
import { Progress } from "./screens/progress";
import { Rules } from "./screens/rules";
import { Lessons, Setup } from "./screens/setup";
import { TableScreen } from "./screens/table";
import { phrase, refusal, session, storageChanges } from "./session/device";
import { tableAt } from "./session/driver";
import { isLesson } from "./session/lessons";
import { useShared } from "./shared";
import { Notices } from "./ui/notices";

export function App() {
  useShared(storageChanges);
  const here = useShared(visit);
  const Screen = useMemo(() => screenOf(here), [here]);
  return (
    <>
      <Screen key={here.number} />
      <Notices />
    </>
  );
}

/** Opens what a visit asks for, once, and gives the component that draws it. */
function screenOf(here: Visit): () => preact.JSX.Element {
  const { screen, detail, state } = here;
  try {
    if (screen === "games") return Games;
    if (screen === "progress") return Progress;
    if (screen === "room") {
      const room = joinRoom();
      return () => <RoomScreen room={room} />;
    }
    if (screen === "rules") return Rules;
    if (screen === "setup") {
      const filled = { ...JSON.parse(session.options(detail)), ...state.options };
      const Form = isLesson(detail) ? Lessons : Setup;
      return () => <Form activity={detail} filled={filled} />;
    }
    const table = tableAt(here);
    if (table) return () => <TableScreen table={table} />;
    return () => <Home refused={screen ? phrase("web-nothing-here") : undefined} />;
  } catch (thrown) {
    const refused = refusal(thrown);
    return () => <Home refused={refused} />;
  }
}
