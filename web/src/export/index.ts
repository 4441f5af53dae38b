// Saves pictures. The page loads this only when asked.

import type { Scene } from "../board/scene";
import { Engine } from "../engine/client";
import { methodNamed } from "../engine/methods";
import { SEARCH } from "../engine/search";
import type { Frame, SearchCalls } from "../engine/types";
import type { PlayerState } from "../watch/player";
import { frameScene } from "../watch/scene";
import { currentWords } from "../words";
import { whole } from "../words/numbers";
import { Gif } from "./gif";
import { Sheet } from "./sheet";

/** A longer search is sampled evenly. Backtracking on 8×8 just fits, up to its first solution. */
const MOST_FRAMES = 240;
const FRAME_MS = 250;
const LAST_FRAME_MS = 3000;
/** How long to look for the solution that ends the film. */
const PATIENCE_MS = 2000;

export async function savePicture(scene: Scene): Promise<void> {
  const sheet = new Sheet(1200, 0);
  sheet.draw(scene);
  const picture = await new Promise<Blob | null>((done) => sheet.context.canvas.toBlob(done));
  if (!picture) throw new Error("this browser cannot save a picture");
  download(picture, `queens-${scene.size}.png`);
}

/** Films the search from its start to the first solution at or after the viewer's step. */
export async function saveGif(
  { spec, moment, showTries }: PlayerState,
  report: (fraction: number) => void,
): Promise<{ frames: number; steps: number }> {
  const { words, say } = currentWords();
  const camera = new Engine<SearchCalls>(SEARCH);

  async function reach(going: Promise<Frame>, patience = Infinity): Promise<Frame> {
    const deadline = performance.now() + patience;
    let frame = await going;
    while (!frame.arrived && performance.now() < deadline) frame = await camera.call("goOn");
    return frame;
  }
  const frameAt = (step: number): Promise<Frame> => reach(camera.call("go", { step }, showTries));

  try {
    await camera.call("watch", spec);
    let last = await frameAt(moment?.frame.step ?? 0);
    if (!last.view.marks.isSolved) {
      const play = Number.MAX_SAFE_INTEGER;
      last = await reach(camera.call("go", { play }, showTries), PATIENCE_MS);
    }

    const steps = last.step;
    const frames = Math.min(steps + 1, MOST_FRAMES);
    const [sheet, gif] = [
      new Sheet(480, methodNamed(spec.method).exhaustive ? 4.5 : 5.5),
      new Gif(),
    ];
    const { width, height } = sheet.context.canvas;
    for (let index = 0; index < frames; index++) {
      const frame = await frameAt(Math.round((steps * index) / (frames - 1 || 1)));
      const title = say(methodNamed(spec.method).title);
      const tries = `${words.tries} ${whole(frame.position[0])}`;
      const footer = [title, words.watch.stepOf(frame.step), tries].join(" · ");
      sheet.draw(frameScene(frame, spec.by), say(frame.sentence), footer);
      const milliseconds = index === frames - 1 ? LAST_FRAME_MS : FRAME_MS;
      gif.add(sheet.context.getImageData(0, 0, width, height), milliseconds);
      report((index + 1) / frames);
    }
    download(gif.finish(), `queens-${spec.board.size}-${spec.method}.gif`);
    return { frames, steps };
  } finally {
    camera.close();
  }
}

function download(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari asks the viewer first, and reads the file only then.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
