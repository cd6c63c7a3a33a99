/** A table that sorts by any heading, and lays out only its first rows until asked for all. The address keeps both. */
import { button, el, fill } from "../dom.js";
import { count } from "../format.js";
import { amendRoute, currentRoute } from "../route.js";

const FIRST_ROWS = 100;
const COLLATOR = new Intl.Collator("en", { numeric: true });

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} heading
 * @property {(row: Row) => string | number | null} key rows without one come last, either way round
 * @property {(row: Row) => Node | string} [cell] by default the key
 * @property {string} [className]
 */

/**
 * @template Row
 * @param {string} heading
 * @param {(row: Row) => number | null | undefined} valueOf
 * @param {(value: number) => string} spell
 * @returns {Column<Row>}
 */
export function numberColumn(heading, valueOf, spell) {
  const key = (/** @type {Row} */ row) => valueOf(row) ?? null;
  const cell = (/** @type {Row} */ row) => {
    const value = key(row);
    return value === null ? "" : spell(value);
  };
  return { heading, key, cell, className: "number" };
}

/** @template Row */
export class SortableTable {
  #columns;
  #rows;
  #headings;
  #body = el("tbody");
  #more = button("", () => this.#showAll());
  #limit;
  #field;
  /** @type {Column<Row> | null} */
  #sortedBy;
  #direction;

  /** @param {string} name @param {Column<Row>[]} columns @param {Row[]} rows */
  constructor(name, columns, rows) {
    this.#columns = columns.filter((column) => rows.some((row) => (column.key(row) ?? "") !== ""));
    this.#rows = rows;
    this.#field = name.toLowerCase();
    const { [`${this.#field}-by`]: order = "", [`${this.#field}-rows`]: shown } = currentRoute();
    this.#sortedBy = this.#columns.find(({ heading }) => heading === order.replace(/^-/, "")) ?? null;
    this.#direction = order.startsWith("-") ? -1 : 1;
    this.#limit = shown === "all" ? Infinity : FIRST_ROWS;
    this.#headings = this.#columns.map((column) =>
      el(
        "th",
        { scope: "col", className: column.className ?? "" },
        button(column.heading, () => this.#sortBy(column)),
      ),
    );
    const table = el("table", { ariaLabel: name }, el("thead", {}, el("tr", {}, ...this.#headings)), this.#body);
    this.element = el("div", {}, el("div", { className: "table-frame" }, table), this.#more);
    this.#more.className = "more";
    this.#draw();
  }

  /** @param {Row[]} rows */
  show(rows) {
    this.#rows = rows;
    this.#draw();
  }

  #showAll() {
    this.#limit = Infinity;
    amendRoute({ [`${this.#field}-rows`]: "all" });
    this.#draw();
  }

  /** @param {Column<Row>} column */
  #sortBy(column) {
    this.#direction = this.#sortedBy === column ? -this.#direction : 1;
    this.#sortedBy = column;
    amendRoute({ [`${this.#field}-by`]: (this.#direction < 0 ? "-" : "") + column.heading });
    this.#draw();
  }

  #draw() {
    this.#headings.forEach((heading, index) => {
      const order = this.#direction > 0 ? "ascending" : "descending";
      heading.ariaSort = this.#columns[index] === this.#sortedBy ? order : null;
    });
    const key = this.#sortedBy?.key;
    const rows = key ? [...this.#rows].sort((a, b) => compare(key(a), key(b), this.#direction)) : this.#rows;
    fill(this.#body, ...rows.slice(0, this.#limit).map((row) => this.#rowOf(row)));
    this.#more.hidden = rows.length <= this.#limit;
    this.#more.textContent = `Show all ${count(rows.length)} rows`;
  }

  /** @param {Row} row */
  #rowOf(row) {
    const cells = this.#columns.map(({ className = "", cell, key }) =>
      el("td", { className }, cell ? cell(row) : String(key(row) ?? "")),
    );
    return el("tr", {}, ...cells);
  }
}

/** @param {string | number | null} a @param {string | number | null} b @param {number} direction */
function compare(a, b, direction) {
  if (a === null || b === null) {
    return Number(a === null) - Number(b === null);
  }
  return direction * (typeof a === "number" && typeof b === "number" ? a - b : COLLATOR.compare(String(a), String(b)));
}
