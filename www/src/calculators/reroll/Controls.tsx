/** The player's situation, goal and strategy. */

import type { JSX } from "preact";
import { Chips, type Option, Segmented, Select, Toggle } from "../../controls/choices";
import { useEditor } from "../../controls/editor";
import { Field, Hint } from "../../controls/Field";
import { Fold, Row, Section } from "../../controls/layout";
import { KnobField, NumberField } from "../../controls/NumberField";
import type { Attribute, Reroll, RerollReport } from "../../generated/reroll";
import { own } from "../../model/paths";
import { GameRules } from "./GameRules";
import { budget } from "./knobs";
import { t } from "./messages";
import {
  allowed,
  filledGroups,
  holdings,
  isFilled,
  MOST_GROUPS,
  mustAgree,
  type Wording,
  withEntry,
  withHeld,
  withSame,
} from "./scenario";
import { capitalised, filling, items } from "./wording";

function HeldGroup({ group }: { group: number }): JSX.Element {
  const { scenario, label, update } = useEditor<Reroll>();
  const shared = holdings(scenario)[group] ?? {};
  // A link may also name an attribute on which the goal no longer needs agreement.
  const shown = scenario.attributes.filter(({ name }) => scenario.goal.same?.includes(name) || own(shared, name));

  function choose(name: string, value: string): void {
    update((latest) => {
      const held = Array.from({ length: latest.groups }, (_, index) => holdings(latest)[index] ?? {});
      held[group] = withEntry(held[group], name, value || undefined);
      return withHeld(latest, held);
    });
  }

  const isChosen = shown.every(({ name }) => own(shared, name));
  return (
    <Field hint={isChosen && !isFilled(scenario, shared) && t.notFilled}>
      <Row>
        {shown.map(({ name, values }) => (
          <Select
            key={name}
            layout="cell"
            label={`${t.group(group + 1)} · ${label(name)}`}
            value={own(shared, name) ?? ""}
            options={[["", t.noMatch], ...values.map((value): Option<string> => [value, label(value)])]}
            onChange={(value) => choose(name, value)}
          />
        ))}
      </Row>
    </Field>
  );
}

/** The slider spans the curve, since goals range from a dozen rerolls to millions. */
function Budget(): JSX.Element {
  const editor = useEditor<Reroll, RerollReport, Wording>();
  const { range, ...knob } = budget(editor);
  const end = Math.min(knob.limits[1], Math.max(10, ...(editor.report?.detail.spread.tries ?? range)));
  return <NumberField {...knob} range={[0, Number(end.toPrecision(2))]} />;
}

function Situation(): JSX.Element {
  const editor = useEditor<Reroll, RerollReport, Wording>();
  const { scenario } = editor;
  const filled = filledGroups(scenario).length;
  const groups = Array.from({ length: Math.min(scenario.groups, MOST_GROUPS) }, (_, group) => group);
  return (
    <Section title={t.situation}>
      <Budget />
      <KnobField path="confidence" slider={false} />
      <Fold
        title={capitalised(t.heldAndPity(items(editor)))}
        summary={filled > 0 ? t.filledSummary(filled) : undefined}
      >
        <Field path="held">
          <KnobField path="done" stepper />
          {mustAgree(scenario).length > 0 && (
            <>
              <Hint>{t.heldHint(items(editor))}</Hint>
              {groups.map((group) => (
                <HeldGroup key={group} group={group} />
              ))}
            </>
          )}
        </Field>
        {scenario.pity?.map((_, tier) => (
          <KnobField key={tier} path={`pity.${tier}.misses`} stepper />
        ))}
      </Fold>
    </Section>
  );
}

function GoalFor({ attribute }: { attribute: Attribute }): JSX.Element {
  const { scenario, label, set, update } = useEditor<Reroll>();
  const { name, values } = attribute;
  const others = (scenario.goal.same ?? []).filter((other) => other !== name);
  const allow = (chosen: string[]): void => {
    const isFree = chosen.length === values.length && values.every((value) => chosen.includes(value));
    set("goal.allow", withEntry(scenario.goal.allow, name, isFree ? undefined : chosen));
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot share its line with the tick box
    <div class="goal" role="group" aria-label={label(name)}>
      <div class="line">
        <span class="name">{label(name)}</span>
        <Toggle
          label={t.allSame}
          value={scenario.goal.same?.includes(name) ?? false}
          onChange={(agree) => update((latest) => withSame(latest, agree ? [...others, name] : others))}
        />
      </div>
      <Chips
        bare
        path={`goal.allow.${name}`}
        label={label(name)}
        options={values.map((value): Option<string> => [value, label(value)])}
        value={allowed(scenario, attribute)}
        onChange={allow}
      />
    </div>
  );
}

export function Controls(): JSX.Element {
  const { scenario } = useEditor<Reroll>();
  const strategies: Option<string>[] = [
    ["best", t.best],
    ["commit", t.commit(filling(scenario))],
  ];
  return (
    <>
      <Situation />
      <Section title={t.goal}>
        <Field path="goal">
          {scenario.attributes.map((attribute, index) => (
            <GoalFor key={index} attribute={attribute} />
          ))}
        </Field>
      </Section>
      {mustAgree(scenario).length > 0 && (
        <Section title={t.strategy}>
          <Segmented bare path="strategy" label={t.strategy} fallback="best" options={strategies} />
        </Section>
      )}
      <GameRules />
    </>
  );
}
