// The totals that this device has counted. They are stored, so their form is kept for ever.

import type { Total } from "../engine/types";
import { fieldsOf, itemsOf } from "../state/storage";

/** The totals for N = 1, 2, and so on, up to the first that is damaged. */
export function storedTotals(stored: unknown): Total[] {
  const totals: Total[] = [];
  for (const { solutions, seconds } of itemsOf(stored).map(fieldsOf)) {
    const isCount = typeof solutions === "string" && /^\d+$/.test(solutions);
    if (!isCount || typeof seconds !== "number") break;
    totals.push({ solutions, seconds });
  }
  return totals;
}
