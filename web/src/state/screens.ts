// The screens, by the names that they have in links.

import { counter } from "../count/counter";
import { game } from "../play/game";
import { session } from "../puzzle/session";
import { race } from "../race/race";
import { player } from "../watch/player";
import type { Screen } from "./screen";

export const SCREEN_NAMES = ["watch", "play", "puzzle", "race", "count"] as const;

export type ScreenName = (typeof SCREEN_NAMES)[number];

export const SCREENS: Record<ScreenName, Screen> = {
  watch: player,
  play: game,
  puzzle: session,
  race,
  count: counter,
};
