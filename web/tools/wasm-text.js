// Turns the WASM into the text of a JavaScript module.

/**
 * Bytes as printable ASCII, which survives any page encoding. Unlike base64 it gives a byte the same
 * characters wherever it stands, so gzip still finds the repeats. The letters run from "(" to "~":
 * one stands for a byte below 87, and each "!" before it adds 87.
 * @param {Uint8Array} bytes
 */
const pack = (bytes) =>
  Array.from(bytes, (byte) => "!".repeat(byte / 87) + String.fromCharCode(40 + (byte % 87)))
    .join("")
    // An inline script must not hold "</" or "<!".
    .replaceAll("<", "#");

/** This runs in the module, where there may be no atob. @param {string} text @param {number} size */
function unpack(text, size) {
  const bytes = new Uint8Array(size);
  for (let i = 0, at = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === 33) bytes[at] += 87;
    else bytes[at++] += (code === 35 ? 60 : code) - 40;
  }
  return bytes;
}

/** @param {Uint8Array} bytes */
export function moduleText(bytes) {
  const binary = `unpack(${JSON.stringify(pack(bytes))}, ${bytes.length})`;
  return `import start from "./glue.js";\n${unpack}\nexport default () => start({ wasmBinary: ${binary} });\n`;
}
