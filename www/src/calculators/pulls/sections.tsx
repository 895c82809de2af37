/** The questions under the first screen. */

import type { JSX } from "preact";
import { Fold, Section as Group } from "../../controls/layout";
import { lazy } from "../../controls/lazy";
import type { Pulls, PullsReport } from "../../generated/pulls";
import { capitalised, formatList, formatSetting, RATE } from "../../text/format";
import { words } from "../../text/language";
import type { Section } from "../calculator";
import { Costs, Goals } from "./Costs";
import { Field, KnobField, NumberField, Toggle, useAt, useEditor, usePick } from "./controls";
import { bannerName } from "./names";
import { Plan } from "./Plan";
import { Standing } from "./Standing";
import { type Extra, hasStanding, MOST, type PullsSetting, usedBanners } from "./scenario";

const t = words({
  cost: ["What will it cost?", "要花多少？"],
  costNote: ["price and refunds", "价格与返还"],
  plan: ["What if I want more than one thing?", "想要的不止一个？"],
  planNote: ["goals", "多个目标"],
  standing: ["Where does my pity stand?", "我的保底到哪了？"],
  rules: ["Game rules", "游戏规则"],
  pityAt: [(pulls: number) => `pity ${pulls}`, (pulls) => `${pulls} 抽保底`],
  tens: ["I pull only in tens", "我只抽十连"],
  batch: ["Pulls at a time", "每次连抽几抽"],
  refundHint: [
    "The share of a pull that duplicates give back in the shop. It is spent on more pulls.",
    "重复角色等换回的抽数，按每抽的比例计；返还的会继续抽。",
  ],
  none: ["none", "无"],
  addBanner: ["Add a banner with other rules", "添加规则不同的卡池"],
});

const BannerRules = lazy(async () => (await import("./BannerRules")).BannerRules);

function Payment(): JSX.Element {
  const { set } = useEditor();
  const batch = useAt("batch");
  return (
    <>
      <KnobField path="confidence" />
      <KnobField path="price" slider={false} empty={t.none} />
      <KnobField path="refund" hint={t.refundHint} />
      <Toggle label={t.tens} value={(batch ?? 1) > 1} onChange={(on) => set("batch", on ? 10 : undefined)} />
      {batch !== undefined && <NumberField path="batch" label={t.batch} whole limits={[1, 100]} />}
    </>
  );
}

const useBanners = (): { index: number; name: string; hasStanding: boolean }[] =>
  usePick((editor) =>
    usedBanners(editor.scenario).map(([banner, index]) => ({
      index,
      name: capitalised(bannerName(editor, index)),
      hasStanding: hasStanding(banner),
    })),
  );

function Standings(): JSX.Element {
  const banners = useBanners().filter((banner) => banner.hasStanding);
  return (
    <>
      {banners.map(({ index, name }) => (
        <Group key={index} title={name}>
          <Standing index={index} />
        </Group>
      ))}
    </>
  );
}

function withNewBanner(scenario: Pulls): Pulls {
  const { banners, plan } = scenario;
  const banner = { rate: 0.01, hard_pity: 100 };
  return { ...scenario, banners: [...banners, banner], plan: [...plan, { banner: banners.length, copies: 1 }] };
}

function GameRules(): JSX.Element {
  const { update } = useEditor();
  const banners = useBanners();
  const hasRoom = usePick(
    ({ scenario }) => scenario.banners.length < MOST.banners && scenario.plan.length < MOST.steps,
  );
  return (
    <Field path="banners">
      {banners.map(({ index, name }) =>
        banners.length === 1 ? (
          <BannerRules key={index} index={index} />
        ) : (
          <Fold key={index} title={name}>
            <BannerRules index={index} />
          </Fold>
        ),
      )}
      {hasRoom && (
        <button type="button" class="add" onClick={() => update(withNewBanner)}>
          + {t.addBanner}
        </button>
      )}
    </Field>
  );
}

export function sections({ scenario }: PullsSetting): Section<Pulls, PullsReport, Extra>[] {
  const banners = usedBanners(scenario).map(([banner]) => banner);
  const [only] = banners.length === 1 ? banners : [];
  const rates = only ? [formatSetting(only.rate, RATE), ...(only.hard_pity ? [t.pityAt(only.hard_pity)] : [])] : [];
  return [
    { id: "cost", title: t.cost, note: t.costNote, Inputs: Payment, Results: Costs },
    { id: "plan", title: t.plan, note: t.planNote, Inputs: Plan, Results: Goals },
    ...(banners.some(hasStanding) ? [{ id: "standing", title: t.standing, Inputs: Standings }] : []),
    { id: "rules", title: t.rules, note: formatList(rates), Inputs: GameRules, rules: true },
  ];
}
