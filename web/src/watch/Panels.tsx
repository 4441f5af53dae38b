import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { methodNamed } from "../engine/methods";
import { oneOf } from "../state/choices";
import { preferences } from "../state/preferences";
import { useStore } from "../state/store";
import { useWords } from "../words";
import { Code } from "./Code";
import { Conflicts } from "./Conflicts";
import { Counters } from "./Counters";
import { Gallery } from "./Gallery";
import { Memory } from "./Memory";
import { Options } from "./Options";
import type { Moment } from "./player";
import { Tree } from "./Tree";

interface Props {
  moment: Moment;
  /** Whether steps come too fast to follow. A panel that is out of sight then rests. */
  hurried: boolean;
}

const NAMES = ["tree", "code", "memory", "gallery", "options"] as const;

/** The one panel that a small screen has room for. With none, the board is larger. */
const chosen = oneOf("panel", [...NAMES, "none"]);

/** All that stands beside the board. */
export function Panels(props: Props): JSX.Element {
  const { isWide } = useStore(preferences);
  const { exhaustive } = methodNamed(props.moment.spec.method);
  const First = exhaustive ? Tree : Conflicts;
  if (!isWide) return <OnePanel First={First} {...props} />;
  // The gallery grows, so nothing stands under it.
  return (
    <>
      <Counters moment={props.moment} />
      <div class="pile">
        <Panel View={First} {...props} />
        <Panel View={Memory} {...props} />
      </div>
      <div class="pile">
        <Panel View={Code} {...props} />
        <Options />
        <Panel View={Gallery} {...props} />
      </div>
    </>
  );
}

type View = ComponentType<{ moment: Moment }>;

/** On a larger board, a phone cannot draw the whole tree in a rush and still answer a tap. */
const LARGEST_RUSHING_TREE = 12;

/** The same moment, with only the current line of a large tree. */
function pruned(moment: Moment): Moment {
  if (moment.spec.board.size <= LARGEST_RUSHING_TREE) return moment;
  const tree = moment.frame.tree.map((level) => level.slice(-1));
  return { ...moment, frame: { ...moment.frame, tree } };
}

function OnePanel({ First, moment, hurried }: Props & { First: View }): JSX.Element {
  const { words } = useWords();
  // Not pruned until the next moment, so that the tap that starts a rush redraws nothing here.
  const fleeting = useMemo(() => (hurried ? pruned(moment) : moment), [moment]);
  const shown = hurried ? fleeting : moment;
  const { value } = useStore(chosen);
  const views = { tree: First, code: Code, memory: Memory, gallery: Gallery, options: Options };
  const names = { ...words.watch.panels, ...(First !== Tree && { tree: words.watch.plotTab }) };
  const Shown: View | undefined = value === "none" ? undefined : views[value];
  const content = useMemo(() => Shown && <Shown moment={shown} />, [Shown, shown]);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [value]);
  useEffect(() => keepInView(box.current), [value, moment]);
  return (
    <>
      <Counters moment={moment} />
      <div class="panel-tabs" role="group" aria-label={words.watch.panel}>
        {NAMES.map((name) => (
          <button
            type="button"
            aria-pressed={name === value}
            onClick={() => chosen.choose(name === value ? "none" : name)}
          >
            {names[name]}
          </button>
        ))}
      </div>
      {Shown && value !== "none" && (
        <div ref={box} class="panel" role="group" aria-label={names[value]} tabIndex={0}>
          {content}
        </div>
      )}
    </>
  );
}

/** Scrolls a panel, and never the page, to the line or the level of this step. */
function keepInView(box: HTMLElement | null): void {
  const part = box?.querySelector("[aria-current=step]")?.getBoundingClientRect();
  if (!box || !part) return;
  const { top, bottom } = box.getBoundingClientRect();
  const margin = 6;
  box.scrollTop += Math.min(part.top - top - margin, Math.max(0, part.bottom - bottom + margin));
}

function Panel({ moment, hurried, View }: Props & { View: View }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [inSight, setInSight] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => {
      setInSight(changes.at(-1)?.isIntersecting ?? true);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  const shown = useRef(moment);
  if (inSight || !hurried || moment.spec !== shown.current.spec) shown.current = moment;
  return (
    <div ref={element}>
      {useMemo(
        () => (
          <View moment={shown.current} />
        ),
        [shown.current],
      )}
    </div>
  );
}
