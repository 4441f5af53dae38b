// A race's standings, in a sentence.

import type { Lane } from "../engine/types";
import type { Words } from "../words/en";

/** Below this, a ratio would be rounded to "1 times", so the difference is given. */
const TELLING_RATIO = 1.1;

export function isOver(lanes: Lane[]): boolean {
  return lanes.length > 0 && lanes.every((lane) => lane.outcome !== "running");
}

/** A finisher's place, from 1. Equal work shares a place. */
export function placeOf(lane: Lane, lanes: Lane[]): { place: number; isShared: boolean } {
  const others = lanes.filter((other) => other !== lane && other.outcome === "finished");
  return {
    place: others.filter((other) => other.tries < lane.tries).length + 1,
    isShared: others.some((other) => other.tries === lane.tries),
  };
}

export function commentary(
  { lanes, clock }: { lanes: Lane[]; clock: number },
  title: (lane: Lane) => string,
  { race }: Words,
): string {
  const finishers = lanes.filter((lane) => lane.outcome === "finished");
  finishers.sort((one, other) => one.tries - other.tries);
  const [first, last] = [finishers[0], finishers.at(-1)];
  if (!first || !last) return isOver(lanes) ? race.noWinner : clock > 0 ? race.running : race.ready;

  const leaders = finishers.filter((lane) => lane.tries === first.tries);
  if (leaders.length === lanes.length) return race.tie;
  if (leaders.length > 1) return race.sharedLead(leaders.map(title), first.tries);
  if (!isOver(lanes) || first === last) return race.leader(title(first), first.tries);
  return first.tries > 0 && last.tries / first.tries >= TELLING_RATIO
    ? race.result(title(first), title(last), last.tries / first.tries)
    : race.closeResult(title(first), title(last), last.tries - first.tries);
}
