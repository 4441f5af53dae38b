import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { exporter, film, filming } from "../export/filming";
import { failure } from "../state/failure";
import { currentAddress, route } from "../state/router";
import { SCREENS } from "../state/screens";
import { useStore } from "../state/store";
import { nextFrame } from "../state/time";
import { player } from "../watch/player";
import { useWords } from "../words";
import { Button } from "./controls";

/** The link, and the exports. The screen behind it stands still, so they match what it shows. */
export function Share({ onClose }: { onClose: () => void }): JSX.Element {
  const { words } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const field = useRef<HTMLInputElement>(null);
  // A step that was under way as the dialog opened may still arrive.
  const { screen } = route.state;
  const [, redraw] = useState({});
  useLayoutEffect(() => SCREENS[screen].listen(() => redraw({})), [screen]);
  const address = currentAddress();
  const scene = SCREENS[screen].scene?.();
  const [copied, setCopied] = useState<string>();
  const [status, setStatus] = useState("");
  const { busy, status: filmed } = useStore(filming);

  useLayoutEffect(() => {
    dialog.current?.showModal();
    return () => {
      dialog.current?.close();
      // What the sheet has said of a finished GIF need not be said again.
      if (!filming.state.busy) filming.update({ status: undefined });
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
    try {
      await (await exporter()).savePicture(scene);
      setStatus(words.share.saved);
    } catch (error) {
      setStatus(failure(error, words));
    }
  }

  const source = address.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const embed = `<iframe src="${source}" title="Queenly" width="100%" height="720"></iframe>`;
  return (
    <dialog
      ref={dialog}
      class="share"
      aria-labelledby="share-title"
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div>
        <div class="card-head">
          <h2 id="share-title">{words.share.title}</h2>
          <Button kind="icon" icon="close" label={words.close} onClick={onClose} />
        </div>
        <p class="note">{words.share.notes[screen]}</p>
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
        {screen === "watch" && (
          <Button
            icon="film"
            label={words.share.gif}
            disabled={busy}
            onClick={() => {
              setStatus("");
              void film(player.state);
            }}
          />
        )}
      </div>
      <p class="note" role="status" aria-busy={busy}>
        {(busy ? "" : status) || filmed?.(words)}
      </p>
    </dialog>
  );
}
