import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { preferences } from "../state/preferences";
import { useStore } from "../state/store";
import { useSize } from "../ui/useSize";
import { Glide } from "./glide";
import { paint } from "./paint";
import { PALETTES } from "./palette";
import type { Scene } from "./scene";

/** The side of a canvas that a phone can still spare the memory for. */
const MOST_PIXELS = 2400;

interface Props {
  scene: Scene;
  /** What a screen reader says. Without it the picture is hidden from one. */
  label?: string;
  labelled?: boolean;
  /** How long pieces take to reach their squares, in milliseconds. */
  glide?: number;
}

/** A board that fills its square box. However often its scene changes, it paints once a frame. */
export function BoardCanvas({ scene, label, labelled = false, glide = 0 }: Props): JSX.Element {
  const { theme, coords, reducedMotion } = useStore(preferences);
  const element = useRef<HTMLCanvasElement>(null);
  const { width } = useSize(element);
  const side = Math.min(Math.round(width * Math.min(devicePixelRatio, 3)), MOST_PIXELS);
  const [motion] = useState(() => new Glide());
  const lastSize = useRef(scene.size);

  useLayoutEffect(() => {
    const jump = reducedMotion || lastSize.current !== scene.size;
    lastSize.current = scene.size;
    motion.aim(scene.pieces, performance.now(), jump ? 0 : glide);
  }, [scene]);

  useLayoutEffect(() => {
    const draw = (): void => {
      const context = element.current?.getContext("2d");
      if (!context || side === 0) return;
      const now = performance.now();
      context.clearRect(0, 0, side, side);
      const canvas = { context, side, palette: PALETTES[theme] };
      paint({ ...canvas, coords: labelled ? coords : undefined }, scene, motion.sprites(now));
      if (motion.isMoving(now)) request = requestAnimationFrame(draw);
    };
    let request = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(request);
  }, [scene, side, theme, coords, labelled]);

  const access = label ? { role: "img" as const, "aria-label": label } : { "aria-hidden": true };
  return <canvas ref={element} class="board" width={side || 1} height={side || 1} {...access} />;
}
