/** The row of tools that serve every calculator, and the one that is open. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Shown } from "../calculators/shown";
import { Card } from "../controls/layout";
import type { PageState } from "../model/state";
import { togglePin } from "./Compare";
import { Luck } from "./Luck";
import { Method } from "./Method";
import { t } from "./messages";
import { Simulation } from "./Simulation";
import { Solve } from "./Solve";
import { Sweep } from "./Sweep";

const TOOLS = { sweep: Sweep, solve: Solve, luck: Luck, simulate: Simulation, method: Method };
type ToolName = keyof typeof TOOLS;

export function Tools({ state, shown }: { state: PageState; shown: Shown }): JSX.Element {
  const [open, setOpen] = useState<ToolName>();
  const Tool = open && TOOLS[open];
  return (
    <>
      <section class="actions tools" aria-label={t.tools}>
        <button type="button" data-tool="pin" onClick={() => togglePin(state)}>
          {state.pinned ? t.unpin : t.pin}
        </button>
        {(Object.keys(TOOLS) as ToolName[]).map((name) => (
          <button
            type="button"
            key={name}
            data-tool={name}
            aria-expanded={name === open}
            onClick={() => setOpen(name === open ? undefined : name)}
          >
            {t[name]}
          </button>
        ))}
      </section>
      {open && Tool && (
        <div id="tool">
          <Card title={t[open]}>
            <Tool key={shown.question.preset} shown={shown} />
          </Card>
        </div>
      )}
    </>
  );
}
