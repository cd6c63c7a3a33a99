/** The figures and tables, with their files to save. */
/** @import { Exhibits, FileEntry, Table } from "../data.js" */
import { button, download, el } from "../dom.js";
import { bytesOf } from "../parts.js";

/** @type {Record<string, string>} */
const KIND_OF_EXTENSION = { csv: "Data (CSV)", tex: "LaTeX", md: "Markdown", pdf: "PDF", svg: "SVG" };

/** @param {string} name */
const kindOf = (name) => KIND_OF_EXTENSION[name.slice(name.lastIndexOf(".") + 1)] ?? name;

/** @param {FileEntry[]} files @param {(name: string) => string} labelOf */
export function downloads(files, labelOf = kindOf) {
  const buttons = files.map(({ name, part }) =>
    button(labelOf(name), async () => download(name, new Blob([await bytesOf(part)])), { title: `Save ${name}` }),
  );
  return el("span", { className: "downloads" }, ...buttons);
}

/** The pictures carry their own titles and captions. They come with their sizes known, so the page does not jump. @param {Exhibits} exhibits */
export function figuresOf(exhibits) {
  return Promise.all(
    exhibits.figures.map(async ({ title, caption, svg, files }) => {
      const src = URL.createObjectURL(new Blob([await bytesOf(svg)], { type: "image/svg+xml" }));
      const image = el("img", { alt: `${title}. ${caption}`, src });
      await image.decode();
      URL.revokeObjectURL(src);
      return el("figure", {}, image, el("figcaption", {}, downloads(files)));
    }),
  );
}

/** @param {Exhibits} exhibits */
export function tablesOf(exhibits) {
  return exhibits.tables.map(({ table, files }) =>
    el(
      "details",
      {},
      el("summary", {}, table.title),
      el("div", { className: "table-frame" }, tableOf(table)),
      table.claim !== "" && el("p", {}, table.claim),
      el("p", { className: "quiet" }, table.caption),
      downloads(files),
    ),
  );
}

/** @param {Table} table */
function tableOf({ title, headings, textColumns, groups }) {
  /** @param {"th" | "td"} tag @param {(string | Node)[]} cells */
  const rowOf = (tag, cells) =>
    el("tr", {}, ...cells.map((cell, column) => el(tag, { className: column < textColumns ? "" : "number" }, cell)));
  /** @param {Table["groups"][number]} group @param {number} row */
  const cellsOf = ({ rows, best }, row) =>
    rows[row].map((text, column) =>
      best.some((place) => place.row === row && place.column === column) ? el("b", {}, text) : text,
    );
  const bodies = groups.map((group) =>
    el("tbody", {}, ...group.rows.map((_, row) => rowOf("td", cellsOf(group, row)))),
  );
  return el("table", { ariaLabel: title }, el("thead", {}, rowOf("th", headings)), ...bodies);
}
