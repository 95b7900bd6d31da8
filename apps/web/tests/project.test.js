// The game that `cargo parlor new` makes. `.ci/first-game` builds and serves it, and gives its address in PARLOR_PAGE.

import assert from 'node:assert/strict';
import test from 'node:test';
import { launchBrowser, newVisit, until } from './room.js';

const STAGE = { width: 320, height: 180 };
const RIBBON = [0xe8, 0x57, 0x4f];

/** At how many offsets from a grid of `scale` device pixels the screen's colour changes, across and down. */
async function edgesOnScreen({ page }, scale) {
  const png = (await page.screenshot()).toString('base64');
  return page.evaluate(async ([png, scale]) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
    const [columns, rows] = [new Set(), new Set()];
    for (let at = image.width; at < pixels.length; at += 1) {
      if (at % image.width > 0 && pixels[at] !== pixels[at - 1]) columns.add((at % image.width) % scale);
      if (pixels[at] !== pixels[at - image.width]) rows.add(Math.floor(at / image.width) % scale);
    }
    return [columns.size, rows.size];
  }, [png, scale]);
}

test('it has its title and its sprites, and is played by keys', async () => {
  const player = await (await newVisit({ stageWidth: STAGE.width })).open('');
  assert.equal(await player.page.title(), 'My Game');
  const hasBasketAt = async (x) => (await player.colourAt({ x, y: 157 })).join() === RIBBON.join();
  assert.ok(await hasBasketAt(160));
  await player.page.keyboard.down('ArrowLeft');
  await until('the basket at the edge', () => hasBasketAt(8));
});

test('its pixels are all of one size on any screen, also where the canvas has fewer', async () => {
  for (const [width, height, deviceScaleFactor, scale, canvasWidth] of [[391, 845, 2.625, 3, 960], [1503, 851, 2, 9, 2560]]) {
    // A scale factor that is only emulated would stretch the finished page.
    const browser = await launchBrowser({ flags: [`--force-device-scale-factor=${deviceScaleFactor}`] });
    const player = await (await newVisit({ browser, viewport: { width, height }, deviceScaleFactor })).open('');
    assert.ok(await player.page.locator('#stage').evaluate((canvas, most) => canvas.width <= most, canvasWidth));
    const box = await player.page.locator('#stage').boundingBox();
    assert.equal(Math.round(box.width * deviceScaleFactor), STAGE.width * scale);
    assert.deepEqual(await edgesOnScreen(player, scale), [1, 1]);
  }
});
