/** The colours of the 3D view. Those that appear together stay apart for every common kind of colour blindness. */

export const CELLS = {
  viewer: "#2a1e45",
  agreed: "#84cbb4",
  missed: "#c8380a",
  extra: "#1f6fd0",
  undecided: "#f2d522",
  hidden: "#fafafc",
};

/** The classes of the figure of misses. Each holds the shares under its limit. */
export const HEAT = [
  { under: Number.MIN_VALUE, name: "misses none", colour: "#fafafc" },
  { under: 0.01, name: "under 1%", colour: "#fed98e" },
  { under: 0.1, name: "1 to 10%", colour: "#fe9929" },
  { under: 0.5, name: "10 to 50%", colour: "#c44802" },
  { under: Infinity, name: "half or more", colour: "#552005" },
];
export const UNSAMPLED = "#1f6fd0";

export const FACES = { drawn: "#e6e8ec", missing: "#f01e14" };

export const FLOOD = {
  line: "#16181d",
  source: "#0060b0",
  pass: "#3fbf9f",
  target: "#c8380a",
  separator: "#e8c000",
};

export const PORTAL = "#7a5fc7";
export const BACKGROUND = { outside: "#ffffff", inside: "#161a21" };
