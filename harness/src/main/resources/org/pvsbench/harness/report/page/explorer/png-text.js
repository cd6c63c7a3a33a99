/** Stores text in a PNG file, where image viewers and `exiftool` show it. */

/** The signature and the header chunk, which must come first. */
const HEADER_BYTES = 33;
const CRC_POLYNOMIAL = 0xedb88320;

/** @param {Blob} png @param {Record<string, string>} texts by keyword */
export function withTexts(png, texts) {
  const chunks = Object.entries(texts).map(([keyword, text]) => chunkOf(`iTXt${keyword}\0\0\0\0\0${text}`));
  return new Blob([png.slice(0, HEADER_BYTES), ...chunks, png.slice(HEADER_BYTES)], { type: png.type });
}

/** @param {string} typeAndData */
function chunkOf(typeAndData) {
  const body = new TextEncoder().encode(typeAndData);
  const chunk = new Uint8Array(body.length + 8);
  chunk.set(body, 4);
  new DataView(chunk.buffer).setUint32(0, body.length - 4);
  new DataView(chunk.buffer).setUint32(4 + body.length, crcOf(body));
  return chunk;
}

/** @param {Uint8Array} bytes */
function crcOf(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) {
      crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
    }
  }
  return ~crc;
}
