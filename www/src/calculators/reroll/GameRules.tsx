/** The game's rules: pity, offers, groups and attributes. */

import type { JSX } from "preact";
import { Segmented } from "../../controls/choices";
import { useEditor } from "../../controls/editor";
import { ListEditor } from "../../controls/ListEditor";
import { Fold } from "../../controls/layout";
import { KnobField, NumberField } from "../../controls/NumberField";
import { Rules } from "../../controls/Rules";
import { TextField } from "../../controls/TextField";
import type { Attribute, Offer, Reroll, RerollReport, Tier } from "../../generated/reroll";
import { RATE } from "../../text/format";
import { t } from "./messages";
import { balanced, MOST_CANDIDATES, type Wording, withAttributeName, withValueName } from "./scenario";
import { capitalised, items } from "./wording";

const useReroll = () => useEditor<Reroll, RerollReport, Wording>();
const largest = (offers: Offer[]): number => Math.max(1, ...offers.map(({ count }) => count));

function unusedName(stem: string, taken: string[]): string {
  let number = taken.length + 1;
  while (taken.includes(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

function Offers(): JSX.Element {
  const editor = useReroll();
  const { offers } = editor.scenario;
  const isOff = Math.abs(offers.reduce((sum, { chance }) => sum + chance, -1)) > 1e-9;
  return (
    <Fold title={capitalised(t.offers(items(editor)))}>
      <ListEditor<Offer>
        path="offers"
        min={1}
        max={MOST_CANDIDATES}
        itemName={({ count }) => t.exactly(count, items(editor))}
        add={{ label: t.addOffer, make: () => ({ count: Math.min(MOST_CANDIDATES, largest(offers) + 1), chance: 0 }) }}
      >
        {(_, path) => (
          <>
            <NumberField
              path={`${path}.count`}
              label={t.offerCount}
              layout="cell"
              whole
              limits={[1, MOST_CANDIDATES]}
            />
            <NumberField path={`${path}.chance`} label={t.offerChance} layout="cell" unit={RATE} limits={[0, 1]} />
          </>
        )}
      </ListEditor>
      {isOff && (
        <button type="button" onClick={() => editor.set("offers", balanced(offers))}>
          {t.balance}
        </button>
      )}
    </Fold>
  );
}

function Pity(): JSX.Element {
  const { scenario } = useReroll();
  const forced = [
    ["rescaled", t.rescaled],
    ["minimum", t.minimum],
  ] as const;
  return (
    <Fold title={t.pity}>
      <ListEditor<Tier>
        path="pity"
        max={3}
        itemName={(_, index) => t.tier(index + 1)}
        add={{ label: t.addTier, make: () => ({ at_least: largest(scenario.offers), within: 10 }) }}
      >
        {(_, path) => (
          <>
            <NumberField
              path={`${path}.at_least`}
              label={t.tierSize}
              layout="cell"
              whole
              limits={[1, MOST_CANDIDATES]}
            />
            <KnobField path={`${path}.within`} label={t.tierWithin} layout="cell" />
          </>
        )}
      </ListEditor>
      <Segmented path="forced" label={t.forced} fallback="rescaled" options={forced} />
    </Fold>
  );
}

function Values({ attribute, index }: { attribute: Attribute; index: number }): JSX.Element {
  const { label, set, update } = useReroll();
  const { values, weights } = attribute;
  const path = `attributes.${index}`;
  const rename = (at: number, name?: string): void => update((scenario) => withValueName(scenario, index, at, name));
  return (
    <ListEditor<string>
      path={`${path}.values`}
      min={1}
      max={64}
      itemName={label}
      add={{ label: t.addValue, make: () => unusedName(t.newValue, values) }}
      onChange={(more) => set(path, { ...attribute, values: more, ...(weights && { weights: [...weights, 1] }) })}
      onRemove={rename}
    >
      {(value, valuePath, at) => (
        <>
          <TextField
            path={valuePath}
            layout="bare"
            label={t.valueName(at + 1)}
            value={label(value)}
            onChange={(name) => rename(at, name)}
          />
          <KnobField path={`${path}.weights.${at}`} layout="bare" />
        </>
      )}
    </ListEditor>
  );
}

function Attributes(): JSX.Element {
  const { scenario, label, update } = useReroll();
  const names = scenario.attributes.map(({ name }) => name);
  const rename = (index: number, name?: string): void => update((latest) => withAttributeName(latest, index, name));
  const make = (): Attribute => ({
    name: unusedName(t.newAttribute, names),
    values: [1, 2].map((number) => `${t.newValue} ${number}`),
  });
  return (
    <Fold title={t.attributes}>
      <ListEditor<Attribute>
        path="attributes"
        boxed
        min={1}
        max={4}
        hint={t.weightsHint}
        itemName={({ name }) => label(name)}
        add={{ label: t.addAttribute, make }}
        onRemove={rename}
      >
        {(attribute, path, index) => (
          <>
            <TextField
              path={`${path}.name`}
              label={t.attributeName}
              value={label(attribute.name)}
              onChange={(name) => rename(index, name)}
            />
            <Values attribute={attribute} index={index} />
          </>
        )}
      </ListEditor>
    </Fold>
  );
}

export function GameRules(): JSX.Element {
  const { scenario } = useReroll();
  return (
    <Rules>
      {scenario.pity?.map((_, tier) => (
        <KnobField key={tier} path={`pity.${tier}.within`} />
      ))}
      <Offers />
      <Pity />
      <Fold title={t.layout} summary={`${scenario.groups} × ${scenario.slots}`}>
        <KnobField path="groups" stepper />
        <KnobField path="slots" stepper />
      </Fold>
      <Attributes />
    </Rules>
  );
}
