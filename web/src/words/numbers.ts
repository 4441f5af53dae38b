const grouped = new Intl.NumberFormat("en");
const rounded = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

/** 1,485,548 in either language. A string of digits keeps its precision past 2^53. */
export function whole(value: number | string): string {
  return grouped.format(typeof value === "string" ? BigInt(value) : value);
}

export function roughly(value: number): string {
  return value < 10 ? rounded.format(value) : whole(Math.round(value));
}

/** Rounded down, so that 100% means done. */
export function percent(fraction: number): string {
  if (fraction > 0 && fraction < 0.001) return "<0.1%";
  return `${(Math.floor(fraction * 1000) / 10).toFixed(fraction > 0 && fraction < 1 ? 1 : 0)}%`;
}

/** A way to write round numbers briefly, such as 5K or 5万. */
export function briefly(locale: string): (value: number) => string {
  const format = new Intl.NumberFormat(locale, { notation: "compact" });
  return (value) => format.format(value);
}
