// What belongs to the viewer and not to a link: language, coordinates, theme, motion and window.

import type { Coords, Language } from "../engine/types";
import { oneOf } from "./choices";
import { Store } from "./store";

export type Theme = "light" | "dark";

export const COORDS = ["chess", "0", "1"] as const;

interface Preferences {
  language: Language;
  coords: Coords;
  theme: Theme;
  reducedMotion: boolean;
  /** Whether the window has room for panels beside the stage. The styles ask the same. */
  isWide: boolean;
}

const dark = matchMedia("(prefers-color-scheme: dark)");
const still = matchMedia("(prefers-reduced-motion: reduce)");
const wide = matchMedia("(min-width: 56rem) and (min-height: 481px) and (orientation: landscape)");

const chosenCoords = oneOf("coords", COORDS);

// The language and the theme are plain words, under keys with no version.
// Storage throws in some private windows and iframes. A choice then lasts for the visit.
function recall<Value extends string>(key: string, values: Value[]): Value | undefined {
  try {
    return values.find((value) => value === localStorage.getItem(`queenly.${key}`));
  } catch {
    return undefined;
  }
}

function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`queenly.${key}`, value);
  } catch {
    // See `recall`.
  }
}

/** The first of the browser's languages that we have. */
function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh" : "en";
}

const systemTheme = (): Theme => (dark.matches ? "dark" : "light");
const theme = (): Theme => recall<Theme>("theme", ["light", "dark"]) ?? systemTheme();

export const preferences = new Store<Preferences>({
  language: recall<Language>("language", ["en", "zh"]) ?? browserLanguage(),
  coords: chosenCoords.state.value,
  theme: theme(),
  reducedMotion: still.matches,
  isWide: wide.matches,
});

dark.addEventListener("change", () => preferences.update({ theme: theme() }));
still.addEventListener("change", () => preferences.update({ reducedMotion: still.matches }));
wide.addEventListener("change", () => preferences.update({ isWide: wide.matches }));

export function switchLanguage(): void {
  const language = preferences.state.language === "en" ? "zh" : "en";
  remember("language", language);
  preferences.update({ language });
}

export function chooseCoords(coords: Coords): void {
  chosenCoords.choose(coords);
  preferences.update({ coords });
}

/** Switching back to the system's theme follows the system again. */
export function switchTheme(): void {
  const theme = preferences.state.theme === "light" ? "dark" : "light";
  remember("theme", theme === systemTheme() ? "system" : theme);
  preferences.update({ theme });
}
