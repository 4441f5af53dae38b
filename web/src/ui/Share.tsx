import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { currentAddress, route } from "../state/router";
import { SCREENS } from "../state/screens";
import { useStore } from "../state/store";
import { nextFrame } from "../state/time";
import { player } from "../watch/player";
import { useWords } from "../words";
import { percent } from "../words/numbers";
import { Button } from "./controls";

/** The link, and the exports. The screen behind it stands still, so they match what it shows. */
export function Share({ onClose }: { onClose: () => void }): JSX.Element {
  const { words } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const field = useRef<HTMLInputElement>(null);
  // A step that was under way as the dialog opened may still arrive.
  useStore(player);
  const address = currentAddress();
  const scene = SCREENS[route.state.screen].scene?.();
  const [copied, setCopied] = useState<string>();
  const [closed] = useState(() => new AbortController());
  const [status, setStatus] = useState("");
  const [busy, setBusy] = useState(false);
  const watching = route.state.screen === "watch";

  useLayoutEffect(() => {
    dialog.current?.showModal();
    return () => {
      dialog.current?.close();
      closed.abort();
    };
  }, []);

  async function copy(text: string): Promise<void> {
    setCopied(text);
    try {
      await navigator.clipboard.writeText(text);
      setStatus(words.share.copied);
    } catch {
      // There is no clipboard over plain HTTP, or in most iframes.
      await nextFrame();
      field.current?.select();
      setStatus(words.share.copyByHand);
    }
  }

  async function savePicture(): Promise<void> {
    if (!scene) return;
    await (await import("../export")).savePicture(scene);
    setStatus(words.share.saved);
  }

  async function saveGif(): Promise<void> {
    setBusy(true);
    try {
      const { saveGif } = await import("../export");
      const report = (done: number): void => setStatus(words.share.making(percent(done)));
      const { frames, steps } = await saveGif(player.state, report, closed.signal);
      setStatus(frames <= steps ? words.share.sampled(frames, steps) : words.share.saved);
    } finally {
      setBusy(false);
    }
  }

  const source = address.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const embed = `<iframe src="${source}" title="Queenly" width="100%" height="720"></iframe>`;
  const close = onClose;
  return (
    <dialog
      ref={dialog}
      class="share"
      aria-labelledby="share-title"
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div>
        <div class="card-head">
          <h2 id="share-title">{words.share.title}</h2>
          <Button kind="icon" icon="close" label={words.close} onClick={close} />
        </div>
        <p class="note">{words.share.note}</p>
        <input
          ref={field}
          type="text"
          readOnly
          value={copied ?? address}
          aria-label={words.share.address}
        />
        <Button
          kind="primary"
          icon="link"
          label={words.share.copyLink}
          onClick={() => void copy(address)}
        />
        <Button icon="code" label={words.share.copyEmbed} onClick={() => void copy(embed)} />
        {scene && (
          <Button icon="picture" label={words.share.picture} onClick={() => void savePicture()} />
        )}
        {watching && (
          <Button
            icon="film"
            label={words.share.gif}
            disabled={busy}
            onClick={() => void saveGif()}
          />
        )}
        <p class="note" role="status" aria-busy={busy}>
          {status}
        </p>
      </div>
    </dialog>
  );
}
