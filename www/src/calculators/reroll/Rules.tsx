/** The game's rules: pity, offers, groups and attributes. */

import type { JSX } from "preact";
import { Fold } from "../../controls/layout";
import { type Attribute, LIMITS, type Offer } from "../../generated/reroll";
import { capitalised, RATE } from "../../text/format";
import { KnobField, ListEditor, NumberField, Segmented, TextField, useAt, useEditor, usePick } from "./controls";
import { t } from "./messages";
import { items } from "./names";
import { balanced, withAttributeName, withValueName } from "./scenario";

const largest = (offers: Offer[]): number => Math.max(1, ...offers.map(({ count }) => count));

function unusedName(stem: string, taken: string[]): string {
  let number = taken.length + 1;
  while (taken.includes(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

function Offers(): JSX.Element {
  const editor = useEditor();
  const offers = useAt("offers") ?? [];
  const isOff = Math.abs(offers.reduce((sum, { chance }) => sum + chance, -1)) > 1e-9;
  return (
    <Fold title={capitalised(t.offers(items(editor)))}>
      <ListEditor
        path="offers"
        min={1}
        max={LIMITS.MOST_CANDIDATES}
        itemName={({ count }) => t.exactly(count, items(editor))}
        add={{
          label: t.addOffer,
          make: () => ({ count: Math.min(LIMITS.MOST_CANDIDATES, largest(offers) + 1), chance: 0 }),
        }}
      >
        {(_, path) => (
          <>
            <NumberField
              path={`${path}.count`}
              label={t.offerCount}
              layout="cell"
              whole
              limits={[1, LIMITS.MOST_CANDIDATES]}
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
  const offers = useAt("offers") ?? [];
  const forced = [
    ["rescaled", t.rescaled],
    ["minimum", t.minimum],
  ] as const;
  return (
    <Fold title={t.pity}>
      <ListEditor
        path="pity"
        max={LIMITS.MOST_TIERS}
        itemName={(_, index) => t.tier(index + 1)}
        add={{ label: t.addTier, make: () => ({ at_least: largest(offers), within: 10 }) }}
      >
        {(_, path) => (
          <>
            <NumberField
              path={`${path}.at_least`}
              label={t.tierSize}
              layout="cell"
              whole
              limits={[1, LIMITS.MOST_CANDIDATES]}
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
  const { label, set, update } = useEditor();
  const { values, weights } = attribute;
  const path = `attributes.${index}` as const;
  const rename = (at: number, name?: string): void => update((scenario) => withValueName(scenario, index, at, name));
  return (
    <ListEditor
      path={`${path}.values`}
      min={1}
      max={LIMITS.MOST_VALUES}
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
  const { label, update } = useEditor();
  const names = usePick(({ scenario }) => scenario.attributes.map(({ name }) => name));
  const rename = (index: number, name?: string): void => update((latest) => withAttributeName(latest, index, name));
  const make = (): Attribute => ({
    name: unusedName(t.newAttribute, names),
    values: [1, 2].map((number) => `${t.newValue} ${number}`),
  });
  return (
    <Fold title={t.attributes}>
      <ListEditor
        path="attributes"
        boxed
        min={1}
        max={LIMITS.MOST_ATTRIBUTES}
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

export function Rules(): JSX.Element {
  const tiers = usePick(({ scenario }) => scenario.pity?.map((_, tier) => tier) ?? []);
  return (
    <>
      {tiers.map((tier) => (
        <KnobField key={tier} path={`pity.${tier}.within`} />
      ))}
      <Offers />
      <Pity />
      <Fold title={t.layout}>
        <KnobField path="groups" stepper />
        <KnobField path="slots" stepper />
      </Fold>
      <Attributes />
    </>
  );
}
