// The page's own words. Sentences about a search or a position come from the library.

import type { Text } from "../engine/types";
import { preferences } from "../state/preferences";
import { useStore } from "../state/store";
import { en, type Words } from "./en";
import { zh } from "./zh";

interface Voice {
  words: Words;
  /** Picks the viewer's language from one of the library's texts. */
  say: <Said>(text: Text<Said>) => Said;
}

export function currentWords(): Voice {
  const { language } = preferences.state;
  return { words: { en, zh }[language], say: (text) => text[language] };
}

export function useWords(): Voice {
  useStore(preferences);
  return currentWords();
}
