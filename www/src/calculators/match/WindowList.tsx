/** The windows that the table compares. */

import type { JSX } from "preact";
import { LIMITS } from "../../generated/match";
import { words } from "../../text/language";
import { ListEditor, NumberField, useEditor } from "./controls";

const c = words({
  nth: [(place: number) => `Window ${place} (±)`, (place) => `范围 ${place}（±）`],
  add: ["Add a window", "添加范围"],
});

export function WindowList(): JSX.Element {
  const editor = useEditor();
  const wider = (): number => Math.min(LIMITS.MOST_WIDTH, Math.max(0, ...editor.scenario.windows) + 100);
  return (
    <ListEditor
      path="windows"
      byPath
      itemName={(_, index) => c.nth(index + 1)}
      add={{ label: c.add, make: wider }}
      max={LIMITS.MOST_WINDOWS}
    >
      {(_, path, index) => <NumberField path={path} label={c.nth(index + 1)} limits={[0, LIMITS.MOST_WIDTH]} />}
    </ListEditor>
  );
}
