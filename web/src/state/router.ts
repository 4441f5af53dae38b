// Keeps the address and the screens in step, in both directions.

import { counter } from "../count/counter";
import { game } from "../play/game";
import { race } from "../race/race";
import { player } from "../watch/player";
import { formatLink, Link } from "./link";
import { notify } from "./notice";
import { preferences } from "./preferences";
import type { Screen } from "./screen";
import { Store } from "./store";

export const SCREEN_NAMES = ["watch", "play", "race", "count"] as const;

export type ScreenName = (typeof SCREEN_NAMES)[number];

export const SCREENS: Record<ScreenName, Screen> = {
  watch: player,
  play: game,
  race,
  count: counter,
};

export const route = new Store<{ screen: ScreenName }>({ screen: "watch" });

/** Safari throws if the address changes more than a hundred times in thirty seconds. */
const WRITE_EVERY_MS = 350;
/** A change of address costs a slow phone as much as a frame, and a place in a rush is soon stale. */
const WRITE_IN_A_RUSH_MS = 3000;

const opened = new Set<ScreenName>();
/** The address as we last read or wrote it. Any other is the viewer's, and is yet to be read. */
let known = "";
/** Whether the language came in the link, and so must stay in it. */
let linkedLanguage = false;
let pendingWrite: number | undefined;
let lastWrite = 0;

/** The whole address of the present state. */
export function currentAddress(): string {
  const { screen } = route.state;
  const lang = linkedLanguage ? preferences.state.language : undefined;
  return new URL(formatLink(screen, { ...SCREENS[screen].fields(), lang }), location.href).href;
}

/** Shows a screen as it was left, or with the state given in `link`. */
export function show(screen: ScreenName, link?: Link): void {
  write();
  notify(undefined);
  enter(screen, link);
  history.pushState(null, "", currentAddress());
  known = location.hash;
}

export function startRouter(): void {
  for (const store of [...Object.values(SCREENS), preferences]) store.listen(writeSoon);
  addEventListener("hashchange", read);
  // Whoever turns to the address bar finds it up to date.
  addEventListener("blur", write);
  read();
}

function enter(screen: ScreenName, link: Link | undefined): void {
  SCREENS[route.state.screen].leave();
  if (link || !opened.has(screen)) SCREENS[screen].open(link ?? new Link(""));
  else SCREENS[screen].resume?.();
  opened.add(screen);
  route.update({ screen });
}

function read(): void {
  known = location.hash;
  const link = new Link(known);
  const language = link.choice("lang", ["en", "zh"]);
  linkedLanguage = language !== undefined;
  if (language) preferences.update({ language });

  const screen = SCREEN_NAMES.find((name) => name === (link.screen || "watch"));
  enter(screen ?? "watch", link);
  const faults = [...(screen ? [] : [link.screen]), ...link.faults].join(", ");
  const brief = faults.length > 60 ? `${faults.slice(0, 60)}…` : faults;
  notify(faults ? (words) => words.damagedLink(brief) : undefined);
}

function writeSoon(): void {
  pendingWrite ??= window.setTimeout(writeIfDue, WRITE_EVERY_MS);
}

function writeIfDue(): void {
  pendingWrite = undefined;
  const rushing = SCREENS[route.state.screen].isRushing?.();
  const isRecent = performance.now() - lastWrite < WRITE_IN_A_RUSH_MS;
  if (rushing && isRecent && placeless(currentAddress()) === placeless(location.href)) writeSoon();
  else write();
}

/** An address without the counters that say how far its search has come. */
function placeless(address: string): string {
  return address.replace(/&(tries|placements|removals)=\d+/g, "");
}

function write(): void {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  const address = currentAddress();
  if (location.hash !== known || address === location.href) return;
  history.replaceState(null, "", address);
  lastWrite = performance.now();
  known = location.hash;
}
