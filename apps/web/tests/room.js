// A real parlor-server on loopback that serves the site, and headless Chromium to visit it.
// With PARLOR_PAGE, that address is visited instead.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import readline from 'node:readline';
import { after, afterEach, before } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';

export const GAMES = ['fireball', 'breakout', 'craps', 'homeward', 'guanpai'];
/** A phone's layout is 500 units on its shorter side. */
export const UPRIGHT_PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, stageWidth: 500 };
/** Only a failing test waits this long. */
export const PATIENCE_MS = 120_000;
/** A name for loopback that, like a server at home, is no secure context. */
const HOST = 'parlor.test';

const target = path.resolve(import.meta.dirname, '../../../target');
export const site = process.env.PARLOR_SITE ?? path.join(target, 'site');
const binaries = process.env.PARLOR_BINARIES ?? path.join(target, 'debug');
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-browser-'));
export const server = { port: 0, site: '' };
const [children, browsers, visits] = [[], [], []];
let usualBrowser = null;

/** Starts one of the desktop programs. `ended` gives its standard output, and fails unless it succeeds. */
export function start(program, ...flags) {
  const data = fs.mkdtempSync(path.join(scratch, 'data-'));
  const child = spawn(path.join(binaries, program), [...flags, '--data-dir', data]);
  children.push(child);
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (printed[stream] += text));
  const closed = once(child, 'close');
  const ended = async () => {
    assert.equal((await closed)[0], 0, `${program} failed: ${printed.stderr}`);
    return printed.stdout;
  };
  return { child, printed, ended };
}

/** Has a desktop's bot play. Returns the replay's contents, and the report of its end. */
export async function recordOnDesktop(game, mode, ticks) {
  const file = path.join(fs.mkdtempSync(path.join(scratch, 'replay-')), 'match.replay');
  const flags = ['--headless', '--autoplay', '--seed=5', `--ticks=${ticks}`, '--json', '--mode', mode, '--record', file];
  const { frame_hash: _, ...report } = JSON.parse(await start(game, ...flags).ended());
  assert.ok(report.actions > 0);
  return { replay: fs.readFileSync(file), report };
}

/** Starts an X server. Returns its display. */
export async function startDisplay() {
  const child = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', '1400x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  children.push(child);
  await once(child, 'spawn');
  let printed = '';
  child.stdout.on('data', (text) => (printed += text));
  await until('Xvfb', () => printed.endsWith('\n'));
  return `:${printed.trim()}`;
}

export async function until(what, probe) {
  for (const giveUpAt = Date.now() + PATIENCE_MS; Date.now() < giveUpAt; await sleep(50)) {
    const found = await probe();
    if (found) return found;
  }
  return assert.fail(`gave up waiting for ${typeof what === 'function' ? await what() : what}`);
}

function findChromium() {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, 'chromium'));
  return process.env.CHROMIUM ?? onPath.find(fs.existsSync) ?? assert.fail('install chromium, or set CHROMIUM');
}

async function serveSite() {
  const { child, ended } = start('parlor-server', '--listen=127.0.0.1:0', '--turn-time=0', '--site', site);
  const [line] = await Promise.race([once(readline.createInterface(child.stdout), 'line'), ended()]);
  server.port = new URL(line.split(' ').at(-1)).port;
  return `http://${HOST}:${server.port}/`;
}

/** It is headless unless it is given an X `display`. */
export async function launchBrowser({ flags = [], display } = {}) {
  const offline = ['--no-proxy-server', `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`];
  const quiet = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
  const window = display && { headless: false, env: { ...process.env, DISPLAY: display } };
  browsers.push(await chromium.launch({ executablePath: findChromium(), args: [...offline, ...quiet, ...flags], ...window }));
  return browsers.at(-1);
}

before(async () => {
  server.site = process.env.PARLOR_PAGE ?? (await serveSite());
});

afterEach(async () => {
  const ended = visits.splice(0);
  await Promise.all(ended.map((visit) => visit.page.context().close()));
  assert.deepEqual(ended.flatMap((visit) => visit.errors), [], 'the console has errors');
});

after(async () => {
  await Promise.all(browsers.map((browser) => browser.close()));
  children.forEach((child) => child.kill());
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

/** A new player in a browser of their own. Any error in its console fails the test. `stageWidth` is in units. */
export async function newVisit({ stageWidth = 1280, browser, ...options } = {}) {
  browser ??= await (usualBrowser ??= launchBrowser());
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: 'en-GB', ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  return newTab(context, options.hasTouch, stageWidth);
}

async function newTab(context, hasTouch, stageWidth) {
  const tab = new Visit(await context.newPage(), hasTouch, stageWidth);
  tab.page.on('console', (message) => message.type() === 'error' && tab.errors.push(message.text()));
  tab.page.on('pageerror', (error) => tab.errors.push(error.stack));
  visits.push(tab);
  return tab;
}

export async function visit(address, options) {
  return (await newVisit(options)).open(address);
}

export class Visit {
  errors = [];

  constructor(page, hasTouch = false, stageWidth = 1280) {
    Object.assign(this, { page, hasTouch, stageWidth });
  }

  async open(address) {
    await this.page.goto(new URL(address, server.site).href);
    return this.loaded();
  }

  /** Another tab of the same browser. */
  newTab() {
    return newTab(this.page.context(), this.hasTouch, this.stageWidth);
  }

  async openTab(address) {
    return (await this.newTab()).open(address);
  }

  async reload() {
    await this.page.reload();
    return this.loaded();
  }

  async loaded() {
    await until(() => `the game: ${this.errors}`, () => this.page.evaluate(() => document.getElementById('cover')?.hidden));
    return this;
  }

  report() {
    return this.page.evaluate(() => parlor.report());
  }

  /** The topmost line on the screen that is `wanted`, a string or a pattern, with its middle in stage units. */
  async find(wanted) {
    const [lines, width] = await this.page.evaluate(() => [parlor.text(), document.getElementById('stage').width]);
    const line = lines.findLast(({ text }) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted));
    const scale = this.stageWidth / width;
    return line && { text: line.text, x: (line.x + line.width / 2) * scale, y: (line.y + line.height / 2) * scale };
  }

  sees(wanted) {
    const shown = () => this.page.evaluate(() => parlor.text().map((line) => line.text).join(' | '));
    return until(async () => `${wanted} among: ${await shown()} ${this.errors}`, () => this.find(wanted));
  }

  /** Waits for words that may be wrapped anywhere. */
  reads(pattern) {
    const shown = () => this.page.evaluate(() => parlor.text().map((line) => line.text).join('').replaceAll(' ', ''));
    return until(pattern, async () => new RegExp(pattern.source.replaceAll(' ', '')).test(await shown()));
  }

  /** The red, green and blue in the middle of a unit of the stage. */
  colourAt({ x, y }) {
    return this.page.locator('#stage').evaluate((canvas, [x, y, units]) => {
      const scale = canvas.width / units;
      return [...canvas.getContext('2d').getImageData((x + 0.5) * scale, (y + 0.5) * scale, 1, 1).data.slice(0, 3)];
    }, [x, y, this.stageWidth]);
  }

  /** From stage units to the page's. */
  async place({ x, y }) {
    const box = await this.page.evaluate(() => document.getElementById('stage').getBoundingClientRect().toJSON());
    return { x: box.x + (x * box.width) / this.stageWidth, y: box.y + (y * box.width) / this.stageWidth };
  }

  /** A real click, or a real tap, on a line of text or at a point of the stage. */
  async click(target, button = 'left') {
    const { x, y } = await this.place(target.x === undefined ? await this.sees(target) : target);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y, { button }));
    // The click may have led to another page.
    await this.frames(5).catch((error) => assert.match(error.message, /navigation/));
  }

  /** A real drag of the mouse, or of a finger, between two points of the stage. */
  async drag(from, to) {
    const [start, end] = [await this.place(from), await this.place(to)];
    if (this.hasTouch) {
      const screen = await this.page.context().newCDPSession(this.page);
      for (const [type, touchPoints] of [['touchStart', [start]], ['touchMove', [end]], ['touchEnd', []]]) {
        await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
        await this.frames(5);
      }
      return;
    }
    const { mouse } = this.page;
    await mouse.move(start.x, start.y);
    for (const step of [() => mouse.down(), () => mouse.move(end.x, end.y), () => mouse.up()]) {
      await step();
      await this.frames(5);
    }
  }

  frames(count) {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame += 1) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Drops a file on the page. */
  drop(name, contents) {
    return this.page.evaluate(([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, [name, Buffer.from(contents).toString('base64')]);
  }

  /** Drops a replay on the page, winds it to its end, and checks that this is the end in `report`. */
  async replayToEnd({ replay, report }) {
    await this.drop('desktop.replay', replay);
    await this.sees('1×');
    await this.page.keyboard.down('ArrowRight');
    await until('the end of the replay', async () => (await this.report()).ticks === report.ticks);
    await this.page.keyboard.up('ArrowRight');
    // The last tick's actions come after it has begun.
    await until('its last action', async () => (await this.report()).actions === report.actions);
    await this.frames(5);
    assert.deepEqual(await this.report(), report);
  }

  /** Makes any legal move of Guan Pai, if it is this player's turn. */
  async playCards() {
    if (await this.find(/^Nothing in your hand/)) return this.click('Pass');
    if (!(await this.find(/lead\. Play anything|^Beat the|hint \d/))) return undefined;
    await this.click('Hint');
    return this.click('Play');
  }
}
