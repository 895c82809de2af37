/** Where the player's pity stands on each banner. */

import type { JSX } from "preact";
import type { Option } from "../../controls/choices";
import { Section } from "../../controls/layout";
import type { Banner } from "../../generated/pulls";
import { capitalised } from "../../text/format";
import { local, words } from "../../text/language";
import { Field, KnobField, Segmented, Select, Toggle, useEditor, usePick } from "./controls";
import { labels } from "./knobs";
import { bannerName, topName } from "./names";
import { type BannerExtra, extraOf, hasStanding, statesOf, usedBanners } from "./scenario";
import { described, flippedState, isFiftyFifty, stateName, stateWords } from "./states";

const t = words({
  guaranteed: ["Guaranteed", "大保底"],
  sparkHint: ["They count toward its spark or gift.", "计入井或赠送的进度。"],
  madeHint: [
    "Without the featured item. They count toward its spark or guarantee.",
    "指还没出目标的抽数，计入井或保底。",
  ],
});

/** The banners that the plan uses. */
export const useBanners = (): { index: number; name: string; hasStanding: boolean }[] =>
  usePick((editor) =>
    usedBanners(editor.scenario).map(([banner, index]) => ({
      index,
      name: capitalised(bannerName(editor, index)),
      hasStanding: hasStanding(banner),
    })),
  );

function useStanding(index: number): { banner: Banner | undefined; extra: BannerExtra } {
  return usePick((editor) => ({ banner: editor.scenario.banners[index], extra: extraOf(editor, index) }));
}

/** Whether the next top item is sure to be the featured one. A `short` label fits a tile. */
export function Guaranteed({ index, short }: { index: number; short?: boolean }): JSX.Element | null {
  const editor = useEditor();
  const { banner, extra } = useStanding(index);
  if (!banner) return null;
  const path = `banners.${index}.start.state` as const;
  const state = banner.start?.state ?? 0;
  const { counter } = described(banner, extra);
  const label = short ? t.guaranteed : stateWords.lost(topName(editor));
  if (counter) {
    // Two counts can lead to one, so a tick that is taken back needs to know which it was.
    const flip = (lost: boolean): void => {
      const [before, after] = editor.kept<number[]>(path) ?? [];
      const next = after === state ? before : flippedState(banner, state, lost);
      editor.keep(path, [state, next]);
      editor.set(path, next);
    };
    return <Toggle label={label} value={counter.states[state]?.[1] ?? false} onChange={flip} />;
  }
  if (isFiftyFifty(banner)) {
    return <Toggle path={path} label={label} value={state === 1} onChange={(on) => editor.set(path, Number(on))} />;
  }
  const options = statesOf(banner).map((_, at): Option<number> => [at, stateName(banner, extra, at)]);
  return options.length > 1 || state > 0 ? (
    <Select path={path} label={stateWords.standing} options={options} fallback={0} />
  ) : null;
}

function Standing({ index }: { index: number }): JSX.Element | null {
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
          options={counter.states.flatMap(([count, own], at): Option<number>[] =>
            own === lost ? [[at, String(count)]] : [],
          )}
          fallback={0}
        />
      )}
      <KnobField path={`${path}.pulls`} label={labels.made} hint={promises ? t.madeHint : t.sparkHint} slider={false} />
    </Field>
  );
}

export function Standings(): JSX.Element {
  const banners = useBanners().filter((banner) => banner.hasStanding);
  return (
    <>
      {banners.map(({ index, name }) =>
        banners.length === 1 ? (
          <Standing key={index} index={index} />
        ) : (
          <Section key={index} title={name}>
            <Standing index={index} />
          </Section>
        ),
      )}
    </>
  );
}
