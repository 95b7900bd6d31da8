// Each game in Firefox, and in WebKit, which is Safari's engine.

import assert from 'node:assert/strict';
import test from 'node:test';
import { startFirefox, startWebKit } from './drivers.js';
import { Visit, recordOnDesktop, server, until } from './room.js';

/** The mode of each game that leans most on floating point. */
const MODES = { fireball: 'warlock', breakout: 'arcade', craps: 'casino', homeward: 'race', guanpai: 'hidden' };
const TICKS = 3000;

for (const [engine, startEngine] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(engine, async (t) => {
    const { page, close } = await startEngine();
    t.after(close);
    const player = new Visit(page);
    const site = `http://127.0.0.1:${server.port}/`;
    for (const [game, mode] of Object.entries(MODES)) {
      await t.test(`${game} loads, takes a click, and replays a desktop's log to its hash`, async () => {
        const recording = await recordOnDesktop(game, mode, TICKS);
        await player.open(`${site}${game}/`);
        await page.evaluate(() => {
          window.errors = [];
          addEventListener('error', ({ message }) => errors.push(message));
          addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
        });
        await player.click('Settings');
        await player.sees('Volume');
        await player.replayToEnd(recording);
        assert.deepEqual(await page.evaluate(() => errors), []);
        await until('the game to be kept for offline play', () => page.evaluate(async () => Boolean(await caches.match(location.href))));
      });
    }
  });
}
