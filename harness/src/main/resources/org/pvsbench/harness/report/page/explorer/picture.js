/** The view as a PNG for a paper, with its caption and legend beneath, and the address that shows it again. */
/** @import { Stage } from "../scene/stage.js" */
/** @import { Look } from "./depiction.js" */
import { el } from "../dom.js";
import { withTexts } from "./png-text.js";

/** In pixels: 8 inches at 300 dpi. */
const WIDTH = 2400;
const TEXT = 40;

/** @param {Stage} stage @param {Look} look @param {string} title @param {string} address @returns {Promise<Blob>} */
export function pictureOf(stage, { caption, legend }, title, address) {
  const sheet = stage.atWidth(WIDTH, (view) => {
    const canvas = el("canvas", { width: view.width, height: view.height + 6 * TEXT });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(view, 0, 0);
    pen.translate(TEXT, view.height);
    write(pen, title, 0, 1.6 * TEXT, "600");
    write(pen, caption, 0, 3.1 * TEXT);
    let x = 0;
    for (const { name, colour } of legend) {
      Object.assign(pen, { fillStyle: colour, strokeStyle: "#888", lineWidth: 2 });
      pen.fillRect(x, 4.15 * TEXT, TEXT, TEXT);
      pen.strokeRect(x, 4.15 * TEXT, TEXT, TEXT);
      x += 2.6 * TEXT + write(pen, name, x + 1.4 * TEXT, 5 * TEXT);
    }
    return canvas;
  });
  return new Promise((resolve, reject) =>
    sheet.toBlob((blob) =>
      blob
        ? resolve(withTexts(blob, { Title: title, Source: address }))
        : reject(new Error("The picture could not be encoded.")),
    ),
  );
}

/** Returns the text's width. @param {CanvasRenderingContext2D} pen @param {string} text @param {number} x @param {number} y */
function write(pen, text, x, y, weight = "400") {
  pen.font = `${weight} ${TEXT}px ${getComputedStyle(document.body).fontFamily}`;
  pen.fillStyle = "#16181d";
  pen.fillText(text, x, y, WIDTH - 2 * TEXT - x);
  return pen.measureText(text).width;
}
