import { render } from "preact";
import { PALETTES } from "./board/palette";
import { loadMethods } from "./engine/methods";
import { failure, LoadError } from "./state/failure";
import { notify } from "./state/notice";
import { preferences } from "./state/preferences";
import { route, startRouter } from "./state/router";
import { App } from "./ui/App";
import { currentWords } from "./words";

function dressDocument(): void {
  const { words } = currentWords();
  const { theme } = preferences.state;
  document.documentElement.lang = words.tag;
  document.documentElement.dataset.theme = theme;
  document.title = `${words.screens[route.state.screen]} · Queenly`;
  document.querySelector("[name=theme-color]")?.setAttribute("content", PALETTES[theme].paper);
}

async function start(root: HTMLElement): Promise<void> {
  dressDocument();
  preferences.listen(dressDocument);
  route.listen(dressDocument);
  // A canvas does not repaint when a font arrives.
  await Promise.all([loadMethods(), document.fonts.load("1em Figtree").catch(() => undefined)]);
  addEventListener("unhandledrejection", ({ reason }) => {
    notify((words) => failure(reason, words));
  });
  startRouter();
  root.replaceChildren();
  render(<App />, root);

  // Browsers allow this only from HTTPS or localhost. The page works without it.
  if (import.meta.env.PROD && "serviceWorker" in navigator) {
    navigator.serviceWorker.register("offline.js").catch(() => undefined);
  }
}

start(document.getElementById("app") ?? document.body).catch((error: unknown) => {
  const { words } = currentWords();
  const message = error instanceof LoadError ? words.notLoaded : words.cannotStart;
  document.getElementById("failure")?.append(message);
});
