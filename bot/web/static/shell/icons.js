// The screens' icons: strokes on a square of 24.

import { svg } from "../dom.js";

const STROKES = {
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  play: "M8 5.5v13l11-6.5z",
  won: "m5 12.5 4.5 4.5L19 7.5",
  lost: "M6 21V4h12l-2.5 4 2.5 4H6",
  open: "M9 6v12M15 6v12",
  restarted: "M4 5v5h5M4.5 10a8 8 0 1 1 0 4.5",
  flame:
    "M12 2.5c.5 4 6.5 6.5 6.5 12.5a6.5 6.5 0 0 1-13 0c0-2.5 1.2-4.2 2.5-5.5.3 1.5 1 2.3 2 2.5-.5-3.5 0-7 2-9.5z",
  frozen: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.5 4.5 12 7l2.5-2.5M9.5 19.5 12 17l2.5 2.5",
  calendar:
    "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4M16 3v4",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v6M8 20h8",
  levels: "M3 20h5v-5h5v-5h5V5h3",
  podium: "M9 20V5h6v15M9 11H3v9h18v-6h-6",
  history: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 7v5l3.5 2",
  group:
    "M12.5 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M2.5 20c0-7.5 13-7.5 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18 14.7c2.2.8 3.5 2.6 3.5 5.3",
  chart: "M5 20v-7M12 20V4M19 20V9",
  book: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5 20 20",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  watch: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
  warning: "M12 4 2.5 20h19zM12 10v4M12 17v.1",
  offline:
    "M2.5 9a14 14 0 0 1 19 0M6 12.5a9 9 0 0 1 12 0M9.3 16a4 4 0 0 1 5.4 0M12 19.5v.1M4 3l16 18",
};

/** @typedef {keyof typeof STROKES} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: STROKES[name] }),
  );
