import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { calculatorText } from "../calculators/loaded";
import { CALCULATOR_IDS } from "../calculators/registry";
import { idOf } from "../model/state";
import { change, currentPage, stateOfCalculator, watchPage } from "../model/store";
import { language } from "../text/language";
import { Offline } from "../tools/offline/Offline";
import { OpenDialog } from "../tools/share/OpenDialog";
import { Guard } from "./Guard";
import { t } from "./messages";
import { Notice } from "./Notice";
import { chooseLanguage } from "./reader";
import { Workbench } from "./Workbench";

export function App(): JSX.Element {
  const [{ state, broken }, setPage] = useState(currentPage);
  const [, redraw] = useState(language);
  const [dialog, setDialog] = useState<"open" | "share">();
  useLayoutEffect(() => watchPage(setPage), []);
  const current = state && idOf(state);

  function switchLanguage(): void {
    chooseLanguage(language() === "en" ? "zh" : "en");
    redraw(language());
  }

  return (
    <>
      <header class="top">
        <strong class="brand">Oddsmith</strong>
        <nav aria-label={t.calculators}>
          {CALCULATOR_IDS.map((id) => (
            <button
              type="button"
              key={id}
              data-calculator={id}
              aria-current={id === current && "page"}
              onClick={() => change(stateOfCalculator(id))}
            >
              {calculatorText(id, "name")[language()]}
            </button>
          ))}
        </nav>
        <div class="actions">
          <button type="button" id="language" lang={language() === "en" ? "zh-CN" : "en"} onClick={switchLanguage}>
            {t.otherLanguage}
          </button>
          <button type="button" id="open" onClick={() => setDialog("open")}>
            {t.open}
          </button>
          <button type="button" id="share" class="primary" disabled={!state} onClick={() => setDialog("share")}>
            {t.share}
          </button>
        </div>
      </header>
      {broken && <Notice error={broken} />}
      <Guard retry={state}>
        {state && (
          <Workbench
            key={current}
            state={state}
            sharing={dialog === "share"}
            onSharing={(on) => setDialog(on ? "share" : undefined)}
          />
        )}
      </Guard>
      {dialog === "open" && <OpenDialog onClose={() => setDialog(undefined)} />}
      <Offline />
    </>
  );
}
