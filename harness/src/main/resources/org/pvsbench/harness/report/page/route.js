/** What the page shows is kept in its address, so that Back works and a view can be bookmarked. */

/** @typedef {{ view: "summary" | "3d", level?: string, trial?: string }} Route level and trial are ids */

/** @returns {Route} */
export function currentRoute() {
  const fields = new URLSearchParams(location.hash.slice(1));
  return {
    view: fields.get("view") === "3d" ? "3d" : "summary",
    level: fields.get("level") ?? undefined,
    trial: fields.get("trial") ?? undefined,
  };
}

/** @param {Route} route */
export function linkTo(route) {
  return `#${new URLSearchParams(Object.entries(route).filter(([, value]) => value))}`;
}
