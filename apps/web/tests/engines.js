// Each game in Firefox, and in WebKit, which is Safari's engine.

import assert from 'node:assert/strict';
import test from 'node:test';
import { startFirefox, startWebKit } from './drivers.js';
import { startProxy } from './proxy.js';
import { Visit, recordOnDesktop, until } from './room.js';

/** The mode of each game that leans most on floating point. */
const MODES = { fireball: 'warlock', breakout: 'arcade', craps: 'casino', homeward: 'race', guanpai: 'hidden' };
const TICKS = 3000;

for (const [engine, startEngine] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(engine, async (t) => {
    const { page, close } = await startEngine();
    t.after(close);
    const player = new Visit(page);
    const proxy = await startProxy(t);
    for (const [game, mode] of Object.entries(MODES)) {
      await t.test(`${game} loads, takes a click, and replays a desktop's log to its hash`, async () => {
        const recording = await recordOnDesktop(game, mode, TICKS);
        await player.open(`${proxy.root}${game}/`);
        await page.evaluate(() => {
          window.errors = [];
          addEventListener('error', ({ message }) => errors.push(message));
          addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
        });
        await player.click('Settings');
        await player.sees('Volume');
        await player.click('Done');
        await player.sees('How to play');
        await player.replayToEnd(recording);
        assert.deepEqual(await page.evaluate(() => errors), []);
      });
    }
    await t.test('a game opens with no network', async () => {
      await until('the game to be kept', () => page.evaluate(async () => Boolean(await caches.match(location.href))));
      proxy.network = 'down';
      await (await player.open(`${proxy.root}guanpai/?lang=zh#anything`)).sees('全部游戏');
    });
  });
}
