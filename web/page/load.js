// Fetches the game's wasm module, and starts it.

import startGame from "./shipfall.js";

export async function loadWasm() {
  const response = await fetch(new URL("shipfall.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the game could not be downloaded (${response.status})`);
  // Compiling while it downloads would need the host to label the file as wasm, and some do not.
  const bytes = await response.arrayBuffer();
  try {
    await startGame({ module_or_path: bytes });
  } catch (cause) {
    if (!(cause instanceof WebAssembly.CompileError)) throw cause;
    throw new Error("the download is damaged, or this browser is too old for it", { cause });
  }
}
