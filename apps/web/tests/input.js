// The script that reads input, on somebody else's page, with a game that only records what it is told.

import assert from 'node:assert/strict';
import path from 'node:path';
import test from 'node:test';
import { newVisit, server } from './room.js';

const SCRIPT = path.resolve(import.meta.dirname, '../../../crates/web/js/input.js');
/** An upright canvas at (100, 50), shown at twice its size, beside a form. */
const PAGE = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<input id="comment" style="position: absolute; left: 500px; top: 50px">
<div style="position: absolute; left: 100px; top: 50px">
  <canvas width="90" height="160" style="display: block; width: 180px"></canvas>
</div>
<script type="module">
  import { listenToInput, pollGamepads } from './input.js';
  const calls = [];
  const game = new Proxy({}, { get: (_, name) => (...details) => calls.push([name, ...details].join(' ').trim()) });
  globalThis.take = () => calls.splice(0);
  globalThis.poll = (pads) => {
    navigator.getGamepads = () => pads;
    pollGamepads(game);
    return take();
  };
  listenToInput(document.querySelector('canvas'), (action) => action(game), () => {});
</script>`;

async function embed(options) {
  const { page } = await newVisit(options);
  await page.route('**/embedded/', (route) => route.fulfill({ contentType: 'text/html', body: PAGE }));
  await page.route('**/embedded/input.js', (route) => route.fulfill({ path: SCRIPT }));
  await page.goto(`${server.site}embedded/`);
  const take = async () => (await page.evaluate(() => take())).filter((call) => !call.startsWith('focus'));
  return { page, take };
}

test('every finger is reported, and the first is also the mouse', async () => {
  const { page, take } = await embed({ hasTouch: true, isMobile: true });
  assert.deepEqual(await take(), ['expectTouch']);
  const screen = await page.context().newCDPSession(page);
  const ids = [];
  const send = async (type, ...touchPoints) => {
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const renumber = (id) => (ids.includes(id) ? ids.indexOf(id) : ids.push(id) - 1);
    return (await take()).map((call) => call.replace(/(?<=^finger )\d+/, renumber));
  };
  const [a, b, c] = [0, 1, 2].map((id) => ({ id, x: 120 + 40 * id, y: 350 }));
  assert.deepEqual(await send('touchStart', { x: 900, y: 600 }), []);
  assert.deepEqual(await send('touchEnd'), []);
  assert.deepEqual(await send('touchStart', a), ['finger 0 pointerdown 10 150', 'touch', 'pointerMoved 10 150', 'mouse 0 true']);
  assert.deepEqual(await send('touchStart', a, b), ['finger 1 pointerdown 30 150']);
  assert.deepEqual(await send('touchStart', a, b, c), ['finger 2 pointerdown 50 150']);
  assert.deepEqual(await send('touchMove', a, b, { ...c, y: 250 }), ['finger 2 pointermove 50 100']);
  assert.deepEqual(await send('touchEnd', a), ['pointerMoved 10 150', 'mouse 0 false', 'finger 0 pointerup 10 150']);
  assert.deepEqual(await send('touchCancel'), ['finger 1 pointercancel NaN NaN', 'finger 2 pointercancel NaN NaN']);
});

test('clicks and typing on the page around the game are left alone', async () => {
  const { page, take } = await embed();
  const presses = async () => (await take()).filter((call) => /^(text|(mouse|key) \w+ true)/.test(call));
  await page.locator('#comment').click();
  await page.keyboard.type('hi');
  assert.equal(await page.locator('#comment').inputValue(), 'hi');
  assert.deepEqual(await presses(), []);
  await page.mouse.click(120, 70);
  await page.keyboard.type('a');
  assert.deepEqual(await presses(), ['mouse 0 true', 'key KeyA true a', 'text a']);
});

test('gamepads are told apart, and get their numbers again when they come back', async () => {
  const { page, take } = await embed();
  await take();
  const poll = (...pads) => page.evaluate((pads) => poll(pads), pads);
  const pad = (id, index, pressed = false, x = 0.05) => ({ id, index, mapping: 'standard', buttons: [{ pressed }], axes: [x, 0, 0, 0] });
  assert.deepEqual(await poll(pad('a', 0), pad('b', 1, true, 1)), ['plug 0 true', 'plug 1 true', 'pad 1 0 true', 'stick 1 false 1 0']);
  assert.deepEqual(await poll(pad('a', 0, true, 0.08), pad('b', 1, true, 1)), ['pad 0 0 true']);
  assert.deepEqual(await poll(null, null), ['plug 0 false', 'plug 1 false']);
  assert.deepEqual(await poll(pad('b', 0), pad('c', 1), pad('a', 2)), ['plug 1 true', 'plug 2 true', 'plug 0 true']);
  await poll();
  assert.equal((await poll(...Array.from({ length: 20 }, (_, index) => pad('d', index)))).length, 8);
});
