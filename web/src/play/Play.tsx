import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BoardCanvas } from "../board/BoardCanvas";
import { Modes } from "../puzzle/Modes";
import { boardFields, formatLink, Link } from "../state/link";
import { show } from "../state/router";
import { useStore } from "../state/store";
import { Button, Card, Segmented, SizePicker } from "../ui/controls";
import { Icon, type IconName } from "../ui/Icon";
import { MethodPicker } from "../ui/MethodPicker";
import { useWords } from "../words";
import type { Words } from "../words/en";
import { game, type GameState, tool, type Tool } from "./game";
import { Squares } from "./Squares";

export function Play(): JSX.Element {
  const { words } = useWords();
  const state = useStore(game);
  const { board, view, history } = state;
  const { value: held } = useStore(tool);
  const scene = useMemo(() => game.scene(), [state]);
  return (
    <>
      <div class="stage">
        <Modes mode="play" />
        <div class="bar">
          <Segmented<Tool>
            label={words.play.tool}
            value={held}
            options={[
              { value: "queen", label: words.play.queen, icon: "queen" },
              { value: "block", label: words.play.block, icon: "block" },
            ]}
            onChange={(value) => tool.choose(value)}
          />
          <SizePicker size={board.size} onChange={(size) => game.resize(size)} />
        </div>
        <div class="board-box">
          <BoardCanvas scene={scene} labelled glide={140} />
          <Squares board={board} view={view} onTap={(square) => game.tap(square)} />
        </div>
        <Verdict state={state} />
        <div class="actions">
          <Button
            icon="undo"
            label={words.play.undo}
            disabled={history.past.length === 0}
            onClick={() => game.undo()}
          />
          <Button
            kind="primary"
            icon="hint"
            label={words.play.hint}
            onClick={() => game.update({ hinting: true })}
          />
          <Button
            icon="clear"
            label={words.play.clear}
            disabled={board.queens.length + board.blocked.length === 0}
            onClick={() => game.clear()}
          />
        </div>
      </div>
      <div class="panels">
        <HandOver />
        <Card name="rules" title={words.play.rules}>
          <p class="note">{words.play.rulesNote}</p>
        </Card>
      </div>
    </>
  );
}

function headline({ advice, ways }: GameState, { play }: Words): [string, IconName?] {
  switch (advice?.verdict) {
    case undefined:
      return [play.thinking];
    case "solved":
      return [play.solved, "queen"];
    case "possible":
      return [ways ? play.ways(ways) : play.possible, "check"];
    case "impossible":
      return [play.impossible, "close"];
    case "unknown":
      return [play.unknown];
  }
}

function Verdict({ state }: { state: GameState }): JSX.Element {
  const { words, say } = useWords();
  const { board, advice, ways, hinting } = state;
  const [title, icon] = headline(state, words);

  function detail(): string {
    if (hinting && advice) return advice.hint ? say(advice.hint) : words.play.noHint;
    if (advice?.reason) return say(advice.reason);
    if (board.queens.length === 0) return words.play.goal(board.size);
    const placed = words.play.placed(board.queens.length, board.size);
    if (advice?.verdict !== "possible" || ways) return placed;
    return `${placed} ${ways === null ? words.play.tooMany : words.play.counting}`;
  }

  return (
    <div
      class={`verdict verdict-${advice?.verdict ?? "pending"}`}
      role="status"
      aria-busy={!advice}
    >
      <strong>
        {icon && <Icon name={icon} />}
        {title}
      </strong>
      <p>{detail()}</p>
    </div>
  );
}

function HandOver(): JSX.Element {
  const { words } = useWords();
  const [method, setMethod] = useState("backtrack");

  function watch(): void {
    show("watch", new Link(formatLink("watch", { ...boardFields(game.state.board), method })));
    scrollTo(0, 0);
  }

  return (
    <Card name="hand-over" title={words.play.handOver}>
      <div class="bar">
        <MethodPicker method={method} onChange={setMethod} />
        <Button icon="watch" label={words.play.watch} onClick={watch} />
      </div>
      <p class="note">{words.play.handOverNote}</p>
    </Card>
  );
}
