// The native game, as `cargo test` or `cargo build` left it.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const BINARY = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/shipfall");
