// Fetches the game's wasm module, which comes packed, and starts it.

import startGame from "./shipfall.js";
import startUnpacker, { unpack } from "./unpack.js";

/** @param {string} name */
async function bytesOf(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} could not be downloaded (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function loadWasm() {
  const [packed, unpacker] = await Promise.all(["shipfall.wasm.lzma", "unpack.wasm"].map(bytesOf));
  await startUnpacker({ module_or_path: unpacker });
  const game = unpack(packed);
  if (!game) throw new Error("the download is damaged");
  await startGame({ module_or_path: game });
}
