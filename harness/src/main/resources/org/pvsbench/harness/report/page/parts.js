/** Unpacks the page's data. A part is gzipped and in base 64, inside the page or in a script file beside it. */
import { el } from "./dom.js";

const FOLDER = "index_files";

/** @param {string} id */
export async function bytesOf(id) {
  const text = atob(document.getElementById(`part-${id}`)?.textContent ?? (await loadFile(id)));
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    packed[i] = text.charCodeAt(i);
  }
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {string} id @returns {Promise<unknown>} */
export async function jsonOf(id) {
  return JSON.parse(new TextDecoder().decode(await bytesOf(id)));
}

/** A script is the one kind of file that a page opened from disk may read. @param {string} id @returns {Promise<string>} */
function loadFile(id) {
  return new Promise((resolve, reject) => {
    const script = el("script", {
      src: `${FOLDER}/${id}.js`,
      onload: () => {
        resolve(script.dataset.packed ?? "");
        script.remove();
      },
      onerror: () =>
        reject(new Error(`This part of the report lies in the folder ${FOLDER}, which must be beside the page.`)),
    });
    document.head.append(script);
  });
}
