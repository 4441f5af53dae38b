// The moment of a search that a link names: by its counters, or by its step.

import type { Frame, Goal } from "../engine/types";
import type { Link } from "../state/link";

const COUNTERS = ["tries", "placements", "removals"] as const;

export interface Place {
  goal: Goal;
  /** The link's own fields for it. */
  named: Partial<Record<(typeof COUNTERS)[number] | "step", number>>;
}

/** Fields that name no place are left unread, and so count among the link's faults. */
export function placeOf(link: Link): Place | undefined {
  const tries = link.number("tries", 0);
  if (tries === undefined) {
    const step = link.number("step", 0);
    return step === undefined ? undefined : { goal: { step }, named: { step } };
  }
  const [placements, removals] = [link.number("placements", 0), link.number("removals", 0)];
  const goal: Goal = { position: [tries, placements ?? 0, removals ?? 0] };
  return { goal, named: { tries, placements, removals } };
}

export function isAt(
  { named }: Place,
  { step, position }: Pick<Frame, "step" | "position">,
): boolean {
  const agrees = (wanted: number | undefined, reached: number | undefined): boolean =>
    wanted === undefined || wanted === reached;
  return agrees(named.step, step) && COUNTERS.every((key, at) => agrees(named[key], position[at]));
}
