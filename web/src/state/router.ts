// Keeps the address, the storage and the screens in step.

import { oneOf } from "./choices";
import { formatLink, Link } from "./link";
import { notify } from "./notice";
import { COORDS, preferences } from "./preferences";
import { SCREEN_NAMES, type ScreenName, SCREENS } from "./screens";
import { fieldsOf, Saved } from "./storage";
import { Store } from "./store";
import { Visits } from "./visits";

/** The Share sheet has an entry of its own in the history, so that Back closes it. */
export const route = new Store<{ screen: ScreenName; sharing: boolean }>({
  screen: "watch",
  sharing: false,
});

/** Safari throws if the address changes more than a hundred times in thirty seconds. */
const WRITE_EVERY_MS = 350;
/** A change of address costs a slow phone as much as a frame, and a place in a rush is soon stale. */
const WRITE_IN_A_RUSH_MS = 3000;

const lastScreen = oneOf("screen", SCREEN_NAMES);
/** A copy of the entry's tag. Chromium drops the tag if the address changes during a reload. */
const lastTag = new Saved("tag", tagOf, () => sessionStorage);
const allVisits = new Map<ScreenName, Visits>();
/** The address as we last read or wrote it. Any other is the viewer's, and is yet to be read. */
let known = "";
/** Whether the language came in the link, and so must stay in it. */
let linkedLanguage = false;
let pendingWrite: number | undefined;
let lastWrite = 0;

function visits(screen = route.state.screen): Visits {
  const found = allVisits.get(screen) ?? new Visits(screen);
  allVisits.set(screen, found);
  return found;
}

/** The state in which the viewer last left a screen. */
export function leftAt(screen: ScreenName): Link {
  return visits(screen).left();
}

/** The whole address of the present state. */
export function currentAddress(): string {
  const { screen } = route.state;
  const { language, coords } = preferences.state;
  const shared = {
    coords: coords === "chess" ? undefined : coords,
    lang: linkedLanguage ? language : undefined,
  };
  const link = formatLink(screen, { ...SCREENS[screen].fields(), ...shared });
  return new URL(link, location.href).href;
}

/** Shows a screen as it was left, or with the state given in `link`. */
export function show(screen: ScreenName, link = new Link("")): void {
  write();
  notify(undefined);
  enter(screen, link);
  visits().adopt();
  push();
}

export function openShare(): void {
  SCREENS[route.state.screen].freeze?.();
  write();
  route.update({ sharing: true });
  push();
}

export function closeShare(): void {
  if (route.state.sharing) history.back();
}

export function startRouter(): void {
  read(true);
  for (const store of [...Object.values(SCREENS), preferences]) store.listen(changed);
  addEventListener("popstate", () => read(false));
  // Whoever turns to the address bar finds it up to date, and whoever leaves loses nothing.
  for (const event of ["blur", "pagehide"]) addEventListener(event, write);
  document.addEventListener("visibilitychange", write);
  const touched = ({ target }: Event): void => {
    if (!(target instanceof Element && target.closest(".header"))) visits().adopt();
  };
  for (const event of ["click", "input", "keydown"]) addEventListener(event, touched, true);
}

function enter(screen: ScreenName, link: Link, tag?: string): Link | undefined {
  SCREENS[route.state.screen].leave();
  const opened = visits(screen).arrive(link, tag);
  route.update({ screen, sharing: false });
  lastScreen.choose(screen);
  if (opened) SCREENS[screen].open(opened);
  else SCREENS[screen].resume?.();
  return opened;
}

function tagOf(stored: unknown): string | undefined {
  return typeof stored === "string" ? stored : undefined;
}

function tagBeforeReload(): string | undefined {
  const [load] = performance.getEntriesByType("navigation");
  const isReload = load instanceof PerformanceNavigationTiming && load.type === "reload";
  // The frames of a page share its storage, so there the copy may be another frame's.
  return isReload && window === top ? lastTag.load() : undefined;
}

/** The state for the entry that is now shown. */
function tagged(): { visit: string | undefined } {
  const visit = visits().current;
  if (visit !== undefined) lastTag.save(visit);
  return { visit };
}

function read(isFirst: boolean): void {
  known = location.hash;
  const tag = tagOf(fieldsOf(history.state).visit) ?? (isFirst ? tagBeforeReload() : undefined);
  if (route.state.sharing && tag === visits().current) {
    route.update({ sharing: false });
    return write();
  }

  const link = new Link(known);
  const [language, coords] = [link.choice("lang", ["en", "zh"]), link.choice("coords", COORDS)];
  // A step back through the history must not undo a later choice of these.
  if (isFirst || tag === undefined) {
    linkedLanguage = language !== undefined;
    preferences.update({ ...(language && { language }), ...(coords && { coords }) });
  }

  const usual = link.isBare && isFirst ? lastScreen.state.value : "watch";
  const screen = SCREEN_NAMES.find((name) => name === (link.screen || usual));
  notify(undefined);
  const opened = enter(screen ?? "watch", link, tag);
  const damaged = opened === link || link.isBare ? link.faults : [];
  const faults = [...(screen ? [] : [link.screen]), ...damaged].join(", ");
  const brief = faults.length > 60 ? `${faults.slice(0, 60)}…` : faults;
  if (faults) notify((words) => words.damagedLink(brief));
  // The entry is tagged at once. A new link's address waits for the screen to get there.
  history.replaceState(tagged(), "");
  if (opened) changed();
  else write();
}

function push(): void {
  history.pushState(tagged(), "", currentAddress());
  known = location.hash;
  keep();
}

function changed(): void {
  if (!SCREENS[route.state.screen].isRushing?.()) keep();
  pendingWrite ??= window.setTimeout(writeIfDue, WRITE_EVERY_MS);
}

function keep(): void {
  const { screen } = route.state;
  if (SCREENS[screen].keepsItself) return;
  visits().keep(formatLink(screen, SCREENS[screen].fields()));
}

function writeIfDue(): void {
  pendingWrite = undefined;
  const rushing = SCREENS[route.state.screen].isRushing?.();
  const isRecent = performance.now() - lastWrite < WRITE_IN_A_RUSH_MS;
  if (rushing && isRecent && placeless(currentAddress()) === placeless(location.href)) changed();
  else write();
}

/** An address without the counters that say how far its search has come. */
function placeless(address: string): string {
  return address.replace(/&(tries|placements|removals)=\d+/g, "");
}

function write(): void {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  keep();
  const address = currentAddress();
  if (location.hash !== known || address === location.href) return;
  history.replaceState(history.state, "", address);
  lastWrite = performance.now();
  known = location.hash;
}
