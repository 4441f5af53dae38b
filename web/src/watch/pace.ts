// In a rush, what is drawn when. No frame may be so long that a slow phone misses a tap.

import { useEffect, useRef, useState } from "preact/hooks";
import { type Moment, solutionOf } from "./player";

/** How often words and panels change while steps are too fast to follow. */
const GLANCE_MS = 300;

/** The moment that each part of the screen shows. */
interface Shown {
  board: Moment | undefined;
  scrubber: Moment | undefined;
  /** The sentence and the panels. */
  words: Moment | undefined;
  /** Whether the board's moment was one of a rush. */
  fleeting: boolean;
}

/**
 * Every part shows the present moment, except in a rush. Then a few moments each second go to the
 * words and the rest to the board, so that no frame pays for both. A solution is never passed over.
 * After a rush the words catch up a little late, so that the tap that ended it is answered first.
 */
export function usePace(
  moment: Moment | undefined,
  rushing: boolean,
): [shown: Shown, hurried: boolean] {
  const whole: Shown = { board: moment, scrubber: moment, words: moment, fleeting: false };
  const shown = useRef(whole);
  const lastGlance = useRef(0);
  const boardWasLast = useRef(false);
  const [wasRushing, setWasRushing] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWasRushing(rushing), rushing ? 0 : GLANCE_MS);
    return () => clearTimeout(timer);
  }, [rushing]);

  const { board, scrubber, words } = shown.current;
  const notable = moment?.spec !== words?.spec || solutionOf(moment) !== undefined;
  const hurried = (rushing || wasRushing) && !notable;
  const now = performance.now();
  if (!hurried) {
    shown.current = whole;
    lastGlance.current = now;
  } else if (moment !== board && moment !== words) {
    // However slowly moments come, the board gets at least every second one.
    if (rushing && boardWasLast.current && now - lastGlance.current >= GLANCE_MS) {
      shown.current = { ...shown.current, scrubber: moment, words: moment };
      lastGlance.current = now;
    } else {
      shown.current = {
        board: moment,
        scrubber: rushing ? scrubber : moment,
        words,
        fleeting: true,
      };
    }
    boardWasLast.current = shown.current.board === moment;
  }
  return [shown.current, hurried];
}
