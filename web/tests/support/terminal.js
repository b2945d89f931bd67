// Runs the native game, for the browser to be compared with.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { BINARY } from "./binary.js";

export const scratch = mkdtempSync(join(tmpdir(), "shipfall-"));
after(() => rmSync(scratch, { recursive: true }));

/** @param {string[]} words */
export function shipfall(...words) {
  const env = { ...process.env, SHIPFALL_HOME: scratch };
  return JSON.parse(execFileSync(BINARY, [...words, "--json"], { env, encoding: "utf8" }));
}

/**
 * @param {string} query the play options, as a link gives them
 * @param {string} keys
 */
export function script(query, keys) {
  const flags = Array.from(new URLSearchParams(query), ([name, value]) => `--${name}=${value}`);
  return shipfall("script", ...flags, `--keys=${keys}`);
}
