import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Modes } from "../puzzle/Modes";
import { useStore } from "../state/store";
import { Button, Card, Segmented, SizePicker } from "../ui/controls";
import { CoordsPicker } from "../ui/CoordsPicker";
import { Icon, type IconName } from "../ui/Icon";
import { useWords } from "../words";
import type { Words } from "../words/en";
import { Board, type Zoom } from "./Board";
import { game, type GameState, tool, type Tool } from "./game";
import { HandOver } from "./HandOver";

export function Play(): JSX.Element {
  const { words } = useWords();
  const state = useStore(game);
  const { board, history } = state;
  const [zoom, setZoom] = useState<Zoom>();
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
        <Board state={state} scene={scene} zoom={zoom} onZoom={setZoom} />
        {zoom ? (
          <div class="verdict">
            <p>{words.play.zoomed}</p>
            <Button label={words.play.wholeBoard} onClick={() => setZoom(undefined)} />
          </div>
        ) : (
          <Verdict state={state} />
        )}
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
        <HandOver state={state} />
        <Card name="rules" title={words.play.rules}>
          <p class="note">{words.play.rulesNote}</p>
          <CoordsPicker />
        </Card>
      </div>
    </>
  );
}

function headline({ advice, ways }: GameState, { play }: Words): [string, IconName?] {
  if (advice === null) return [play.unknown];
  switch (advice?.marks.outlook) {
    case undefined:
      return [play.thinking];
    case "solved":
      return [play.solved, "queen"];
    case "possible":
      return [ways ? play.ways(ways) : play.possible, "check"];
    case "impossible":
      return [play.impossible, "close"];
  }
}

function Verdict({ state }: { state: GameState }): JSX.Element {
  const { words, say } = useWords();
  const { board, advice, ways, hinting } = state;
  const [title, icon] = headline(state, words);

  const outlook = advice?.marks.outlook;

  function detail(): string {
    if (hinting && advice !== undefined) return advice ? say(advice.hint) : words.play.noHint;
    if (advice?.reason) return say(advice.reason);
    const { goal, placed, tooMany, counting } = words.play;
    const state = board.queens.length ? placed(board.queens.length, board.size) : goal(board.size);
    if (outlook !== "possible" || ways) return state;
    return `${state} ${ways === null ? tooMany : counting}`;
  }

  // Its height is fixed, so that the buttons below it keep still. A very long hint scrolls.
  return (
    <div
      class={`verdict verdict-${outlook ?? "pending"} ${hinting ? "verdict-hint" : ""}`}
      role="status"
      aria-busy={advice === undefined}
      tabIndex={0}
    >
      <strong>
        {icon && <Icon name={icon} />}
        {title}
      </strong>
      <p>{detail()}</p>
    </div>
  );
}
