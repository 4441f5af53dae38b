import type { JSX } from "preact";
import { Button, Select, Slider } from "../ui/controls";
import { useWords } from "../words";
import { whole } from "../words/numbers";
import { player, type PlayerState, SPEEDS } from "./player";

type Props = Pick<PlayerState, "moment" | "mode" | "speed">;

export function Transport({ moment, mode, speed }: Props): JSX.Element {
  const { words } = useWords();
  const { step = 0, furthest = 0, isEndSeen = true, ended = false, position } = moment?.frame ?? {};
  const atStart = !position?.[0];
  const extent = isEndSeen ? words.watch.ofAll(furthest) : words.watch.ofMore(furthest);
  return (
    <>
      <div class={isEndSeen ? "scrubber" : "scrubber scrubber-open"}>
        <Slider
          label={words.watch.step}
          value={step}
          max={furthest}
          spoken={`${words.watch.stepOf(step)} ${extent}`}
          onChange={(step) => void player.go({ step })}
        />
        {/* As wide as its longest text, so that the slider keeps still under a finger. */}
        <p aria-hidden="true" style={{ minWidth: `${whole(furthest).length + 4.5}ch` }}>
          <b>{words.watch.stepOf(step)}</b> <span>{extent}</span>
        </p>
        <Select
          label={words.watch.speed}
          value={String(speed)}
          options={SPEEDS.map((rate) => ({ value: String(rate), label: words.watch.rate(rate) }))}
          onChange={(rate) => player.update({ speed: Number(rate) })}
        />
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
          icon="next"
          label={words.watch.nextSolution}
          disabled={ended}
          onClick={() => player.nextSolution()}
        />
        <Button
          kind="icon"
          icon="skip"
          label={words.watch.toEnd}
          disabled={ended}
          onClick={() => player.toEnd()}
        />
      </div>
    </>
  );
}
