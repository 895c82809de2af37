/** What the player holds, and what they want. */

import type { JSX } from "preact";
import { type Option, Select, Toggle } from "../../controls/choices";
import { Hint } from "../../controls/Field";
import { ListEditor } from "../../controls/ListEditor";
import { Row } from "../../controls/layout";
import { type Attribute, LIMITS } from "../../generated/reroll";
import { own, setAt } from "../../model/paths";
import { Chips, Field, useAt, useEditor, usePick } from "./controls";
import { t } from "./messages";
import { items } from "./names";
import { allowed, holdings, isFilled, type Shared, withEntry, withHeld, withSame } from "./scenario";

function HeldGroup({ group, shared }: { group: number; shared: Shared }): JSX.Element {
  const { label, update } = useEditor();
  const { shown, counts } = usePick(({ scenario }) => ({
    // What was entered for an earlier goal stays in view.
    shown: scenario.attributes.filter(({ name }) => scenario.goal.same?.includes(name) || own(shared, name)),
    counts: isFilled(scenario, shared),
  }));
  const isChosen = shown.every(({ name }) => own(shared, name));
  const choose = (name: string, value: string): void =>
    update((latest) => withHeld(latest, setAt(holdings(latest), `${group}`, withEntry(shared, name, value))));
  return (
    <Field hint={!counts && (isChosen ? t.notFilled : t.notChosen)}>
      <Row>
        {shown.map(({ name, values }) => (
          <Select
            key={name}
            layout="cell"
            label={`${t.group(group + 1)} · ${label(name)}`}
            prompt={t.choose}
            value={own(shared, name)}
            options={values.map((value): Option<string> => [value, label(value)])}
            onChange={(value) => choose(name, value)}
          />
        ))}
      </Row>
      {shown.length === 0 && t.finished(group + 1)}
    </Field>
  );
}

export function Held(): JSX.Element {
  const editor = useEditor();
  const held = usePick(({ scenario }) => holdings(scenario));
  const groups = useAt("groups") ?? 0;
  return (
    <>
      <Hint>{t.heldHint(items(editor))}</Hint>
      <ListEditor<Shared>
        path="held"
        value={held}
        onChange={(next) => editor.update((latest) => withHeld(latest, next))}
        max={Math.min(groups, LIMITS.MOST_GROUPS)}
        itemName={(_, group) => t.group(group + 1)}
        add={{ label: t.addHeld, make: () => ({}) }}
      >
        {(shared, _, group) => <HeldGroup group={group} shared={shared} />}
      </ListEditor>
    </>
  );
}

function GoalFor({ attribute }: { attribute: Attribute }): JSX.Element {
  const { label, update } = useEditor();
  const { name, values } = attribute;
  const agreeing = useAt("goal.same") ?? [];
  const chosen = usePick(({ scenario }) => allowed(scenario, attribute));
  const others = agreeing.filter((other) => other !== name);

  function allow(next: string[]): void {
    const isFree = next.length === values.length && values.every((value) => next.includes(value));
    update((latest) => setAt(latest, "goal.allow", withEntry(latest.goal.allow, name, isFree ? undefined : next)));
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot share its line with the tick box
    <div class="goal" role="group" aria-label={label(name)}>
      <div class="line">
        <span class="name">{label(name)}</span>
        <Toggle
          label={t.allSame}
          value={agreeing.includes(name)}
          onChange={(agree) => update((latest) => withSame(latest, agree ? [...others, name] : others))}
        />
      </div>
      <Chips
        bare
        path={`goal.allow.${name}`}
        label={label(name)}
        options={values.map((value): Option<string> => [value, label(value)])}
        value={chosen}
        onChange={allow}
      />
    </div>
  );
}

export function Goal(): JSX.Element {
  return (
    <Field path="goal" hint={t.goalHint}>
      {useAt("attributes")?.map((attribute, index) => (
        <GoalFor key={index} attribute={attribute} />
      ))}
    </Field>
  );
}
