import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { BoardCanvas } from "../board/BoardCanvas";
import { bareScene } from "../board/scene";
import { squareName } from "../board/squares";
import { useStore } from "../state/store";
import { SizePicker } from "../ui/controls";
import { MethodPicker } from "../ui/MethodPicker";
import { useWords } from "../words";
import { Panels } from "./Panels";
import { type Moment, player, type PlayerState } from "./player";
import { Transport } from "./Transport";

/** Faster than this many steps a second, nobody can follow a single step. */
const READABLE = 20;
/** How often words and panels change while steps are too fast to follow. */
const GLANCE_MS = 300;

export function Watch(): JSX.Element {
  const { words } = useWords();
  const state = useStore(player);
  const { spec, moment, mode, speed } = state;
  const rushing = mode === "seeking" || (mode === "playing" && speed > READABLE);
  const [glimpse, hurried] = useGlimpse(moment, rushing);
  const scene = useMemo(() => player.scene() ?? bareScene(spec.board), [moment]);
  const panels = useMemo(
    () => glimpse && <Panels moment={glimpse} hurried={hurried} />,
    [glimpse, hurried],
  );
  const queens = glimpse?.frame.view.queens.map((square) => squareName(square, scene.size));
  useEffect(listenToKeys, []);
  return (
    <>
      <div class="bar">
        <MethodPicker method={spec.method} onChange={(method) => player.change({ method })} />
        <SizePicker
          size={spec.board.size}
          onChange={(size) => player.change({ board: { size, queens: [], blocked: [] } })}
        />
      </div>
      <div class="stage">
        <div class="board-box">
          <BoardCanvas
            scene={scene}
            label={words.board(scene.size, queens ?? [])}
            labelled
            glide={rushing || hurried ? 0 : mode === "playing" ? Math.min(320, 900 / speed) : 240}
          />
        </div>
        <Caption state={state} moment={glimpse} />
        <Transport state={state} />
      </div>
      <div class="panels">{panels}</div>
    </>
  );
}

/**
 * The present moment or, in a rush, one of a few each second. A solution is never passed over.
 * After a rush it catches up a little late, so that the tap that ended it is answered first.
 */
function useGlimpse(
  moment: Moment | undefined,
  rushing: boolean,
): [glimpse: Moment | undefined, hurried: boolean] {
  const kept = useRef(moment);
  const [glancing, setGlancing] = useState(false);
  const [, setGlances] = useState(0);
  const latest = useRef(moment);
  latest.current = moment;

  useEffect(() => {
    if (rushing) setGlancing(true);
    const timer = setInterval(() => {
      kept.current = latest.current;
      setGlances((glances) => glances + 1);
      setGlancing(rushing);
      if (!rushing) clearInterval(timer);
    }, GLANCE_MS);
    return () => clearInterval(timer);
  }, [rushing]);

  const notable = moment?.spec !== kept.current?.spec || solutionOf(moment) !== undefined;
  const hurried = (rushing || glancing) && !notable;
  if (!hurried) kept.current = moment;
  return [kept.current, hurried];
}

function solutionOf(moment: Moment | undefined): number | undefined {
  const verdict = moment?.frame.view.verdict;
  return verdict?.event === "solution" ? verdict.number : undefined;
}

/** Whether a text may need a third line. A Chinese character is as wide as two letters. */
function isLong(text: string): boolean {
  return text.replace(/\p{Script=Han}/gu, "..").length > 96;
}

function Caption({ state, moment }: { state: PlayerState; moment?: Moment }): JSX.Element {
  const { words, say } = useWords();
  const solution = solutionOf(moment);
  const badge = solution === undefined ? "" : words.watch.solution(solution);
  const told = moment ? say(moment.frame.sentence) : "";
  const sentence = state.mode === "seeking" ? words.watch.seeking : told;
  // A screen reader cannot keep up with a playing search, so it hears only of solutions.
  const spoken = state.mode === "playing" && state.speed > 1 ? state.hold && badge : sentence;
  return (
    <div class={isLong(badge + sentence) ? "caption caption-long" : "caption"}>
      <p>
        {badge && <b class="badge">{badge}</b>} {sentence}
      </p>
      <div class="unseen" role="status">
        {spoken}
      </div>
    </div>
  );
}

/** Space and the arrows steer the search, wherever no control has a use of its own for them. */
function listenToKeys(): () => void {
  function onKey(event: KeyboardEvent): void {
    const within = (selector: string): boolean =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (within("input:not([role=switch]), select, dialog")) return;
    if (event.key === " " && !within("button, input")) player.toggle();
    else if (event.key === "ArrowLeft") void player.go({ back: 1 });
    else if (event.key === "ArrowRight" && event.shiftKey) player.nextSolution();
    else if (event.key === "ArrowRight") void player.go({ forward: 1 });
    else return;
    event.preventDefault();
  }
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
