import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { BoardCanvas } from "../board/BoardCanvas";
import { bareScene } from "../board/scene";
import type { Spec } from "../engine/types";
import { useStore } from "../state/store";
import { SizePicker } from "../ui/controls";
import { MethodPicker } from "../ui/MethodPicker";
import { useWords } from "../words";
import { usePace } from "./pace";
import { Panels } from "./Panels";
import { type Moment, player, solutionOf } from "./player";
import { frameScene, showsMoves } from "./scene";
import { Transport } from "./Transport";

export function Watch(): JSX.Element {
  const { words, name } = useWords();
  const { spec, moment, mode, speed, hold } = useStore(player);
  const { value: moves } = useStore(showsMoves);
  const rushing = player.isRushing();
  const [{ board, scrubber, words: told, fleeting }, hurried] = usePace(moment, rushing);

  // Each part is drawn again only when what it shows has changed.
  const scene = useMemo(() => {
    const whole = board ? frameScene(board.frame, board.spec.by) : bareScene(spec.board);
    // In a rush the dots and the numbers would only flicker, and they are half of the painting.
    return fleeting ? { ...whole, attacked: [], moves: undefined } : whole;
  }, [board, fleeting, moves]);
  const bar = useMemo(() => <Bar spec={spec} />, [spec]);
  const seeking = mode === "seeking";
  // A screen reader cannot keep up with a playing search, so it hears only of solutions.
  const racing = mode === "playing" ? speed > 1 : hurried && !seeking;
  const heard = racing ? (hold === "no" ? "nothing" : "solutions") : "all";
  const caption = useMemo(
    () => <Caption moment={told} seeking={seeking} heard={heard} />,
    [told, seeking, heard],
  );
  const transport = useMemo(
    () => <Transport moment={scrubber} mode={mode} speed={speed} />,
    [scrubber, mode, speed],
  );
  const panels = useMemo(() => told && <Panels moment={told} hurried={hurried} />, [told, hurried]);
  const queens = told?.frame.view.queens.map((square) => name(square, scene.size));
  useEffect(listenToKeys, []);
  return (
    <>
      {bar}
      <div class="stage">
        <div class="board-box">
          <BoardCanvas
            scene={scene}
            label={words.board(scene.size, queens ?? [])}
            labelled
            glide={rushing || hurried ? 0 : mode === "playing" ? Math.min(320, 900 / speed) : 240}
          />
        </div>
        {caption}
        {transport}
      </div>
      <div class="panels">{panels}</div>
    </>
  );
}

function Bar({ spec }: { spec: Spec }): JSX.Element {
  return (
    <div class="bar">
      <MethodPicker method={spec.method} onChange={(method) => player.change({ method })} />
      <SizePicker
        size={spec.board.size}
        onChange={(size) => player.change({ board: { size, queens: [], blocked: [] }, start: [] })}
      />
    </div>
  );
}

/** Whether a text may need a third line. A Chinese character is as wide as two letters. */
function isLong(text: string): boolean {
  return text.replace(/\p{Script=Han}/gu, "..").length > 96;
}

interface CaptionProps {
  moment: Moment | undefined;
  seeking: boolean;
  /** What a screen reader is told. */
  heard: "all" | "solutions" | "nothing";
}

function Caption({ moment, seeking, heard }: CaptionProps): JSX.Element {
  const { words, say } = useWords();
  const solution = solutionOf(moment);
  const badge = solution === undefined ? "" : words.watch.solution(solution);
  const told = moment ? say(moment.frame.sentence) : "";
  const sentence = seeking ? words.watch.seeking : told;
  const spoken = { all: sentence, solutions: badge, nothing: "" }[heard];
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
