/** Who is on the ladder, and how their ratings came about. */

import type { JSX } from "preact";
import { Segmented, Select } from "../../controls/choices";
import { useEditor } from "../../controls/editor";
import { Field } from "../../controls/Field";
import { Fold } from "../../controls/layout";
import { KnobField, NumberField } from "../../controls/NumberField";
import type { Listed, Match, Population, RatingSystem, Season } from "../../generated/match";
import { formatNumber, RATE } from "../../text/format";
import { words } from "../../text/language";
import { RatingsImport } from "../lists/RatingsImport";
import { choices, optionsOf, SYSTEMS, t } from "./messages";
import { useShelf } from "./useShelf";

const USUAL_ERROR = 55;

const p = words({
  errorHint: ["How far a rating typically is from the player’s true skill.", "分数与玩家真实实力通常相差多少。"],
  listed: [(count: string) => `${count} players, by rating only.`, (count) => `共 ${count} 名玩家，只有分数。`],
  withSkills: [
    (count: string) => `${count} players, with ratings and true skills.`,
    (count) => `共 ${count} 名玩家，含分数和真实实力。`,
  ],
  dropSkills: ["Use a rating error instead", "改用统一的评分误差"],
  stability: ["Seasons and stability", "赛季数与稳定性"],
  winLimit: ["Warn if the win rate varies by", "胜率波动超过多少时提醒"],
  gapLimit: ["Warn if the skill gap varies by", "实力差波动超过多少时提醒"],
  limitHint: [
    "The sd between seasons: in points of win rate, and as a share of the gap.",
    "指赛季之间的标准差：胜率按百分点计，实力差按其自身的比例计。",
  ],
});

function ListedControls({ listed }: { listed: Listed }): JSX.Element {
  const { set } = useEditor();
  const write = ({ ratings, skills }: Pick<Listed, "ratings" | "skills">): void =>
    set("population", {
      model: "listed",
      ratings,
      ...(skills ? { skills } : { error_sd: listed.error_sd ?? USUAL_ERROR }),
    });
  return (
    <>
      <p class="hint">
        {(listed.skills ? p.withSkills : p.listed)(formatNumber(listed.ratings.length, 0))}{" "}
        {listed.skills && (
          <button type="button" class="link" onClick={() => write({ ratings: listed.ratings })}>
            {p.dropSkills}
          </button>
        )}
      </p>
      <RatingsImport onImport={write} />
      <KnobField path="population.error_sd" hint={p.errorHint} />
    </>
  );
}

function SeasonControls({ season }: { season: Season }): JSX.Element {
  const { set, knobs } = useEditor();
  const swap = useShelf<RatingSystem>();
  const { rating } = season;
  return (
    <>
      <KnobField path="population.players" />
      <KnobField path="population.games" />
      <Fold title={t.system} summary={SYSTEMS[rating.system]}>
        <Segmented
          bare
          path="population.rating"
          label={t.system}
          options={optionsOf(SYSTEMS)}
          value={rating.system}
          onChange={(system) =>
            set(
              "population.rating",
              swap(rating.system, rating, system, system === "elo" ? { system, k: 32 } : { system }),
            )
          }
        />
        {knobs.map(({ path }) => path.startsWith("population.rating.") && <KnobField key={path} path={path} />)}
      </Fold>
      <Fold title={t.skill} summary={choices.shape[season.skill.shape]}>
        <Select path="population.skill.shape" label={t.shape} options={optionsOf(choices.shape)} />
        <KnobField path="population.skill.sd" />
      </Fold>
      <Fold title={p.stability} summary={String(season.seasons)}>
        <KnobField path="population.seasons" />
        <NumberField path="stability.stronger_wins" label={p.winLimit} unit={RATE} limits={[0, 1]} fallback={0.02} />
        <NumberField
          path="stability.mean_gap"
          label={p.gapLimit}
          unit={RATE}
          limits={[0, 1]}
          fallback={0.05}
          hint={p.limitHint}
        />
        <SeedField path="population.seed" />
      </Fold>
    </>
  );
}

export function SeedField({ path }: { path: string }): JSX.Element {
  const { scenario } = useEditor<Match>();
  return <NumberField path={path} label={t.seed} whole limits={[0, 2 ** 32 - 1]} fallback={scenario.seed ?? 1} />;
}

export function PopulationControls({ bare }: { bare?: boolean }): JSX.Element {
  const { scenario, presets, update } = useEditor<Match>();
  const swap = useShelf<Population>();
  const { population } = scenario;

  function choose(model: Population["model"]): void {
    const example = presets.find((preset) => preset.scenario.population.model === model)?.scenario.population;
    const next = swap(population.model, population, model, example ?? population);
    // A bell curve has no single players for an offset to land on.
    update(({ pairing, ...rest }) => ({
      ...rest,
      ...(model !== "normal" && pairing && { pairing }),
      population: next,
    }));
  }

  return (
    <Field path="population">
      <Segmented
        bare={bare}
        label={t.ladder}
        options={optionsOf(choices.model)}
        value={population.model}
        onChange={choose}
      />
      {population.model === "normal" && (
        <>
          <KnobField path="population.rating_sd" />
          <KnobField path="population.error_sd" hint={p.errorHint} />
        </>
      )}
      {population.model === "listed" && <ListedControls listed={population} />}
      {population.model === "season" && <SeasonControls season={population} />}
    </Field>
  );
}
