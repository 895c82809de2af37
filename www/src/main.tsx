import { render } from "preact";
import { App } from "./shell/App";
import { api } from "./shell/api";
import { detectLanguage } from "./shell/reader";
import { openPage } from "./shell/store";

Object.assign(window, { oddsmith: api });
detectLanguage();
openPage();
const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
