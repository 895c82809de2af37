import { render } from "preact";
import { App } from "./shell/App";
import { api } from "./shell/api";
import { detectLanguage } from "./shell/reader";
import { openPage } from "./shell/store";

Object.assign(window, { oddsmith: api });
detectLanguage();
openPage();
render(<App />, document.getElementById("app") ?? document.body);
