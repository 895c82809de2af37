import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Hint, Problem } from "../../controls/Field";
import type { PageState } from "../../model/state";
import { language } from "../../text/language";
import { ScenarioButton } from "./FilesPanel";
import { t } from "./messages";
import { askToKeep, save } from "./saved";

export function SavePanel({ state, heading }: { state: PageState; heading: string | undefined }): JSX.Element {
  const [name, setName] = useState("");
  const [saved, setSaved] = useState<boolean>();
  const [lasting, setLasting] = useState<boolean>();
  const [opened] = useState(() => new Date());
  const suggested = state.title || heading || opened.toLocaleString(language());

  function submit(event: Event): void {
    event.preventDefault();
    setSaved(save(name.trim() || suggested, state));
    void askToKeep().then(setLasting);
  }

  function type(text: string): void {
    setName(text);
    setSaved(undefined);
  }

  return (
    <form onSubmit={submit}>
      <input
        type="text"
        aria-label={t.name}
        placeholder={suggested}
        maxLength={200}
        value={name}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <div class="actions">
        <button type="submit" class="primary">
          {t.saveHere}
        </button>
        {(saved === false || lasting === false) && <ScenarioButton state={state} />}
        <span class="hint" role="status">
          {saved && t.saved}
        </span>
      </div>
      {saved === false && <Problem>{t.notSaved}</Problem>}
      <Hint>{lasting === undefined ? t.mayClear : lasting ? t.willKeep : t.mayStillClear}</Hint>
    </form>
  );
}
