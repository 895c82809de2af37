/** How to play, and the working. */

import type { JSX } from "preact";
import { Hint } from "../../controls/Field";
import { Card } from "../../controls/layout";
import { Table } from "../../controls/Table";
import type { Advice, Strategies } from "../../generated/reroll";
import { formatBare, formatChance, formatNumber, formatValue, RATE } from "../../text/format";
import { stageName, stepText } from "./advice";
import { t } from "./detail-messages";
import { t as general } from "./messages";
import { filledGroups, mustAgree, type RerollAnswer } from "./scenario";
import { items, rerolls } from "./wording";

/** Four significant digits, as guides quote them: 4.657%, 0.1174%. */
function precise(chance: number): string {
  if (chance === 0 || chance > 0.9999) return formatChance(chance, 2);
  return formatBare(Number(chance.toPrecision(4)), RATE);
}

function saving({ best, commit, saved, saved_share }: Strategies): string {
  const count = (value: number): string => formatValue(value, rerolls());
  return saved > 0 ? t.saves(count(best), count(commit), count(saved), formatChance(saved_share)) : t.savesNothing;
}

function Steps({ answered, advice }: { answered: RerollAnswer; advice: Advice }): JSX.Element {
  const { scenario } = answered;
  if (scenario.groups === 1 || mustAgree(scenario).length === 0) {
    return <p>{t.plain(scenario.slots, items(answered))}</p>;
  }
  const usesLetters = advice.steps.some(({ held }) => held.some(({ alike }) => alike > 1));
  return (
    <>
      {filledGroups(scenario).length > 0 && <p class="finding">{t.now(advice.next_group + 1)}</p>}
      <ol class="steps">
        {advice.steps.map((step, index) => (
          <li key={index}>
            <strong>{t.lead(stageName(answered, step))}</strong>
            {stepText(answered, advice, step)}
          </li>
        ))}
      </ol>
      <Hint>{[usesLetters && t.letters, advice.abridged && t.abridged].filter(Boolean).join(t.space)}</Hint>
    </>
  );
}

function Working(answered: RerollAnswer): JSX.Element {
  const { offers } = answered.scenario;
  const { offer_shares, detail } = answered.report;
  const sizes = offers.map(({ count }) => general.exactly(count, items(answered)));
  const [withPity, withoutPity] = detail.candidates.map((mean) => formatNumber(mean, 3));
  const shares = [
    ...offers.map(({ chance }, offer) => [sizes[offer], precise(chance), precise(offer_shares[offer] ?? 0)]),
    ...(detail.unlisted_share ? [[t.otherSizes, precise(0), precise(detail.unlisted_share)]] : []),
    [t.meanOffered, withoutPity, withPity],
  ];
  const stages = detail.advice?.steps.map((step) => [
    stageName(answered, step),
    precise(step.chance),
    ...step.by_offer.map(precise),
    formatValue(step.left, rerolls()),
  ]);
  return (
    <Card title={t.working}>
      <h3>{t.shares}</h3>
      <Table label={t.shares} head={["", t.withoutPity, t.withPity]} rows={shares} />
      {stages && (
        <>
          <h3>{t.perReroll}</h3>
          <Table label={t.perReroll} head={["", t.overall, ...sizes, t.left]} rows={stages} />
        </>
      )}
    </Card>
  );
}

export function Details(answered: RerollAnswer): JSX.Element {
  const { mean, detail } = answered.report;
  return (
    <>
      {(detail.advice || mean === 0) && (
        <Card title={t.howToPlay}>
          {detail.advice ? <Steps answered={answered} advice={detail.advice} /> : <p>{t.met}</p>}
          {detail.strategies && <p class="finding">{saving(detail.strategies)}</p>}
        </Card>
      )}
      <Working {...answered} />
    </>
  );
}
