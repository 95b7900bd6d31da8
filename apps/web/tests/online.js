// Browsers and desktops at one table.

import assert from 'node:assert/strict';
import test from 'node:test';
import { server, start, until, visit } from './room.js';

const desktop = (game, ...flags) =>
  start(game, '--headless', '--autoplay', '--json', '--server', `127.0.0.1:${server.port}`, '--name=Desktop', ...flags);

async function openPrivateTable(game, options) {
  const host = await visit(`${game}/`, options);
  await host.click('Play online');
  await host.click(/^Private (table|room)$/);
  return [host, (await host.sees(/^[0-9A-Z]{5}$/)).text];
}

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
  await player.sees(/cards? (left|shut in)/);
});

test('a browser, a friend with its link and a desktop share a match of Fireball', async () => {
  const [host, code] = await openPrivateTable('fireball', { viewport: { width: 640, height: 360 } });
  const friend = await visit(`fireball/?table=${code}`, { viewport: { width: 640, height: 360 } });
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
  const friend = await visit(link);
  await Promise.all([host, friend].map((player) => player.sees(`Table ${code}`)));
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
