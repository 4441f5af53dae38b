import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { QUEEN } from "../board/queen";
import { Count } from "../count/Count";
import { Play } from "../play/Play";
import { PuzzleScreen } from "../puzzle/PuzzleScreen";
import { RaceScreen } from "../race/RaceScreen";
import { notice, notify } from "../state/notice";
import { preferences, switchLanguage, switchTheme } from "../state/preferences";
import { closeShare, openShare, route, show } from "../state/router";
import { SCREEN_NAMES, type ScreenName } from "../state/screens";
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

export function App(): JSX.Element {
  const { screen } = useStore(route);
  const View = VIEWS[screen];
  return (
    <>
      <Header />
      <main class={`screen screen-${screen}`}>
        <Notice />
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
        Queenly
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
  // Play's tab stands for the free board or the puzzles, whichever was seen last.
  const hidden = useRef<ScreenName>("puzzle");
  if (screen === "play" || screen === "puzzle")
    hidden.current = screen === "play" ? "puzzle" : "play";
  return (
    <nav class="tabs" aria-label={words.navigation}>
      {SCREEN_NAMES.filter((name) => name !== hidden.current).map((name) => (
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

function Notice(): JSX.Element {
  const { words } = useWords();
  const { say } = useStore(notice);
  return (
    <div class="notices" role="alert">
      {say && (
        <div class="notice">
          <p>{say(words)}</p>
          <Button kind="icon" icon="close" label={words.close} onClick={() => notify(undefined)} />
        </div>
      )}
    </div>
  );
}
