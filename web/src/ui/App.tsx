import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { QUEEN } from "../board/queen";
import { Count } from "../count/Count";
import { filming } from "../export/filming";
import { Play } from "../play/Play";
import { PuzzleScreen } from "../puzzle/PuzzleScreen";
import { RaceScreen } from "../race/RaceScreen";
import { oneOf } from "../state/choices";
import { notice, notify } from "../state/notice";
import { preferences, switchLanguage, switchTheme } from "../state/preferences";
import { closeShare, openShare, route, show } from "../state/router";
import { SCREEN_NAMES } from "../state/screens";
import { useStore } from "../state/store";
import { Watch } from "../watch/Watch";
import { useWords } from "../words";
import { Button } from "./controls";
import { Icon } from "./Icon";
import { Share } from "./Share";

const VIEWS = { watch: Watch, play: Play, puzzle: PuzzleScreen, race: RaceScreen, count: Count };
const ICONS = {
  watch: "watch",
  play: "queen",
  puzzle: "queen",
  race: "race",
  count: "count",
} as const;

/** Play's tab stands for the free board or the puzzles, whichever was seen last. */
const lastHalf = oneOf("half", ["play", "puzzle"]);

export function App(): JSX.Element {
  const { screen } = useStore(route);
  const View = VIEWS[screen];
  useLayoutEffect(() => scrollTo(0, 0), [screen]);
  return (
    <>
      <Header />
      <Notices />
      <main class={`screen screen-${screen}`}>
        <View />
      </main>
    </>
  );
}

function Header(): JSX.Element {
  const { words } = useWords();
  const { theme } = useStore(preferences);
  const { sharing } = useStore(route);
  return (
    <header class="header">
      <h1>
        <svg viewBox="6 6 88 88" aria-hidden="true">
          <path d={QUEEN} />
        </svg>
        <span>Queenly</span>
      </h1>
      <Tabs />
      <div class="header-tools">
        <button
          type="button"
          class="button button-quiet"
          lang={words.otherLanguage.tag}
          onClick={switchLanguage}
        >
          {words.otherLanguage.name}
        </button>
        <Button
          kind="icon"
          icon={theme === "light" ? "moon" : "sun"}
          label={words.toTheme[theme === "light" ? "dark" : "light"]}
          onClick={switchTheme}
        />
        <Button kind="icon" icon="share" label={words.share.title} onClick={openShare} />
      </div>
      {sharing && <Share onClose={closeShare} />}
    </header>
  );
}

function Tabs(): JSX.Element {
  const { words } = useWords();
  const { screen } = useStore(route);
  const half = screen === "play" || screen === "puzzle" ? screen : lastHalf.state.value;
  useEffect(() => lastHalf.choose(half), [half]);
  const hidden = half === "play" ? "puzzle" : "play";
  return (
    <nav class="tabs" aria-label={words.navigation}>
      {SCREEN_NAMES.filter((name) => name !== hidden).map((name) => (
        <a
          key={name}
          href={`#${name}`}
          aria-current={name === screen ? "page" : undefined}
          onClick={(event) => {
            if (event.ctrlKey || event.metaKey || event.shiftKey) return;
            event.preventDefault();
            if (name !== screen) show(name);
            scrollTo(0, 0);
          }}
        >
          <Icon name={ICONS[name]} />
          {words.screens[name === "puzzle" ? "play" : name]}
        </a>
      ))}
    </nav>
  );
}

/** Messages take room of their own, so that they cover nothing. */
function Notices(): JSX.Element {
  const { words } = useWords();
  const { say } = useStore(notice);
  const { sharing } = useStore(route);
  const { busy, status } = useStore(filming);
  const message = (text: string, onClose?: () => void): JSX.Element => (
    <div class="notice">
      <p>{text}</p>
      {onClose && <Button kind="icon" icon="close" label={words.close} onClick={onClose} />}
    </div>
  );
  const dismiss = (): void => filming.update({ status: undefined });
  return (
    <div class="notices" role="alert" aria-busy={busy}>
      {say && message(say(words), () => notify(undefined))}
      {status && !sharing && message(status(words), busy ? undefined : dismiss)}
    </div>
  );
}
