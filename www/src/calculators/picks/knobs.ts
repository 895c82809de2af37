import type { Event, Picks, Reward } from "../../generated/picks";
import { getAt } from "../../model/paths";
import { formatList, PLAIN, RATE } from "../../text/format";
import type { Fact, Knob } from "../calculator";
import { faces, MOST_ITEMS, MOST_REROLLS, setFitted } from "./fit";
import { t } from "./setting-messages";
import { exact, nounsOf, units } from "./terms";
import type { PicksSetting } from "./types";

export const MOST_AMOUNT = 1e9;
export const ANY_POINTS = [-1e13, 1e13] as const;
export const USUAL_CONFIDENCE = 0.9;
const MOST_TOKENS = 100_000;

type Span = Knob["range"];
type More = Partial<Knob<Picks>>;

/** A knob before it is given its path's value, which is `value` while the scenario lacks the field. */
const amount = (path: string, label: string, limits: Span, range: Span, more?: More): Knob<Picks> => ({
  path,
  label,
  limits,
  range,
  unit: PLAIN,
  value: undefined,
  write: (scenario, value) => setFitted(scenario, path, value),
  ...more,
});

const count = (path: string, label: string, limits: Span, most: number, more?: More): Knob<Picks> =>
  amount(path, label, limits, [limits[0], Math.min(most, limits[1])], { whole: true, value: 0, ...more });

/** From the worst to the best that so many picks can score, with room above for bonuses and tokens. */
function scores(scenario: Picks, picks: number, room: number): [Span, More] {
  const shown = faces(scenario);
  const least = Math.floor((shown[0] ?? 0) * picks);
  const most = Math.ceil(Math.max(least + 1, (shown[shown.length - 1] ?? 0) * picks + room));
  return [[least, most], { unit: units.score, step: most - least >= 10 ? 1 : undefined }];
}

function eventKnobs(setting: PicksSetting, event: Event): Knob<Picks>[] {
  const { scenario, label } = setting;
  const nouns = nounsOf(setting);
  const picks = (event.days + 1) * scenario.picks;
  const [span, score] = scores(scenario, picks, 1.5 * picks * Math.max(0, ...scenario.values) + (event.points ?? 0));
  const tokens = { unit: units.tokens };
  return [
    ...(event.tokens
      ? [
          count("event.tokens.bought", t.bought, [0, MOST_TOKENS], 80, tokens),
          count("event.tokens.given", t.given, [0, MOST_TOKENS], 40, tokens),
          amount("event.tokens.cost", t.cost(nouns), [0.001, MOST_AMOUNT], [1, 100], { step: 1 }),
          amount("event.confidence", t.confidence, [0, 0.9999], [0.5, 0.99], {
            unit: RATE,
            step: 0.01,
            value: USUAL_CONFIDENCE,
          }),
          amount("event.break_even", t.breakEven(nouns), [0, MOST_AMOUNT], [0, 20], { step: 0.1, value: 0 }),
        ]
      : []),
    amount("event.target", t.target, ANY_POINTS, span, score),
    count("event.days", t.days, [event.closing_rounds ? 0 : 1, 120], 40, { unit: units.days }),
    amount("event.points", t.points, ANY_POINTS, [0, 2000], { unit: units.score, step: 1, value: 0 }),
    count("event.rerolls", t.stock(nouns), [0, 50], 20),
    count("event.closing_rounds", t.closing, [0, 24], 6),
    ...(event.bonuses ?? []).flatMap(({ name }, index) => [
      amount(`event.bonuses.${index}.points`, `${label(name)} · ${t.bonusPoints}`, [0, MOST_AMOUNT], [0, 20], {
        step: 1,
      }),
      amount(`event.bonuses.${index}.known`, `${label(name)} · ${t.knownShare}`, [0, 1], [0, 1], {
        unit: RATE,
        value: 0,
      }),
    ]),
  ];
}

export function knobs(setting: PicksSetting): Knob<Picks>[] {
  const { scenario } = setting;
  const nouns = nounsOf(setting);
  return [
    ...(scenario.event ? eventKnobs(setting, scenario.event) : []),
    count("rounds", t.rounds(nouns), [1, 24], 8),
    count("picks", t.picks(nouns), [1, 10], scenario.items),
    count("items", t.items(nouns), [1, MOST_ITEMS], 20),
    count("rerolls", t.rerolls(nouns), [0, MOST_REROLLS], MOST_REROLLS),
    amount("known_bonus", t.knownBonus(nouns), [0, MOST_AMOUNT], [0, 20], {
      unit: units.score,
      step: 1,
      value: 0,
    }),
    amount("target", t.dayTarget(nouns), ANY_POINTS, ...scores(scenario, scenario.picks, scenario.known_bonus ?? 0)),
  ].map((knob) => ({ ...knob, value: (getAt(scenario, knob.path) as number | undefined) ?? knob.value }));
}

export function facts({ scenario, label }: PicksSetting): Fact[] {
  const { values, weights, ranks, now, event } = scenario;
  const reward = ({ name, at, worth, every, until }: Reward): string =>
    `${name ? label(name) : t.reward} ${exact(worth)} @ ${exact(at)}${every ? ` +${exact(every)}` : ""}${until ? ` ≤ ${exact(until)}` : ""}`;
  const lists: [string, string[] | undefined][] = [
    [t.value, values.map((value, index) => exact(value) + (weights ? ` (×${weights[index]})` : ""))],
    [t.ranks, ranks?.map(exact)],
    [t.board, now?.board.map(exact)],
    [t.ladder, event?.ladder?.map(reward)],
  ];
  return lists.flatMap(([name, list]) => (list?.length ? [{ label: name, text: formatList(list) }] : []));
}
