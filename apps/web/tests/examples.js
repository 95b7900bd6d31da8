// Games on pages of their own, as `cargo parlor web` builds them. `.ci/browser` puts them in the site's `examples/`.

import assert from 'node:assert/strict';
import path from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { newVisit, server, site, until, visit } from './room.js';

const keysOf = (player) => player.page.evaluate(() => Object.keys(localStorage).sort());

/** Makes a move in Snake, and pauses, which saves it. */
async function leaveASave(player) {
  await player.open('examples/snake/?seed=1');
  await until('a move', async () => {
    await player.page.keyboard.press('ArrowRight');
    return (await player.report()).actions > 0;
  });
  await player.page.keyboard.press('Escape');
  await player.sees('Paused');
  await until('a save', async () => (await keysOf(player)).some((key) => key.endsWith('.save')));
}

test('sand is a square of whole pixels, and is poured by the mouse', async () => {
  const player = await visit('examples/sand/', { stageWidth: 180, viewport: { width: 1000, height: 600 } });
  assert.equal(await player.page.title(), 'Sand');
  assert.deepEqual(await player.page.locator('#stage').boundingBox(), { x: 230, y: 30, width: 540, height: 540 });
  const { x, y } = await player.place({ x: 3, y: 150 });
  await player.page.mouse.move(x, y);
  await player.page.mouse.down();
  await until('sand in the corner', async () => (await player.colourAt({ x: 0, y: 165 }))[0] > 80);
});

test('a page works in a frame of another origin, and has its licences', async () => {
  const { page } = await newVisit();
  const frame = `<link rel="icon" href="data:,"><iframe src="${server.site}examples/snake/" width="640" height="480"></iframe>`;
  await page.goto(`http://127.0.0.1:${server.port}/`);
  await page.setContent(frame);
  const game = await until('the frame', () => page.frames().find((frame) => frame.url().includes('snake')));
  await game.locator('#cover').waitFor({ state: 'hidden' });
  await until('the game', () => game.evaluate(() => Boolean(globalThis.parlor)));
  await game.locator('#stage').click({ position: { x: 2, y: 2 } });
  await page.keyboard.press('Enter');
  await until('a match', () => game.evaluate(() => parlor.report()));
  const licences = await game.evaluate(async () => (await fetch(document.getElementById('licences').href)).text());
  for (const words of [/^parlor-canvas /m, /^wasm-bindgen .*: MIT/m, /SIL OPEN FONT LICENSE/i]) assert.match(licences, words);
});

test('a page that is opened from a folder says what to do', async () => {
  const { page } = await newVisit();
  await page.goto(pathToFileURL(path.join(site, 'examples/sand/index.html')).href);
  assert.match(await page.locator('#trouble:visible').innerText(), /web server/);
});

test("a language that is chosen in a game on its own outlasts the address's", async () => {
  const player = await visit('examples/snake/?lang=zh');
  await player.click('English');
  await until('the settings', async () => (await keysOf(player)).includes('parlor:snake/settings.toml'));
  await (await player.reload()).sees('Settings');
});

test('a game on its own ends on its page, and starts again with its save', async () => {
  const player = await newVisit();
  await leaveASave(player);
  await player.open('examples/snake/');
  await player.sees('Settings');
  assert.equal(await player.find('All games'), undefined);
  await player.click('Quit');
  await player.page.locator('#again:visible').waitFor();
  await Promise.all([player.page.waitForEvent('load'), player.page.keyboard.press('Enter')]);
  await (await player.loaded()).sees(/^Continue/);
});

/** Stores settings in the folder that all games once shared, in which Snake goes up with I. */
async function storeSharedSettings({ page }) {
  await page.goto(server.site);
  const text = deflateSync('[keys.snake]\nup = "I"\n').toString('latin1');
  await page.evaluate((text) => localStorage.setItem('parlor/settings.toml', text), text);
}

async function showControls(player) {
  await player.open('examples/snake/');
  await player.click('Settings');
  await player.sees('Down');
}

test('two games on one origin share nothing', async () => {
  const player = await newVisit();
  await storeSharedSettings(player);
  await leaveASave(player);
  await showControls(player);
  assert.equal(await player.find('I'), undefined);
  const strays = (await keysOf(player)).filter((key) => key.includes('snake') && !key.startsWith('parlor:snake/'));
  assert.deepEqual(strays, []);
});

test('what a game stored under the keys that all once shared is found, with its settings', async () => {
  const player = await newVisit();
  await leaveASave(player);
  await storeSharedSettings(player);
  await player.page.evaluate(() => {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith('parlor:snake/'))) {
      localStorage.setItem(key.replace('parlor:snake/', 'parlor/'), localStorage.getItem(key));
      localStorage.removeItem(key);
    }
  });
  await showControls(player);
  await player.sees('I');
  await player.open('examples/snake/');
  await player.click(/^Continue/);
  assert.equal((await until('the match', () => player.report())).seed, 1);
});

test('the platformer is played by two in German, with music, and is saved', async () => {
  const player = await visit('examples/platformer/?lang=de', { stageWidth: 320 });
  await player.page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.heard = 0;
    AudioBufferSourceNode.prototype.start = function (...when) {
      if (this.buffer.getChannelData(0).some((sample) => sample !== 0)) heard += this.buffer.duration;
      return start.apply(this, when);
    };
  });
  await player.click('Zu zweit');
  await player.sees('Wer spielt mit?');
  await player.page.keyboard.press('Space');
  await player.page.keyboard.press('Enter');
  await until('three seconds of music', () => player.page.evaluate(() => heard > 3));
  await until('the match', async () => (await player.report()).ticks > 10);
  for (const key of ['d', 'Space', 'ArrowRight', 'Enter']) await player.page.keyboard.down(key);
  await player.sees(/^[1-9]\d* Münze/);
  await player.page.keyboard.press('Escape');
  await player.click('Speichern und beenden');
  await until('a save', async () => (await keysOf(player)).some((key) => key.endsWith('.save')));
  await player.reload();
  await player.sees('Weiter · Zu zweit');
});
