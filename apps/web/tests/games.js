// Each game, played in a browser.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { GAMES, newVisit, recordOnDesktop, server, until, visit } from './room.js';

const MAX_GZIPPED_BYTES = 2_000_000;
/** On a phone that is held sideways. */
const FLAME_BUTTON = { x: 1162, y: 473 };

/** Something that a player does in Classic, given as often as it takes. */
const MOVES = {
  fireball: (player) =>
    player.click(player.hasTouch ? FLAME_BUTTON : { x: 300 + Math.min(player.tries++, 50) * 10, y: 300 }, 'right'),
  breakout: (player) => player.drag({ x: 400, y: 300 }, { x: 500, y: 300 }),
  craps: async (player) => (await player.find('Roll')) && player.click('Roll'),
  homeward: (player) => player.click(/^(Roll|Stop)$/),
  guanpai: (player) => player.playCards(),
};

async function makeAMove(game, player) {
  player.tries = 0;
  await until(`a move in ${game}`, async () => {
    await MOVES[game](player);
    return (await player.report()).actions > 0;
  });
}

for (const game of GAMES) {
  test(`${game} opens from the front page, is played by clicks, and keeps its save over a reload`, async (t) => {
    const player = await newVisit();
    await player.page.goto(server.site);
    await player.page.click(`a[href="${game}/"]`);
    await player.loaded();
    const fetched = await player.page.evaluate(() =>
      performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
    );
    t.diagnostic(`${game} fetches ${fetched} bytes`);
    assert.ok(fetched > 100_000 && fetched <= MAX_GZIPPED_BYTES, `it fetched ${fetched} bytes`);

    // With this seed the first roll of Craps settles nothing.
    await player.open(`${game}/?seed=1`);
    await makeAMove(game, player);
    await player.page.keyboard.press('Escape');
    await player.sees('Paused');
    const played = await player.report();
    await player.page.evaluate(() => history.replaceState(null, '', location.pathname));
    await player.reload();
    await player.click(/^Continue/);
    const resumed = await until('the match', () => player.report());
    assert.deepEqual([resumed.seed, resumed.actions], [1, played.actions]);
    if (await player.find('Paused')) assert.equal(resumed.state_hash, played.state_hash);
  });

  test(`${game} is played by touch on a phone`, async () => {
    const phone = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
    await makeAMove(game, await visit(`${game}/?seed=1`, phone));
  });
}

const REPLAYS = [
  ['fireball', 'classic'],
  ['fireball', 'warlock'],
  ['breakout', 'classic'],
  ['breakout', 'arcade'],
  ['craps', 'casino'],
  ['homeward', 'race'],
  ['guanpai', 'hidden'],
];
for (const [game, mode] of REPLAYS) {
  test(`a desktop's replay of ${game} ${mode} ends with the same state hash`, async () => {
    const recording = await recordOnDesktop(game, mode, 9000);
    await (await visit(`${game}/`)).replayToEnd(recording);
  });
}

test('a bad replay is explained, and the match goes on', async () => {
  const player = await visit('craps/?seed=1');
  await player.drop('torn.replay', 'not a replay');
  await player.reads(/torn\.replay.*line 1/);
  await makeAMove('craps', player);
});

test('a dropped level set is opened', async () => {
  const player = await visit('breakout/');
  await player.drop('Dropped', fs.readFileSync(path.join(import.meta.dirname, '../../../crates/games/breakout/levels/Parlor')));
  await player.sees(/Dropped/);
});

test('the master bot thinks across many frames', async (t) => {
  const player = await visit('guanpai/');
  await player.click('Custom game');
  await player.click('Master bot');
  await player.open('guanpai/?seed=1&autoplay');
  // Frames are counted and not timed: a bot that froze the page would do all its thinking in one.
  const { longestWait, slowestMs } = await player.page.evaluate(async () => {
    let [waited, longestWait, slowestMs, then, tick] = [0, 0, 0, performance.now(), -1];
    while (parlor.report().actions < 2) {
      await new Promise(requestAnimationFrame);
      const { ticks } = parlor.report();
      [waited, tick] = [ticks === tick ? waited + 1 : 0, ticks];
      longestWait = Math.max(longestWait, waited);
      [slowestMs, then] = [Math.max(slowestMs, performance.now() - then), performance.now()];
    }
    return { longestWait, slowestMs };
  });
  t.diagnostic(`the longest turn took ${longestWait} frames, and the slowest frame ${Math.round(slowestMs)} ms`);
  await player.sees('Master bot');
  assert.ok(longestWait > 10);
});
