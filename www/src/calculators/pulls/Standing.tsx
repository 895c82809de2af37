/** Where the player's pity stands on one banner. */

import type { JSX } from "preact";
import { type Option, Segmented, Select, Toggle } from "../../controls/choices";
import { useEditor } from "../../controls/editor";
import { Field } from "../../controls/Field";
import { KnobField } from "../../controls/NumberField";
import type { Banner, Pulls } from "../../generated/pulls";
import { local, words } from "../../text/language";
import type { Fact } from "../calculator";
import { labels } from "./knobs";
import { topName } from "./names";
import { type BannerExtra, type Extra, extraOf, isSure, statesOf, streakOf } from "./scenario";

const t = words({
  guaranteed: [(top: string) => `Guaranteed: my last ${top} was a loss`, (top) => `有大保底（上次${top}歪了）`],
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

export const standingFacts = (banner: Banner, extra: BannerExtra): Fact[] =>
  statesOf(banner).length > 1 ? [{ label: t.standing, text: stateName(banner, extra, banner.start?.state ?? 0) }] : [];

function FeaturedState({ banner, index }: { banner: Banner; index: number }): JSX.Element | null {
  const editor = useEditor<Pulls, unknown, Extra>();
  const [path, state, extra] = [`banners.${index}.start.state`, banner.start?.state ?? 0, extraOf(editor, index)];
  const [{ counter }, guaranteed] = [described(banner, extra), t.guaranteed(topName(editor))];
  if (counter) {
    const [value = 0, lost = false] = counter.states[state] ?? [];
    const choices = (after: boolean): Option<number>[] =>
      counter.states.flatMap(([shown, own], at): Option<number>[] => (own === after ? [[at, String(shown)]] : []));
    const flip = (after: boolean): void => {
      const nearest = choices(after).find(([, shown]) => Number(shown) >= value) ?? choices(after)[0];
      editor.set(path, nearest?.[0]);
    };
    return (
      <>
        <Toggle label={guaranteed} value={lost} onChange={flip} />
        <Segmented
          path={path}
          label={local(counter.label)}
          hint={local(counter.hint)}
          options={choices(lost)}
          fallback={0}
        />
      </>
    );
  }
  if (isFiftyFifty(banner)) {
    return (
      <Toggle path={path} label={guaranteed} value={state === 1} onChange={(on) => editor.set(path, Number(on))} />
    );
  }
  const options = statesOf(banner).map((_, at): Option<number> => [at, stateName(banner, extra, at)]);
  return options.length > 1 || state > 0 ? (
    <Select path={path} label={t.standing} options={options} fallback={0} />
  ) : null;
}

export function Standing({ banner, index }: { banner: Banner; index: number }): JSX.Element {
  const editor = useEditor<Pulls, unknown, Extra>();
  const path = `banners.${index}.start`;
  const promises = banner.guarantees?.some(({ kind }) => kind !== "extra");
  return (
    <Field path={path}>
      <KnobField path={`${path}.pity`} label={labels.pity(topName(editor))} />
      <FeaturedState banner={banner} index={index} />
      <KnobField path={`${path}.pulls`} label={labels.made} hint={promises ? t.madeHint : t.sparkHint} />
    </Field>
  );
}
