/** The colours of the 3D view. Those that appear together stay apart for every common kind of colour blindness. */

export const CELLS = {
  viewer: "#2a1e45",
  agreed: "#84cbb4",
  missed: "#c8380a",
  extra: "#1f6fd0",
  undecided: "#f2d522",
  hidden: "#fafafc",
};

/** From the lowest count to the highest. A cell with none is coloured as a hidden one. */
export const HEAT = ["#fde7a0", "#fdb44b", "#e5640f", "#932a08"];
export const UNSAMPLED = "#8000df";

export const FACES = { drawn: "#e6e8ec", missing: "#f01e14" };

export const FLOOD = {
  line: "#16181d",
  source: "#0060b0",
  pass: "#3fbf9f",
  target: "#c8380a",
  separator: "#e8c000",
};

export const GLASS = "#b4b9c4";
export const PORTAL = "#7a5fc7";
export const BACKGROUND = { outside: "#ffffff", inside: "#161a21" };
