import type { JSX } from "preact";
import { gameName, presetName, presetsOf, questionOfPreset as stateOfPreset } from "../calculators/loaded";
import { idOf, type PageState } from "../model/state";
import { change } from "../model/store";
import { t } from "./messages";

export function PresetPicker({ state }: { state: PageState }): JSX.Element {
  const calculator = idOf(state);
  const presets = presetsOf(calculator);
  const games = [...new Set(presets.map(gameName))];
  const known = presets.some(({ id }) => id === state.preset);
  return (
    <select
      id="preset"
      aria-label={t.preset}
      value={known ? state.preset : ""}
      onChange={(event) => change({ ...stateOfPreset(calculator, event.currentTarget.value), pinned: state.pinned })}
    >
      {!known && <option value="">{t.custom}</option>}
      {games.map((game) => (
        <optgroup key={game} label={game}>
          {presets
            .filter((preset) => gameName(preset) === game)
            .map((preset) => (
              <option key={preset.id} value={preset.id}>
                {presetName(preset)}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}
