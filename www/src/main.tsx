import { options, render } from "preact";
import { isSliding } from "./controls/sliding";
import { App } from "./shell/App";
import { api } from "./shell/api";
import { detectLanguage } from "./shell/reader";
import { openPage } from "./shell/store";

// A drag changes the state and the history in one task, and is drawn in the next.
options.debounceRendering = (draw): unknown => (isSliding() ? setTimeout(draw) : queueMicrotask(draw));
Object.assign(window, { oddsmith: api });
detectLanguage();
openPage();
const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
