import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { BoardCanvas } from "../board/BoardCanvas";
import { bareScene } from "../board/scene";
import { squareName } from "../board/squares";
import { useStore } from "../state/store";
import { SizePicker } from "../ui/controls";
import { MethodPicker } from "../ui/MethodPicker";
import { useWords } from "../words";
import { Code } from "./Code";
import { Counters } from "./Counters";
import { Gallery } from "./Gallery";
import { Memory } from "./Memory";
import { Options } from "./Options";
import { type Moment, player, type PlayerState } from "./player";
import { Transport } from "./Transport";
import { Tree } from "./Tree";

/** Faster than this many steps a second, nobody can follow a single step. */
const READABLE = 20;
/** How often words and panels change while steps are too fast to follow. */
const GLANCE_MS = 250;

export function Watch(): JSX.Element {
  const { words } = useWords();
  const state = useStore(player);
  const { spec, moment, mode, speed } = state;
  const rushing = mode === "seeking" || (mode === "playing" && speed > READABLE);
  const glimpse = useGlimpse(moment, rushing);
  const scene = useMemo(() => player.scene() ?? bareScene(spec.board), [moment]);
  const panels = useMemo(() => glimpse && <Panels moment={glimpse} />, [glimpse]);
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
            glide={rushing ? 0 : mode === "playing" ? Math.min(320, 900 / speed) : 240}
          />
        </div>
        <Caption state={state} moment={glimpse} />
        <Transport state={state} />
      </div>
      <div class="panels">{panels}</div>
    </>
  );
}

/** The present moment or, in a rush, one of a few each second. A solution is never passed over. */
function useGlimpse(moment: Moment | undefined, rushing: boolean): Moment | undefined {
  const kept = useRef({ moment, since: 0 });
  const now = performance.now();
  const notable = moment?.spec !== kept.current.moment?.spec || solutionOf(moment) !== undefined;
  if (!rushing || notable || now > kept.current.since + GLANCE_MS) {
    kept.current = { moment, since: now };
  }
  return kept.current.moment;
}

function solutionOf(moment: Moment | undefined): number | undefined {
  const verdict = moment?.frame.view.verdict;
  return verdict?.event === "solution" ? verdict.number : undefined;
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
    <div class="caption">
      <p>
        {badge && <b class="badge">{badge}</b>} {sentence}
      </p>
      <div class="unseen" role="status">
        {spoken}
      </div>
    </div>
  );
}

function Panels({ moment }: { moment: Moment }): JSX.Element {
  return (
    <>
      <Counters moment={moment} />
      <div class="pile">
        <Tree moment={moment} />
        <Gallery moment={moment} />
      </div>
      <div class="pile">
        <Code moment={moment} />
        <Memory moment={moment} />
        <Options />
      </div>
    </>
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
