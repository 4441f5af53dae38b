import type { JSX } from "preact";
import { methodNamed } from "../engine/methods";
import { Card } from "../ui/controls";
import { useWords } from "../words";
import type { Moment } from "./player";

/** The method's pseudocode, with the line of this step lit. */
export function Code({ moment: { spec, frame } }: { moment: Moment }): JSX.Element {
  const { say, pick } = useWords();
  const { title, [spec.by]: lesson } = methodNamed(spec.method);
  return (
    <Card name="code" title={say(title)}>
      <ol class="code">
        {pick(lesson.code).map((line, index) => (
          <li
            aria-current={index === frame.line ? "step" : undefined}
            style={{ "--indent": line.search(/\S/) }}
          >
            {line.trim()}
          </li>
        ))}
      </ol>
      <p class="note">{say(lesson.summary)}</p>
    </Card>
  );
}
