import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { same } from "../model/paths";
import { local } from "../text/language";
import { EditorMemo } from "./EditorMemo";
import { useEditor } from "./editor";
import { Baseline, Hint } from "./Field";
import { Fold, Section } from "./layout";
import { t } from "./messages";
import { isSliding, useLater } from "./sliding";

interface RulesProps {
  title?: string;
  children: ComponentChildren;
}

function RulesSection({ title, children }: RulesProps): JSX.Element {
  const { scenario, preset, resetRules, update } = useEditor();
  const baseline = preset && resetRules(scenario, preset.scenario, preset.extra);
  return (
    <Section title={title ?? t.rules}>
      <Hint>{preset && local(preset.basis)}</Hint>
      <Baseline.Provider value={baseline}>{children}</Baseline.Provider>
      {/* Below the controls, so that appearing does not move the slider being dragged. */}
      {preset && !same(baseline, scenario) && (
        <div class="changed line">
          <span class="name">{t.rulesDiffer}</span>
          <button type="button" onClick={() => update(() => baseline)}>
            {t.resetRules}
          </button>
        </div>
      )}
      {preset && preset.sources.length > 0 && (
        <Fold title={t.source(preset.date)}>
          <ul class="hint">
            {preset.sources.map(({ title, url }) => (
              <li key={title.en}>
                {url ? (
                  <a href={url} target="_blank" rel="noreferrer">
                    {local(title)}
                  </a>
                ) : (
                  local(title)
                )}
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </Section>
  );
}

/** The game's rules, with their source. A control in here is marked once it leaves the preset. */
export function Rules(props: RulesProps): JSX.Element {
  const editor = useEditor();
  const newest = useMemo(() => ({}), [editor, props]);
  // They are most of the controls, so a drag draws them apart from the rest.
  const later = useLater(newest);
  return (
    <EditorMemo on={[isSliding() ? later : newest]}>
      <RulesSection {...props} />
    </EditorMemo>
  );
}
