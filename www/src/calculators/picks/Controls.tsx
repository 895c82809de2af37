import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Segmented, Toggle } from "../../controls/choices";
import { Field, Hint } from "../../controls/Field";
import { ListEditor } from "../../controls/ListEditor";
import { Fold, Row, Section } from "../../controls/layout";
import { KnobField, NumberField } from "../../controls/NumberField";
import { Rules } from "../../controls/Rules";
import type { Event } from "../../generated/picks";
import { EventRules, EventSituation } from "./EventControls";
import { fit, setFitted } from "./fit";
import { MOST_AMOUNT } from "./knobs";
import { t } from "./setting-messages";
import { exact, nounsOf, upTo } from "./terms";
import { usePicks } from "./types";

const MOST_VALUES = 100;

function DaySituation(): JSX.Element {
  const { scenario, preset, update } = usePicks();
  const nouns = nounsOf({ preset });
  const usualBonus = preset?.extra?.knownBonus;
  return (
    <>
      {usualBonus && (
        <Toggle
          label={t.isKnown(nouns)}
          value={!!scenario.known_bonus}
          onChange={(known) => update((last) => setFitted(last, "known_bonus", known ? usualBonus : undefined))}
        />
      )}
      {(!usualBonus || scenario.known_bonus !== undefined) && <KnobField path="known_bonus" slider={false} />}
      <KnobField path="rerolls" hint={t.rerollHint(nouns)} />
      <KnobField path="target" empty={t.none} slider={false} />
    </>
  );
}

/** Two boxes for a run of whole numbers, and a list for anything else. */
function Values(): JSX.Element {
  const { scenario, update } = usePicks();
  const { values, weights } = scenario;
  const [lowest = 0, highest = 0] = [values[0], values[values.length - 1]];
  const isRun = !weights && Number.isInteger(lowest) && values.every((value, index) => value === lowest + index);
  const write = (next: number[], nextWeights?: number[]): void => {
    const uneven = nextWeights?.some((weight) => weight !== 1);
    update((last) => setFitted({ ...last, values: next }, "weights", uneven ? nextWeights : undefined), "values");
  };
  const run = (from: number, to: number): void => write(upTo(to - from + 1).map((place) => from + place - 1));
  const weightsOf = (list: number[]): number[] => list.map((_, index) => weights?.[index] ?? 1);
  const replaced = (list: number[], at: number, value: number): number[] =>
    list.map((old, index) => (index === at ? value : old));
  return (
    <>
      {isRun && (
        <Row>
          <NumberField
            label={t.lowest}
            layout="cell"
            whole
            limits={[highest - MOST_VALUES + 1, highest]}
            value={lowest}
            onChange={(from) => run(from, highest)}
          />
          <NumberField
            label={t.highest}
            layout="cell"
            whole
            limits={[lowest, lowest + MOST_VALUES - 1]}
            value={highest}
            onChange={(to) => run(lowest, to)}
          />
        </Row>
      )}
      <Fold title={t.values} open={!isRun}>
        <Field path="weights" hint={t.weightHint}>
          <ListEditor<number>
            path="values"
            min={1}
            max={MOST_VALUES}
            itemName={(value) => `${t.value} ${exact(value)}`}
            add={{ label: t.value, make: () => highest + 1 }}
            onChange={(next) => write(next, weightsOf(next))}
            onRemove={(at) => {
              const without = (list: number[]): number[] => list.filter((_, index) => index !== at);
              write(without(values), without(weightsOf(values)));
            }}
          >
            {(_, path, index) => (
              <>
                <NumberField
                  path={path}
                  label={t.value}
                  layout="cell"
                  limits={[-MOST_AMOUNT, MOST_AMOUNT]}
                  onChange={(value) => write(replaced(values, index, value), weightsOf(values))}
                />
                <NumberField
                  path={`weights.${index}`}
                  label={t.weight}
                  layout="cell"
                  limits={[0, MOST_AMOUNT]}
                  fallback={1}
                  onChange={(weight) => write(values, replaced(weightsOf(values), index, weight))}
                />
              </>
            )}
          </ListEditor>
        </Field>
      </Fold>
    </>
  );
}

export function Controls(): JSX.Element {
  const { scenario, preset, presets, update } = usePicks();
  const nouns = nounsOf({ preset });
  // Looking at one day and back again loses nothing of the event.
  const lastEvent = useRef<Event>();
  lastEvent.current = scenario.event ?? lastEvent.current;
  const ofThisGame = presets.find((other) => other.game === preset?.game && other.scenario.event);

  function chooseSpan(wholeEvent: boolean): void {
    const event = lastEvent.current ?? ofThisGame?.scenario.event ?? { days: 7 };
    update(({ event: _, ...day }) => fit(wholeEvent ? { ...day, event } : day));
  }

  return (
    <>
      <Section title={t.situation}>
        <Segmented
          bare
          label={t.span}
          options={[
            [false, t.oneDay(nouns)],
            [true, t.wholeEvent],
          ]}
          value={!!scenario.event}
          onChange={chooseSpan}
        />
        {scenario.event ? (
          <>
            <EventSituation event={scenario.event} />
            <Fold title={t.today}>
              <Hint>{t.todayHint}</Hint>
              <DaySituation />
            </Fold>
          </>
        ) : (
          <DaySituation />
        )}
      </Section>
      <Rules>
        <KnobField path="rounds" />
        <KnobField path="picks" />
        <KnobField path="items" />
        <Values />
        {scenario.event && <EventRules event={scenario.event} />}
      </Rules>
    </>
  );
}
