import type { JSX } from "preact";
import { Toggle } from "../../controls/choices";
import { ListEditor } from "../../controls/ListEditor";
import { Fold, Row } from "../../controls/layout";
import { KnobField, NumberField } from "../../controls/NumberField";
import { TextField } from "../../controls/TextField";
import type { Bonus, Event, Reward } from "../../generated/picks";
import { ANY_POINTS, MOST_AMOUNT } from "./knobs";
import { t } from "./setting-messages";
import { usePicks } from "./types";

export function EventSituation({ event }: { event: Event }): JSX.Element {
  const given = event.tokens?.given;
  return (
    <>
      <KnobField path="event.tokens.bought" hint={given ? t.besidesGiven(given) : undefined} />
      <KnobField path="event.target" empty={t.none} />
      <KnobField path="event.days" />
      <Fold title={t.holdings}>
        <KnobField path="event.points" slider={false} />
        <KnobField path="event.tokens.given" />
        <KnobField path="event.rerolls" />
      </Fold>
      {event.tokens && (
        <Fold title={t.standards}>
          <KnobField path="event.confidence" />
          <KnobField path="event.break_even" hint={t.breakEvenHint} />
        </Fold>
      )}
    </>
  );
}

function Bonuses({ bonuses }: { bonuses: Bonus[] }): JSX.Element {
  const { label } = usePicks();
  return (
    <ListEditor<Bonus>
      path="event.bonuses"
      boxed
      max={10}
      itemName={({ name }) => label(name)}
      add={{ label: t.bonus, make: () => ({ name: `${t.bonus} ${bonuses.length + 1}`, points: 5 }) }}
    >
      {({ name }, path) => (
        <>
          <TextField path={`${path}.name`} label={t.label} value={label(name)} />
          <Row>
            <KnobField path={`${path}.points`} label={t.bonusPoints} layout="cell" />
            <KnobField path={`${path}.known`} label={t.knownShare} layout="cell" />
          </Row>
        </>
      )}
    </ListEditor>
  );
}

function Ladder({ event }: { event: Event }): JSX.Element {
  const { label, set } = usePicks();
  const furthest = Math.max(event.target ?? 0, ...(event.ladder ?? []).map(({ at }) => at));
  return (
    <ListEditor<Reward>
      path="event.ladder"
      boxed
      max={50}
      hint={t.ladderHint}
      itemName={({ name }, index) => (name ? label(name) : `${t.reward} ${index + 1}`)}
      add={{ label: t.reward, make: () => ({ at: furthest + 100, worth: 100 }) }}
    >
      {(reward, path) => (
        <>
          <TextField
            path={`${path}.name`}
            label={t.label}
            value={reward.name && label(reward.name)}
            onChange={(name) => set(`${path}.name`, name.trim() || undefined)}
          />
          <Row>
            <NumberField path={`${path}.at`} label={t.at} layout="cell" limits={ANY_POINTS} />
            <NumberField path={`${path}.worth`} label={t.worth} layout="cell" limits={[0, MOST_AMOUNT]} />
          </Row>
          <Row>
            <NumberField
              path={`${path}.every`}
              label={t.every}
              layout="cell"
              limits={[0.001, ANY_POINTS[1]]}
              empty={t.once}
            />
            {(reward.every ?? reward.until) !== undefined && (
              <NumberField path={`${path}.until`} label={t.until} layout="cell" limits={ANY_POINTS} empty={t.endless} />
            )}
          </Row>
        </>
      )}
    </ListEditor>
  );
}

export function EventRules({ event }: { event: Event }): JSX.Element {
  const { set, preset } = usePicks();
  const { bonuses = [], ladder = [] } = event;
  return (
    <>
      <Fold title={t.bonuses}>
        <Bonuses bonuses={bonuses} />
        <KnobField path="event.closing_rounds" stepper hint={t.closingHint} />
      </Fold>
      <Fold title={t.tokens}>
        <Toggle
          path="event.tokens"
          label={t.hasTokens}
          value={!!event.tokens}
          onChange={(on) => set("event.tokens", on ? (preset?.scenario.event?.tokens ?? { cost: 10 }) : undefined)}
        />
        <KnobField path="event.tokens.cost" />
      </Fold>
      <Fold title={t.ladder} summary={String(ladder.length)}>
        <Ladder event={event} />
      </Fold>
    </>
  );
}
