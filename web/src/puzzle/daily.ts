// The daily puzzles. Everyone gets the same ones, from their own calendar's date and no server.
// Links and streaks rest on this, so a day's puzzle never changes.

import type { Kind, Order } from "./types";

/** Such as `2026-12-26`. */
export type Day = string;

/** From Sunday. The week starts gently, and ends hard. */
const WEEK: Omit<Order, "kind">[] = [
  { size: 10, difficulty: "hard" },
  { size: 7, difficulty: "easy" },
  { size: 8, difficulty: "easy" },
  { size: 7, difficulty: "medium" },
  { size: 8, difficulty: "medium" },
  { size: 9, difficulty: "medium" },
  { size: 9, difficulty: "hard" },
];

const DAY_MS = 86_400_000;

export function today(now = new Date()): Day {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && before(text, 0) === text;
}

export function before(day: Day, days: number): Day {
  return new Date(Date.parse(day) - days * DAY_MS).toISOString().slice(0, 10);
}

/** The seed is the date's digits, so `queenly puzzle` can make the same one. */
export function daily(day: Day, kind: Kind): [Order, number] {
  const level = WEEK[new Date(day).getUTCDay()] ?? { size: 8, difficulty: "medium" };
  return [{ kind, ...level }, Number(day.replaceAll("-", ""))];
}

/** The days in a row with a daily puzzle solved. Today does not break it until it is over. */
export function streak(solved: Set<Day | undefined>, day: Day): number {
  const last = solved.has(day) ? day : before(day, 1);
  let days = 0;
  while (solved.has(before(last, days))) days++;
  return days;
}
