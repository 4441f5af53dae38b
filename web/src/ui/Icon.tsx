import type { JSX } from "preact";

/** Strokes on a 24×24 grid. */
const PATHS = {
  watch:
    "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12ZM12 9.2a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6Z",
  queen: "M6 16 3.5 7l5 4L12 4.5l3.5 6.5 5-4L18 16ZM6.5 19.5h11",
  race: "M5.5 21V4m0 .8c5-2.5 8 2.5 13.5 0v9c-5.5 2.5-8.5-2.5-13.5 0",
  count: "M5 20v-4M9.7 20v-7M14.3 20V9M19 20V4",
  play: "M8 5.5v13L18.5 12Z",
  pause: "M7.5 6h2v12h-2ZM14.5 6h2v12h-2Z",
  stop: "M7 7h10v10H7Z",
  back: "m14.5 6-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
  next: "m4 7 5 5-5 5M16.5 7l4.5 5-4.5 5-4.5-5Z",
  skip: "m5 6 6 6-6 6M11 6l6 6-6 6M20 6v12",
  restart: "M4.5 4.5v5h5M5 9.5A7.6 7.6 0 1 1 4.7 14",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.3 5.3 0 0 1 0 10.6H10",
  clear: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5",
  hint: "M9.5 21h5M9 17.5v-1.7a6.5 6.5 0 1 1 6 0v1.7Z",
  block: "M5 5h14v14H5ZM5 19 19 5M5 12l7-7M12 19l7-7",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  close: "m6.5 6.5 11 11m0-11-11 11",
  check: "m5 12.5 4.5 4.5L19 7.5",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM12 2.5v2m0 15v2M2.5 12h2m15 0h2M5.3 5.3l1.4 1.4m10.6 10.6 1.4 1.4m0-13.4-1.4 1.4M6.7 17.3l-1.4 1.4",
  moon: "M20 14.2A8.3 8.3 0 0 1 9.8 4 8.3 8.3 0 1 0 20 14.2Z",
  share: "M12 15V3.5m-4 4 4-4 4 4M5 12v8h14v-8",
  link: "m9.5 14.5 5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  code: "m8 7-5 5 5 5m8-10 5 5-5 5",
  picture: "M4 5h16v14H4Zm0 11 5-5 5 5 2-2 4 4M15.5 9h.01",
  film: "M4 5h16v14H4Zm6 4v6l5-3Z",
  dice: "M5 5h14v14H5Zm4 4h.01M15 15h.01M12 12h.01",
  down: "m7 10 5 5 5-5",
};

export type IconName = keyof typeof PATHS;

const FILLED: IconName[] = ["play", "pause", "stop"];

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={FILLED.includes(name) ? "currentColor" : "none"} />
    </svg>
  );
}
