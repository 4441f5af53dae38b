import { upTo } from "../board/squares";

export interface LogScale {
  /** Where a value stands along the axis, as a CSS percentage. Zero stands at its start. */
  at: (value: number) => string;
  /** Every power of ten on the axis. Only some have room for a label. */
  ticks: { value: number; labelled: boolean }[];
}

/** An axis on which each tick is ten times the last, long enough for `most`. */
export function logScale(most: number, labels: number): LogScale {
  const decades = Math.max(3, Math.ceil(Math.log10(most)));
  const every = Math.ceil((decades + 1) / labels);
  // A stub before 1, so that one can be told from none.
  const stub = decades / 30;
  return {
    at: (value) => `${value < 1 ? 0 : (100 * (Math.log10(value) + stub)) / (decades + stub)}%`,
    ticks: upTo(decades + 1).map((power) => ({
      value: 10 ** power,
      labelled: power % every === 0,
    })),
  };
}
