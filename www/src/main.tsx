import { options, render } from "preact";
import { App } from "./app/App";
import { api } from "./app/api";
import { detectLanguage } from "./app/reader";
import { loadCalculator } from "./calculators/loaded";
import { CALCULATOR_IDS } from "./calculators/registry";
import { isSliding } from "./controls/sliding";
import { addedEntry, openPage } from "./model/store";

// A drag's first step adds a history entry, so it is drawn in the next task. Putting off the other
// steps too would let their edits and answers gather into one long task.
options.debounceRendering = (draw): unknown => (isSliding() && addedEntry() ? setTimeout(draw) : queueMicrotask(draw));
Object.assign(window, { oddsmith: api });
detectLanguage();
void Promise.all(CALCULATOR_IDS.map(loadCalculator)).then(openPage);
const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
