/** Where the player's pity stands on one banner. */

import type { JSX } from "preact";
import type { Option } from "../../controls/choices";
import type { Banner } from "../../generated/pulls";
import { local, words } from "../../text/language";
import { Field, KnobField, Segmented, Select, Toggle, useEditor, usePick } from "./controls";
import { labels } from "./knobs";
import { topName } from "./names";
import { type BannerExtra, extraOf, isSure, statesOf, streakOf } from "./scenario";

const t = words({
  guaranteed: [(top: string) => `Guaranteed: my last ${top} was a loss`, (top) => `有大保底（上次${top}歪了）`],
  guaranteedShort: ["Guaranteed", "大保底"],
  sure: ["guaranteed", "大保底"],
  unsure: ["not guaranteed", "小保底"],
  standing: ["Guarantee", "保底状态"],
  losses: [(count: number) => `${count} lost in a row`, (count) => `已连歪 ${count} 次`],
  state: [(number: number) => `State ${number}`, (number) => `状态 ${number}`],
  sparkHint: ["They count toward its spark or gift.", "计入井或赠送的进度。"],
  madeHint: [
    "Without the featured item. They count toward its spark or guarantee.",
    "指还没出目标的抽数，计入井或保底。",
  ],
});

/** A preset's names hold only while the banner has the states that they describe. */
function described(banner: Banner, { counter, states }: BannerExtra): Pick<BannerExtra, "counter" | "states"> {
  const count = streakOf(banner) ? 0 : statesOf(banner).length;
  return {
    counter: counter?.states.length === count ? counter : undefined,
    states: states?.length === count ? states : undefined,
  };
}

const isFiftyFifty = (banner: Banner): boolean => streakOf(banner)?.length === 2 && isSure(statesOf(banner)[1]);

export function stateName(banner: Banner, extra: BannerExtra, state: number): string {
  const { counter, states } = described(banner, extra);
  const [named, counted] = [states?.[state], counter?.states[state]];
  if (named) return local(named);
  if (counter && counted) return `${counted[1] ? t.sure : t.unsure} · ${local(counter.label)} ${counted[0]}`;
  if (isFiftyFifty(banner)) return state === 1 ? t.sure : t.unsure;
  return streakOf(banner) ? t.losses(state) : t.state(state + 1);
}

function useStanding(index: number): { banner: Banner | undefined; extra: BannerExtra } {
  return usePick((editor) => ({ banner: editor.scenario.banners[index], extra: extraOf(editor, index) }));
}

/** The states that a counter has after a loss, or after a win. */
const counterChoices = ({ states }: NonNullable<BannerExtra["counter"]>, lost: boolean): Option<number>[] =>
  states.flatMap(([shown, own], at): Option<number>[] => (own === lost ? [[at, String(shown)]] : []));

/** Whether the next top item is sure to be the featured one. A `short` label fits a tile. */
export function Guaranteed({ index, short }: { index: number; short?: boolean }): JSX.Element | null {
  const editor = useEditor();
  const { banner, extra } = useStanding(index);
  if (!banner) return null;
  const path = `banners.${index}.start.state` as const;
  const state = banner.start?.state ?? 0;
  const { counter } = described(banner, extra);
  const label = short ? t.guaranteedShort : t.guaranteed(topName(editor));
  if (counter) {
    const [value = 0, lost = false] = counter.states[state] ?? [];
    const flip = (after: boolean): void => {
      const choices = counterChoices(counter, after);
      editor.set(path, (choices.find(([, shown]) => Number(shown) >= value) ?? choices[0])?.[0]);
    };
    return <Toggle label={label} value={lost} onChange={flip} />;
  }
  if (isFiftyFifty(banner)) {
    return <Toggle path={path} label={label} value={state === 1} onChange={(on) => editor.set(path, Number(on))} />;
  }
  const options = statesOf(banner).map((_, at): Option<number> => [at, stateName(banner, extra, at)]);
  return options.length > 1 || state > 0 ? (
    <Select path={path} label={t.standing} options={options} fallback={0} />
  ) : null;
}

export function Standing({ index }: { index: number }): JSX.Element | null {
  const editor = useEditor();
  const { banner, extra } = useStanding(index);
  if (!banner) return null;
  const path = `banners.${index}.start` as const;
  const { counter } = described(banner, extra);
  const lost = counter?.states[banner.start?.state ?? 0]?.[1] ?? false;
  const promises = banner.guarantees?.some(({ kind }) => kind !== "extra");
  return (
    <Field path={path}>
      <KnobField path={`${path}.pity`} label={labels.pity(topName(editor))} slider={false} />
      <Guaranteed index={index} />
      {counter && (
        <Segmented
          path={`${path}.state`}
          label={local(counter.label)}
          hint={local(counter.hint)}
          options={counterChoices(counter, lost)}
          fallback={0}
        />
      )}
      <KnobField path={`${path}.pulls`} label={labels.made} hint={promises ? t.madeHint : t.sparkHint} slider={false} />
    </Field>
  );
}
