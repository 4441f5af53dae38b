// The GIF that is being made. It goes on when the Share sheet closes, and reports in a message.

import { failure, notLoaded } from "../state/failure";
import { Store } from "../state/store";
import type { PlayerState } from "../watch/player";
import type { Words } from "../words/en";
import { percent } from "../words/numbers";

interface Filming {
  busy: boolean;
  status: ((words: Words) => string) | undefined;
}

export const filming = new Store<Filming>({ busy: false, status: undefined });

export function exporter(): Promise<typeof import(".")> {
  return import(".").catch(notLoaded);
}

export async function film(search: PlayerState): Promise<void> {
  const report = (done: number): void =>
    filming.update({ busy: true, status: ({ share }) => share.making(percent(done)) });
  let status: Filming["status"];
  try {
    report(0);
    const { frames, steps } = await (await exporter()).saveGif(search, report);
    status = ({ share }) => (frames <= steps ? share.sampled(frames, steps) : share.gifSaved);
  } catch (error) {
    status = (words) => failure(error, words);
  }
  filming.update({ busy: false, status });
}
