/** Our queen, as an SVG path in a 100×100 square: crown, base, five pearls. */
export const QUEEN =
  "M29 69L17 35L35 51L33 26L45 47L50 21L55 47L67 26L65 51L83 35L71 69Z" +
  "M30 73H70a4.5 4.5 0 0 1 0 9H30a4.5 4.5 0 0 1 0-9Z" +
  "M17 29a5 5 0 1 1 0 10a5 5 0 1 1 0-10Z" +
  "M33 19a5 5 0 1 1 0 10a5 5 0 1 1 0-10Z" +
  "M50 14a5 5 0 1 1 0 10a5 5 0 1 1 0-10Z" +
  "M67 19a5 5 0 1 1 0 10a5 5 0 1 1 0-10Z" +
  "M83 29a5 5 0 1 1 0 10a5 5 0 1 1 0-10Z";
