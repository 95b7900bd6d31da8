// Boards, levels, replays and backups, from one browser to another.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { until, visit } from './room.js';

/** Clicks `button`, and returns the download as Playwright's picker takes it. */
async function download(player, button) {
  const started = player.page.waitForEvent('download');
  await player.click(button);
  const file = await started;
  return { name: file.suggestedFilename(), mimeType: 'application/octet-stream', buffer: fs.readFileSync(await file.path()) };
}

async function choose(player, button, file) {
  const opened = player.page.waitForEvent('filechooser');
  await player.click(button);
  await (await opened).setFiles(file);
}

async function copyLink(player) {
  await player.page.evaluate(() => document.addEventListener('copy', () => (window.copied = document.activeElement.value)));
  await player.click('Copy link');
  return until('the link', () => player.page.evaluate(() => window.copied));
}

const playing = (player, mode) => until(mode, async () => (await player.report())?.mode === mode);

test('a board made in one browser is played in a second, by link and by file', async () => {
  const maker = await visit('homeward/');
  await maker.click('Workshop');
  await maker.click('My board');
  await maker.page.keyboard.type('Long Way');
  await maker.sees('Long Way');
  await maker.click('Share');
  const link = await copyLink(maker);
  const file = await download(maker, 'Save as file');
  assert.equal(file.name, 'board-long-way.toml');

  const friend = await visit(link);
  await playing(friend, 'custom');
  await friend.sees('Long Way');
  assert.equal(new URL(friend.page.url()).hash, '');

  const other = await visit('homeward/');
  for (const button of ['Workshop', 'Open', 'Import']) await other.click(button);
  await choose(other, 'Choose a file', file);
  await other.sees('Long Way');
  await other.click('Test play');
  await playing(other, 'custom');

  await other.page.evaluate((link) => location.assign(link), link.slice(0, -30));
  await until('the error', () => other.find(/cut off or changed/).catch(() => false));
});

test('a level made in one browser is played in a second, by link, by pasting and by file', async () => {
  const maker = await visit('breakout/');
  await maker.click('Level editor');
  await maker.click({ x: 300, y: 300 });
  await maker.click('Untitled');
  await maker.page.keyboard.type('Lonely');
  await maker.sees('Lonely');
  await maker.click('Share');
  const link = await copyLink(maker);
  const file = await download(maker, 'Save as file');

  const friend = await visit(link);
  await playing(friend, 'arcade');
  await friend.sees(/Lonely/);

  // Without HTTPS a page cannot read the clipboard, and asks instead.
  const paste = (player) => {
    player.page.once('dialog', (dialog) => dialog.accept(`Try this: ${link}`));
    return player.click('Paste link or code');
  };
  for (const bring of [paste, (player) => choose(player, 'Choose a file', file)]) {
    const other = await visit('breakout/');
    for (const button of ['Arcade', 'Level sets', 'Import']) await other.click(button);
    await bring(other);
    await other.sees('1. Lonely');
    await other.click('Play');
    await playing(other, 'arcade');
  }
});

test('a backup takes every game to another browser', async () => {
  const old = await visit('breakout/');
  await old.click('Level editor');
  await old.click({ x: 300, y: 300 });
  await old.click('Save');
  await old.reads(/aved/);
  await old.open('craps/');
  for (const button of ['Settings', 'Your data']) await old.click(button);
  const backup = await download(old, 'Export');

  const fresh = await visit('homeward/');
  for (const button of ['Settings', 'Your data']) await fresh.click(button);
  await choose(fresh, 'Import', backup);
  await fresh.sees('Import this backup?');
  await fresh.click('Import');
  await fresh.reads(/Your data is in place/);
  await fresh.open('breakout/');
  for (const button of ['Arcade', 'Level sets']) await fresh.click(button);
  await fresh.sees(/^1 level · /);
});
