/** Builds what controls need from the page's state and the core's last reply. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { faultMessage } from "../calculators/faults";
import { calculatorOf, presetsOf, settingOf } from "../calculators/loaded";
import type { Editor } from "../controls/editor";
import type { Refusal, Report } from "../engine/engine";
import { setAt } from "../model/paths";
import type { PageState } from "../model/state";
import { change, currentPage } from "../model/store";
import { language } from "../text/language";

/** The field with the longest path that the refusal's starts with, else the first one below it. */
function fieldFor(path: string): string | undefined {
  const fields = Array.from(document.querySelectorAll<HTMLElement>("[data-path]"), (field) => field.dataset.path ?? "");
  const above = fields.filter((field) => `${path}.`.startsWith(`${field}.`)).sort((a, b) => b.length - a.length);
  return above[0] ?? fields.find((field) => field.startsWith(`${path}.`));
}

/** Folded and deferred controls are drawn after the refusal comes, so the search follows the page. */
function useFieldFor(path: string | undefined): string | undefined {
  const [field, setField] = useState<string>();
  useLayoutEffect(() => {
    if (path === undefined) return setField(undefined);
    const search = (): void => setField(fieldFor(path));
    const observer = new MutationObserver(search);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-path"] });
    search();
    return () => observer.disconnect();
  }, [path]);
  return field;
}

function editsOf(state: PageState): Pick<Editor, "update" | "set" | "setView"> {
  const { id } = calculatorOf(state);
  // Two changes from one event must each build on the other, so both read the store.
  const latest = (): PageState => currentPage().state ?? state;
  const update: Editor["update"] = (edit, gesture) => {
    if (id in latest().scenario) change({ ...latest(), scenario: { [id]: edit(latest().scenario[id]) } }, gesture);
  };
  return {
    update,
    set: (at, value) => update((scenario) => setAt(scenario, at, value), typeof value === "number" ? at : undefined),
    setView: (view) => change({ ...latest(), view: { ...latest().view, ...view } }, Object.keys(view).join()),
  };
}

export function useEditorFor(
  state: PageState,
  report: Report | undefined,
  error: Refusal | undefined,
): [Editor, badText: boolean] {
  const calculator = calculatorOf(state);
  const { id } = calculator;
  const [badBoxes, setBadBoxes] = useState(0);
  const path = error?.path.slice(id.length + 1);
  const field = useFieldFor(path);

  // A new editor draws every control again.
  const editor = useMemo((): Editor => {
    const setting = settingOf(state);
    const knobs = calculator.knobs(setting);
    const unit = knobs.find((knob) => knob.path === path)?.unit;
    return {
      ...setting,
      ...editsOf(state),
      id,
      presets: presetsOf(id),
      knobs,
      report,
      fault: error && { field, message: faultMessage(error, calculator, unit) },
      resetRules: calculator.resetRules ?? ((_, preset) => preset),
      reportBadText() {
        setBadBoxes((count) => count + 1);
        return () => setBadBoxes((count) => count - 1);
      },
    };
  }, [state, report, error, field, language()]);
  return [editor, badBoxes > 0];
}
