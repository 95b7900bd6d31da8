// Browsers and desktops at one table.

import assert from 'node:assert/strict';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { server, start, until, visit } from './room.js';

const desktop = (game, ...flags) =>
  start(game, '--headless', '--autoplay', '--json', '--server', `127.0.0.1:${server.port}`, '--name=Desktop', ...flags);

async function openPrivateTable(game, options) {
  const host = await visit(`${game}/`, options);
  await host.click('Play online');
  await host.click(/^Private (table|room)$/);
  return [host, (await host.sees(/^[0-9A-Z]{5}$/)).text];
}

/** Someone who follows an invitation for the first time, and is asked for a name. */
async function follow(address, name, options) {
  const friend = await visit(address, options);
  await friend.sees('The others at the table will see it.');
  await friend.page.keyboard.type(name);
  await friend.sees(name);
  await friend.click('Join');
  return friend;
}

// It stands first, and its two minutes pass while the other tests run.
let absence;
test('a host leaves a waiting table', async () => {
  const host = await visit('guanpai/');
  await host.click('Play online');
  await host.click('Private table');
  const code = (await host.sees(/^[0-9A-Z]{5}$/)).text;
  absence = { code, storageState: await host.page.context().storageState(), isOver: sleep(120_000) };
  assert.match(JSON.stringify(absence.storageState), /parlor-ticket/);
});

test('a browser and a desktop finish a game of Guan Pai, with a reload in the middle', async () => {
  const [player, code] = await openPrivateTable('guanpai');
  const other = desktop('guanpai', '--table', code);
  const playUntil = (what, isDone) =>
    until(what, async () => {
      await player.playCards();
      return isDone();
    });
  await playUntil('a few moves', () => /move [4-9]/.test(other.printed.stderr));
  await (await player.reload()).sees('Desktop');
  await playUntil('the end', () => player.find('Lobby'));
  const { finished, actions } = JSON.parse(await other.ended());
  assert.ok(finished && actions > 2);
  assert.equal(await player.find(/surrendered|did not come back|ran out of time/), undefined);
  await player.sees(/holding .* cards?\./);
});

test('a browser, a friend with its link and a desktop share a match of Fireball', async () => {
  const [host, code] = await openPrivateTable('fireball', { viewport: { width: 640, height: 360 } });
  const friend = await follow(`fireball/?table=${code}`, 'South', { viewport: { width: 640, height: 360 } });
  await friend.sees(code);
  const other = desktop('fireball', '--table', code);
  await host.sees(/^Desktop/);
  await host.click('Start');
  await until('the desktop to be seated', () => /seated/.test(other.printed.stderr));
  for (const player of [host, friend]) {
    await until('the match', async () => !(await player.find('Copy link')));
    await player.sees(/^Desktop/);
    await player.click({ x: 640, y: 360 }, 'right');
  }
  await host.frames(300);
  for (const player of [host, friend]) assert.equal(await player.find(/Connection lost|Quick match/), undefined);
  assert.doesNotMatch(other.printed.stderr, /resynchronising|reconnecting/);
  other.child.kill();
});

test('a copied link seats a friend', async () => {
  const [host, code] = await openPrivateTable('guanpai');
  await host.click('Copy link');
  // Pasting shows what the clipboard holds.
  const reader = await host.page.context().newPage();
  await reader.setContent('<input autofocus>');
  await reader.focus('input');
  await reader.keyboard.press('ControlOrMeta+V');
  const link = await reader.inputValue('input');
  await reader.close();
  assert.equal(link, `${server.site}guanpai/?table=${code}`);
  const friend = await follow(link, 'South');
  await Promise.all([host, friend].map((player) => player.sees('South')));
  await friend.sees('Hint');
});

test('a reload in the shop finds it as it was left', async () => {
  // Any smaller would be a phone's layout, which shows one upgrade at a time.
  const small = { viewport: { width: 912, height: 513 } };
  const [host, code] = await openPrivateTable('fireball', small);
  // With someone else connected, the match goes on and a bot stands in.
  const other = desktop('fireball', '--table', code);
  await host.sees(/^Desktop/);
  await host.click('Start');
  await host.sees('Ready');
  await host.frames(30);
  const upgrades = () => host.page.evaluate(() => parlor.text().filter(({ text }) => text.includes('→')).length);
  await host.click('Blink');
  await until('the purchase', async () => (await upgrades()) === 2);
  await host.frames(30);
  await host.page.goto('about:blank');
  await sleep(4000);
  await host.open('fireball/');
  await host.sees('Ready');
  assert.equal(await upgrades(), 2);
  other.child.kill();
});

test('a closed tab loses no seat, and a second invitation asks first', async () => {
  const [host, code] = await openPrivateTable('guanpai');
  let friend = await follow(`guanpai/?table=${code}`, 'South');
  await friend.sees('Hint');
  await friend.page.close();
  await host.sees(/^South is cut off/);
  friend = await friend.openTab(`guanpai/?table=${code}`);
  await friend.sees('Hint');
  await until('the host to see South again', async () => !(await host.find(/cut off/)));

  const [other, otherCode] = await openPrivateTable('guanpai');
  const invited = await friend.openTab(`guanpai/?table=${otherCode}`);
  await invited.sees('Leave this table?');
  await friend.reads(/taken up in another window/);
  await invited.frames(30);
  await invited.click('Go to the invitation');
  await other.sees('South');
  await invited.sees('Hint');
  await host.sees('South has left the table.');
});

test('a link that is cut off says so', async () => {
  await (await visit('guanpai/?table=K7')).reads(/That link is cut off/);
});

test('a browser races a desktop in Homeward', async () => {
  const [player, code] = await openPrivateTable('homeward', { viewport: { width: 640, height: 360 } });
  const other = desktop('homeward', '--table', code);
  await player.sees('Desktop');
  await until('the end', async () => {
    await player.page.keyboard.press('Space');
    return player.find('Rematch');
  });
  assert.ok(JSON.parse(await other.ended()).finished);
});

test('a name is typed through an input method, and only then is its font fetched', async () => {
  const player = await visit('guanpai/');
  const fonts = () =>
    player.page.evaluate(() => performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/\d+\.otf/) ?? []));
  await player.click('Play online');
  await player.click('Player');
  await player.page.keyboard.type('Lii');
  await player.page.keyboard.press('Backspace');
  await player.sees('Li');
  assert.deepEqual(await fonts(), []);

  const keyboard = await player.page.context().newCDPSession(player.page);
  await keyboard.send('Input.imeSetComposition', { text: 'xin', selectionStart: 3, selectionEnd: 3 });
  await player.sees('Lixin');
  await player.page.route('**/*.otf', async (route) => (player.resume = () => route.continue()));
  await keyboard.send('Input.insertText', { text: '鑫' });
  await player.sees('Li鑫');
  // The left half of the character, clear of the blinking caret.
  const glyph = () =>
    player.page.evaluate(() => {
      const { x, y, width, height } = parlor.text().find(({ text }) => text === 'Li鑫');
      return document.getElementById('stage').getContext('2d').getImageData(x + width - 20, y, 10, height).data.join();
    });
  await player.frames(30);
  const without = await glyph();
  await (await until('a request for a font', () => player.resume))();
  await until('the character to be drawn', async () => (await glyph()) !== without);
  assert.deepEqual(await fonts(), ['37.otf']);
});

test('after two minutes the table still waits, and starts when its host is back', { timeout: 300_000 }, async () => {
  const { code, storageState, isOver } = absence;
  await isOver;
  const friend = await follow(`guanpai/?table=${code}`, 'South');
  await friend.reads(/is away for a moment/);
  const host = await visit(`guanpai/?table=${code}`, { storageState });
  await Promise.all([host, friend].map((player) => player.sees('Hint')));
  await host.sees('South');
});
