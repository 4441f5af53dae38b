import type { ComponentType, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { methodNamed } from "../engine/methods";
import { Code } from "./Code";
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

/** All that stands beside the board, or below it on a phone. */
export function Panels(props: Props): JSX.Element {
  // A local search has no tree, and more options.
  const { exhaustive } = methodNamed(props.moment.spec.method);
  return (
    <>
      <Panel View={Counters} {...props} />
      <div class="pile">
        {exhaustive ? <Panel View={Tree} {...props} /> : <Options />}
        <Panel View={Gallery} {...props} />
      </div>
      <div class="pile">
        <Panel View={Code} {...props} />
        <Panel View={Memory} {...props} />
        {exhaustive && <Options />}
      </div>
    </>
  );
}

function Panel(props: Props & { View: ComponentType<{ moment: Moment }> }): JSX.Element {
  const { moment, hurried, View } = props;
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
