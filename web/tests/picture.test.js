// What is on the canvas, pixel by pixel.

import assert from "node:assert/strict";
import { FIGHTER, visit } from "./support/visit.js";

const picture = (player) =>
  player.page.evaluate(() => document.querySelector("canvas").toDataURL());

/** How many colours there are along each row of pixels in a box, or with `isUpright` each column. */
function coloursAlong(player, box, isUpright) {
  const read = ({ x, y, width, height, isUpright }) => {
    const { data } = document
      .querySelector("canvas")
      .getContext("2d")
      .getImageData(x, y, width, height);
    const lines = Array.from({ length: isUpright ? width : height }, () => new Set());
    for (const [index, pixel] of new Uint32Array(data.buffer).entries()) {
      lines[isUpright ? index % width : Math.floor(index / width)].add(pixel);
    }
    return lines.map((line) => [...line]);
  };
  return player.page.evaluate(read, { ...box, isUpright });
}

for (const deviceScaleFactor of [1, 1.25, 3]) {
  const device = { viewport: { width: 1000, height: 700 }, deviceScaleFactor };
  visit(
    `at ratio ${deviceScaleFactor} it fills the window, and frames have no gaps`,
    device,
    async (player) => {
      await player.open("seed=7");
      await player.press("n");
      const { width, height, cellWidth, cellHeight, left, top } = await player.grid();
      assert.deepEqual([width, height], [1000 * deviceScaleFactor, 700 * deviceScaleFactor]);
      assert.deepEqual(await player.page.locator("#screen").boundingBox(), {
        x: 0,
        y: 0,
        ...device.viewport,
      });

      for (const [glyph, across, down] of [
        ["─────", 5, 1],
        ["│", 1, 10],
      ]) {
        const { column, row } = await player.find(String(glyph));
        const corner = { x: left + column * cellWidth, y: top + row * cellHeight };
        const box = {
          ...corner,
          width: Number(across) * cellWidth,
          height: Number(down) * cellHeight,
        };
        const lines = await coloursAlong(player, box, across === 1);
        assert.ok(
          lines.every((line) => line.length === 1),
          `${glyph} is broken`,
        );
        assert.equal(new Set(lines.flat()).size, 2, `${glyph} is blurred or missing`);
      }
    },
  );
}

visit(
  "resizing changes the grid, and leaves no trace of play",
  { reducedMotion: "reduce" },
  async (player) => {
    await player.open(`${FIGHTER}&depth=3`);
    await player.press("oo<Tab>o?<Esc>i<Esc>");
    const { digest } = await player.state();
    const resize = async (width, height) => {
      await player.page.setViewportSize({ width, height });
      await player.page.waitForFunction(
        (width) => document.querySelector("canvas").width === width,
        width,
      );
      const { columns, rows } = await player.grid();
      return [columns, rows];
    };
    assert.deepEqual(await resize(1760, 880), [160, 40]);
    assert.deepEqual(await resize(420, 280), [60, 20]);
    await player.sees(/HP/);
    assert.deepEqual(await resize(880, 528), [80, 24]);
    assert.equal((await player.state()).digest, digest);

    const whole = await picture(player);
    await player.press("?");
    assert.notEqual(await picture(player), whole);
    await player.press("<Esc>i<Esc>@<Esc>");
    assert.ok((await picture(player)) === whole, "painting only the changes left a trace");
  },
);

visit("nothing runs while the player is idle", {}, async (player) => {
  await player.page.clock.install();
  await player.open(`${FIGHTER}&depth=3`);
  await player.page.evaluate(`
    window.calls = 0;
    for (const [owner, name] of [[window, "setTimeout"], [window, "requestAnimationFrame"], [CanvasRenderingContext2D.prototype, "fillRect"]]) {
      const real = owner[name];
      owner[name] = function (...all) { calls++; return real.apply(this, all); };
    }`);
  await player.press("oo<Tab><Tab>");
  await player.page.clock.runFor(5000);
  const calls = await player.page.evaluate("calls");
  assert.ok(calls > 0);
  await player.page.clock.runFor(60_000);
  assert.equal(await player.page.evaluate("calls"), calls);
});
