/** All that the page shows is kept in its address, so that Back works and a view can be reloaded or sent on. */

/**
 * The fields of the address. `view` is "summary" or "3d", and `level` and `trial` are ids; each view adds its own.
 * @typedef {Record<string, string | undefined>} Route
 */

/** @returns {Route} */
export function currentRoute() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** @param {Route} route */
export function linkTo(route) {
  const fields = Object.entries(route).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `#${new URLSearchParams(fields)}`.replaceAll("%2C", ",");
}

/** Changes fields of the address without a new entry in the history. @param {Route} fields */
export function amendRoute(fields) {
  const link = linkTo({ ...currentRoute(), ...fields });
  if (link !== location.hash) {
    history.replaceState(history.state, "", link);
    dispatchEvent(new Event("routeamended"));
  }
}

/** An address that asks for what the report does not have. To show something else would mislead. */
export class UnknownAddress extends Error {
  /** @param {string} what @param {string} name */
  constructor(what, name) {
    super(`This report has no ${what} “${name}”. The link may have been made for another report.`);
  }
}
