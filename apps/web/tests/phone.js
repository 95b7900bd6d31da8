// Each game on an upright phone, by touch alone.

import assert from 'node:assert/strict';
import test from 'node:test';
import { deflateSync } from 'node:zlib';
import { UPRIGHT_PHONE, newVisit, server, until, visit } from './room.js';

/** Two fingers that can stay down. Their places are in stage units. */
async function fingersOf(player) {
  const screen = await player.page.context().newCDPSession(player.page);
  const send = async (type, places) => {
    const touchPoints = await Promise.all(places.map(async ([id, at]) => ({ id, ...(await player.place(at)) })));
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  const down = new Map();
  return [0, 1].map((id) => ({
    down: (at) => send('touchStart', [...down.set(id, at)]),
    slide: (at) => send('touchMove', [...down.set(id, at)]),
    lift: async () => {
      await send('touchEnd', [[id, down.get(id)]]);
      down.delete(id);
    },
  }));
}

const actionsOf = async (player) => (await player.report()).actions;
const isOver = async (player) => (await player.report()).finished;

test('a deal of Guan Pai is played to its end', async () => {
  const player = await visit('guanpai/?seed=4', UPRIGHT_PHONE);
  await until('the end of the deal', async () => {
    await player.playCards();
    return isOver(player);
  });
  await player.click('Deal again');
  await until('a new deal', async () => !(await isOver(player)));
});

test('a Craps bet is learned by press and hold, made, and taken down', async () => {
  const player = await visit('craps/?mode=casino&seed=1', UPRIGHT_PHONE);
  const field = await player.sees('FIELD');
  const [finger] = await fingersOf(player);
  await finger.down(field);
  await player.reads(/Pays 1:1/);
  await finger.lift();
  await player.reads(/Tap it again to add 10/);
  assert.equal(await actionsOf(player), 0);
  await player.click(field);
  await player.reads(/You may take it down/);
  assert.equal(await actionsOf(player), 1);
  await player.click('Take down');
  await until('the bet to be gone', async () => (await actionsOf(player)) === 2);
});

test("a level of Homeward's Journey is won", async () => {
  const player = await visit('homeward/', UPRIGHT_PHONE);
  await player.click('Journey');
  await player.click('Play');
  // No roll can lose the first level.
  const button = await player.sees('Roll');
  await until('the way home', async () => (await isOver(player)) || player.click(button));
  await player.click('Next level');
  await player.sees('2 · The Doorstep');
});

/** Where Breakout's bat ends, across the stage. It is the lowest bright thing in the field. */
function batsRightEnd({ page }) {
  return page.evaluate(() => {
    const stage = document.getElementById('stage');
    const { data } = stage.getContext('2d').getImageData(0, 100, stage.width, 300);
    const at = new Uint32Array(data.buffer).findLastIndex((pixel) => (pixel & 0x808080) === 0x808080);
    return at < 0 ? NaN : ((at % stage.width) * 500) / stage.width;
  });
}

test('a level of Breakout is cleared', async () => {
  const player = await newVisit(UPRIGHT_PHONE);
  // The row blows up at one hit, so no slowness of the machine can lose the level.
  const rows = (mark) => Array.from({ length: 18 }, (_, row) => (row === 4 ? mark : '.').repeat(14)).join('\n');
  const set = deflateSync(`Level:\nA. Builder\nOne row\nBricks:\n${rows('*')}\nBonus:\n${rows('.')}\n`).toString('latin1');
  await player.page.goto(server.site);
  await player.page.evaluate((set) => localStorage.setItem('parlor/breakout/levels/Short', set), set);
  await player.open('breakout/');
  for (const button of ['Arcade', 'Level sets', 'Short', '★☆☆ Easy', 'Play']) await player.click(button);
  await player.sees('Tap Launch when you are ready');

  const thumb = { x: 250, y: 780 };
  const [finger] = await fingersOf(player);
  await until('the bat', async () => (await batsRightEnd(player)) > 250);
  await finger.down(thumb);
  await player.frames(5);
  await finger.slide({ ...thumb, x: 150 });
  await until('the bat to move left', async () => (await batsRightEnd(player)) < 220);
  await finger.lift();
  await player.click('Launch');
  await until('the end of the level', () => isOver(player));
  await player.sees('Set complete!');
});

test('a round of Warlock is fought with two thumbs', async () => {
  const player = await visit('fireball/?mode=warlock&seed=5', UPRIGHT_PHONE);
  const [left, right] = await fingersOf(player);
  const [stick, fireball] = [{ x: 110, y: 980 }, { x: 400, y: 980 }];
  await player.click('Blink');
  await until('the purchase', () => actionsOf(player));
  await player.click('Ready');
  await until('the arena', async () => !(await player.find('Ready')));
  const inShop = await actionsOf(player);
  await left.down(stick);
  let angle = 0;
  const steer = () => left.slide({ x: stick.x + 40 * Math.cos((angle += 1)), y: stick.y + 40 * Math.sin(angle) });
  await until('a step', async () => {
    await steer();
    return (await actionsOf(player)) > inShop;
  });
  let hasCast = false;
  await until('the end of the round', async () => {
    await steer();
    await right.down(fireball);
    await player.frames(3);
    await right.lift();
    await player.frames(10);
    // The button counts the seconds until it is ready again.
    const lines = await player.page.evaluate(() => parlor.text());
    hasCast ||= lines.some(({ text, x, y }) => /^[\d.]+$/.test(text) && x > 280 && y > 730);
    return lines.some(({ text }) => text.startsWith('Round 2 of'));
  });
  assert.ok(hasCast);
  await left.lift();
});

test('a tap on a text field gives it the focus anew, as iOS needs for its keyboard', async () => {
  const player = await visit('guanpai/', UPRIGHT_PHONE);
  await player.click('Play online');
  await player.page.evaluate(() => {
    let isInTap = false;
    globalThis.focusedInTaps = 0;
    addEventListener('click', () => (isInTap = true), { capture: true });
    addEventListener('click', () => (isInTap = false));
    addEventListener('focusin', () => (focusedInTaps += isInTap));
  });
  const focusedInTaps = () => player.page.evaluate(() => focusedInTaps);
  const name = await player.sees('Player');
  await player.click(name);
  await until('the focus', () => player.page.evaluate(() => document.activeElement.matches('input')));
  const before = await focusedInTaps();
  await player.click(name);
  await until('the focus again', async () => (await focusedInTaps()) > before);
  await player.page.keyboard.type('Li');
  await player.sees('Li');
});

test('a game keeps clear of a notch and the home bar, and nothing of the page lies over it', async () => {
  for (const [width, height, insets] of [[390, 844, { top: 47, bottom: 34 }], [844, 390, { left: 47, right: 47, bottom: 21 }]]) {
    const player = await newVisit({ ...UPRIGHT_PHONE, viewport: { width, height } });
    const screen = await player.page.context().newCDPSession(player.page);
    await screen.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await player.open('craps/?mode=casino');
    const { top = 0, left = 0, right = 0, bottom } = insets;
    const box = await player.page.locator('#stage').boundingBox();
    const margins = [box.x - left, box.y - top, width - right - box.x - box.width, height - bottom - box.y - box.height];
    assert.ok(margins.every((margin) => margin >= 0 && margin <= 2), `${margins}`);
    assert.equal(await player.page.locator('body > :not(main):visible').count(), 0);
  }
});
