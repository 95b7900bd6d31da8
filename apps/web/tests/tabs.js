// Two tabs on one site's storage.

import assert from 'node:assert/strict';
import test from 'node:test';
import zlib from 'node:zlib';
import { until, visit } from './room.js';

const PASS_LINE = { x: 300, y: 500 };
const brick = (column) => ({ x: 72 + 56 * column, y: 116 });
const hasActions = (tab, count) => until(`${count} actions`, async () => (await tab.report())?.actions === count);

async function onAPoint() {
  const tab = await visit('craps/?mode=casino&seed=1');
  await tab.click(PASS_LINE);
  await tab.click('Roll');
  await tab.sees('ON');
  return tab;
}

test('a second tab takes a Craps turn over, and the first stops', async () => {
  const first = await onAPoint();
  const second = await first.openTab('craps/?mode=casino');
  await second.click('Play here');
  await hasActions(second, 2);
  await second.click('Roll');
  await hasActions(second, 3);

  await first.page.bringToFront();
  await first.sees('This match is open in another window');
  await first.page.keyboard.press('r');
  await first.click('Play here');
  await hasActions(first, 3);
  assert.equal((await first.report()).state_hash, (await second.report()).state_hash);
});

test('a Craps turn goes on after a reload, and in a new tab once the first has closed', async () => {
  const first = await onAPoint();
  const played = await first.report();
  await hasActions(await first.reload(), 2);
  const second = await first.openTab('craps/');
  await second.sees('Open in another window');
  // Closed so, the tab is not waited for.
  await Promise.all([first.page.waitForEvent('close'), first.page.close({ runBeforeUnload: true })]);
  await second.click('Casino');
  await hasActions(second, 2);
  assert.equal((await second.report()).state_hash, played.state_hash);
});

test('a second tab takes a draft over, with the work in it', async () => {
  const first = await visit('breakout/');
  await first.click('Level editor');
  await first.sees('MyLevels');
  await first.click(brick(0));
  await first.sees('Not saved yet');

  const second = await first.openTab('breakout/');
  await second.click('Level editor');
  await second.click('Edit here');
  await second.sees('Not saved yet');
  await second.click(brick(2));
  await second.click('Save');
  await second.reads(/Saved as/);

  await first.page.bringToFront();
  await first.sees('The editor is open in another window');
  await first.click('Cancel');
  for (const button of ['Arcade', 'Level sets']) await first.click(button);
  await first.sees('MyLevels');
  const stored = await first.page.evaluate(() => localStorage.getItem('parlor/breakout/levels/MyLevels'));
  assert.match(zlib.inflateSync(Buffer.from(stored, 'latin1')).toString(), /^d\.d\.{11}$/m);
});
