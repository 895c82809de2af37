import { options, render } from "preact";
import { isSliding } from "./controls/sliding";
import { App } from "./shell/App";
import { api } from "./shell/api";
import { detectLanguage } from "./shell/reader";
import { addedEntry, openPage } from "./shell/store";

// A drag's first step adds a history entry, so it is drawn in the next task. Putting off the other
// steps too would let their edits and answers gather into one long task.
options.debounceRendering = (draw): unknown => (isSliding() && addedEntry() ? setTimeout(draw) : queueMicrotask(draw));
Object.assign(window, { oddsmith: api });
detectLanguage();
openPage();
const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
