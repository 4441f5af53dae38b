// The page's own words. Sentences about a search or a position come from the library.

import { legible, squareLabel } from "../board/names";
import type { Coords, Square, Text } from "../engine/types";
import { preferences } from "../state/preferences";
import { useStore } from "../state/store";
import { en, type Words } from "./en";
import { zh } from "./zh";

interface Voice {
  words: Words;
  coords: Coords;
  /** Picks the viewer's language and coordinates from one of the library's texts. */
  pick: <Said>(text: Text<Said>) => Said;
  /** The same, for a sentence. */
  say: (text: Text) => string;
  name: (square: Square, size: number) => string;
}

export function currentWords(): Voice {
  const { language, coords } = preferences.state;
  return {
    words: { en, zh }[language],
    coords,
    pick: (text) => text[coords][language],
    say: (text) => legible(text[coords][language]),
    name: (square, size) => squareLabel(square, size, coords),
  };
}

export function useWords(): Voice {
  useStore(preferences);
  return currentWords();
}
