import type { JSX } from "preact";
import { Button, Slider, Switch } from "../ui/controls";
import { useWords } from "../words";
import { player, type PlayerState, SPEEDS } from "./player";

type Props = Pick<PlayerState, "moment" | "mode" | "speed" | "showTries">;

export function Transport({ moment, mode, speed, showTries }: Props): JSX.Element {
  const { words } = useWords();
  const { step = 0, furthest = 0, ended = false, position } = moment?.frame ?? {};
  const atStart = !position?.[0];
  return (
    <>
      <div class="scrubber">
        <Slider
          label={words.watch.step}
          value={step}
          max={furthest}
          spoken={words.watch.stepOf(step)}
          onChange={(step) => void player.go({ step })}
        />
        <span aria-hidden="true">{words.watch.stepOf(step)}</span>
      </div>
      <div class="transport">
        <Button
          kind="icon"
          icon="restart"
          label={words.restart}
          disabled={atStart}
          onClick={() => void player.go({ step: 0 })}
        />
        <Button
          kind="icon"
          icon="back"
          label={words.watch.back}
          disabled={atStart}
          onClick={() => void player.go({ back: 1 })}
        />
        <Button
          kind="round"
          icon={mode === "paused" ? "play" : "pause"}
          label={mode === "paused" ? words.watch.play : words.watch.pause}
          onClick={() => player.toggle()}
        />
        <Button
          kind="icon"
          icon="forward"
          label={words.watch.forward}
          disabled={ended}
          onClick={() => void player.go({ forward: 1 })}
        />
        <Button
          kind="icon"
          icon="skip"
          label={words.watch.nextSolution}
          disabled={ended}
          onClick={() => player.nextSolution()}
        />
      </div>
      <div class="pace">
        <span aria-hidden="true">{words.watch.speed}</span>
        <Slider
          label={words.watch.speed}
          value={SPEEDS.indexOf(speed)}
          max={SPEEDS.length - 1}
          spoken={words.watch.rateInFull(speed)}
          onChange={(index) => player.update({ speed: SPEEDS[index] ?? speed })}
        />
        <span class="rate" aria-hidden="true">
          {words.watch.rate(speed)}
        </span>
        <Switch
          label={words.watch.showTries}
          on={showTries}
          onChange={(on) => player.setShowTries(on)}
        />
      </div>
    </>
  );
}
