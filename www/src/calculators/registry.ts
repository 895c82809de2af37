/** The calculators, in the order of the navigation. */

import type { Calculator } from "./calculator";

import { pulls } from "./pulls";

// import: reroll

// import: draw

import { deckbuilder } from "./deckbuilder";

// import: picks

import { match } from "./match";

export const calculators = [
  pulls,
  // reroll
  // draw
  deckbuilder,
  // picks
  match,
] as unknown as Calculator[];
