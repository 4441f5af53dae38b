// The colours of a canvas. Those of the page around it are in styles/base.css.

import type { Theme } from "../state/preferences";

const light = {
  paper: "#f7f5f0",
  ink: "#1c2a2e",
  muted: "#5a676a",
  lightSquare: "#f1ede1",
  darkSquare: "#cbd8cd",
  queen: "#1b3238",
  dot: "#1b323852",
  blocked: "#6f7d7b",
  hatch: "#dfe5dd",
  good: "#12665f",
  lit: "#2fa39730",
  bad: "#bf3a26",
  badWash: "#e8654f40",
  gold: "#f3c752",
  onGold: "#1b3238",
};

export type Palette = typeof light;

const dark: Palette = {
  paper: "#121819",
  ink: "#ebeee9",
  muted: "#9fadac",
  lightSquare: "#3a494b",
  darkSquare: "#2a3638",
  queen: "#f6f1e3",
  dot: "#f6f1e347",
  blocked: "#0d1213",
  hatch: "#748382",
  good: "#6fd3c4",
  lit: "#6fd3c424",
  bad: "#ff907c",
  badWash: "#ff705838",
  gold: "#e9bd4c",
  onGold: "#16262b",
};

export const PALETTES: Record<Theme, Palette> = { light, dark };

export const FONT = '"Figtree", system-ui, "PingFang SC", "Noto Sans CJK SC", sans-serif';
