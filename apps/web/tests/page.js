// What the page does for every game.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import test from 'node:test';
import { UPRIGHT_PHONE, launchBrowser, newVisit, server, startDisplay, until, visit } from './room.js';

const canvasSize = (player) => player.page.locator('#stage').evaluate(({ width, height }) => `${width}x${height}`);

test('the front page follows the language, passes a chosen one on, and is where a game leads back to', async () => {
  const player = await newVisit({ locale: 'zh-CN', ...UPRIGHT_PHONE });
  await player.page.goto(server.site);
  assert.match(await player.page.locator('main').innerText(), /打砖块/);
  assert.ok(await player.page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0)));
  assert.ok(await player.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await (await player.open('craps/')).click('全部游戏');
  await player.page.waitForURL(server.site);
  await player.page.getByText('English').click();
  await player.page.getByText('Breakout').click();
  await (await player.loaded()).sees('How to play');
  assert.equal(await player.page.title(), 'Breakout');
});

test('one language holds everywhere, wherever it was last chosen', async () => {
  const player = await newVisit();
  const showsOnFront = async (words) => {
    await player.page.waitForURL(server.site);
    await player.page.getByText(words).waitFor();
  };
  await player.page.goto(server.site);
  await player.page.getByText('简体中文').click();
  await player.page.getByText('打砖块').click();
  await (await player.loaded()).click('全部游戏');
  await showsOnFront('打砖块');

  await (await player.open('craps/?lang=zh')).click('设置');
  await player.click('简体中文');
  await player.sees('Volume');
  await (await player.reload()).sees('How to play');
  await player.page.goBack();
  await showsOnFront('Breakout');

  // The settings now say English.
  await player.page.getByText('简体中文').click();
  await (await player.open('homeward/')).sees('全部游戏');
});

test('a language that was only in the settings spreads to the front page', async () => {
  const player = await visit('craps/');
  await player.click('简体中文');
  await until('the settings', () => player.page.evaluate(() => localStorage.getItem('parlor/settings.toml')));
  await player.page.evaluate(() => localStorage.removeItem('parlor-language'));
  await (await player.reload()).click('全部游戏');
  await player.page.getByText('打砖块').waitFor();
});

test("in a real window an editor gets F5, Ctrl+S and Ctrl+O, and elsewhere F5 is the browser's", async () => {
  const display = await startDisplay();
  const player = await visit('homeward/', { browser: await launchBrowser({ display }), viewport: null });
  // Playwright's own keys would pass the browser by. With no window manager, these go to the window under the pointer.
  const press = (key) => execFileSync('xdotool', ['mousemove', '300', '400', 'key', key], { env: { ...process.env, DISPLAY: display } });
  await player.page.evaluate(() => {
    globalThis.leftToBrowser = [];
    addEventListener('keydown', (event) => event.defaultPrevented || event.key === 'Control' || leftToBrowser.push(event.key));
  });
  await player.click('Workshop');
  await player.sees('Test play');
  press('ctrl+o');
  await player.sees('Potholes');
  await player.click('Cancel');
  await until('the list to close', async () => !(await player.find('Potholes')));
  await player.frames(10);
  press('ctrl+s');
  await player.reads(/Saved/);
  press('F5');
  await player.sees('Roll');
  assert.deepEqual(await player.page.evaluate(() => leftToBrowser), []);

  await player.open('craps/');
  const reloaded = player.page.waitForEvent('load');
  press('F5');
  await reloaded;
});

test('loading shows how far it has come', async () => {
  const player = await newVisit();
  const network = await player.page.context().newCDPSession(player.page);
  const throttle = (downloadThroughput) =>
    network.send('Network.emulateNetworkConditions', { offline: false, latency: 0, downloadThroughput, uploadThroughput: -1 });
  await network.send('Network.enable');
  await throttle(50_000);
  await player.page.goto(`${server.site}craps/`, { waitUntil: 'commit' });
  const position = () => player.page.locator('progress:visible').evaluate((bar) => bar.position);
  const first = await until('some progress', position);
  await until('more progress', async () => (await position()) > first);
  await throttle(-1);
  await player.loaded();
  assert.equal(await player.page.locator('progress').evaluate((bar) => bar.position), 1);
});

test('what keeps a game from starting is explained', async () => {
  const trouble = async (address, prepare) => {
    const player = await newVisit();
    await prepare?.(player.page);
    await player.page.goto(server.site + address);
    const text = await player.page.locator('#trouble:visible').innerText();
    player.errors.length = 0;
    return text;
  };
  assert.match(await trouble('craps/', (page) => page.addInitScript('delete globalThis.WebAssembly')), /needs WebAssembly/);
  assert.match(await trouble('craps/', (page) => page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }))), /404/);
  assert.match(await trouble('craps/?mode=poker'), /choose from: classic, casino/);
  assert.match(await trouble('craps/?seed=seven'), /whole number/);
});

test('it draws with no WebGL, at the size of the window, and clicks land after a resize', async () => {
  const player = await newVisit({ deviceScaleFactor: 1.5, viewport: { width: 640, height: 600 } });
  await player.page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function only2d(kind, options) {
      return kind === '2d' ? getContext.call(this, kind, options) : null;
    };
  });
  await player.open('homeward/');
  assert.equal(await canvasSize(player), '960x540');
  const colours = await player.page.locator('#stage').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  assert.ok(colours > 500, `only ${colours} colours`);
  for (const [width, height, expected] of [[1, 1, '2x1'], [1400, 540, '1440x810']]) {
    await player.page.setViewportSize({ width, height });
    await until(expected, async () => (await canvasSize(player)) === expected);
  }
  await player.click('Settings');
  await player.sees('Volume');
});

test('full screen goes on and off, and a stored one waits for a press', async () => {
  const player = await visit('craps/');
  const isFull = () => player.page.evaluate(() => Boolean(document.fullscreenElement));
  await player.click('Settings');
  await player.click('Full screen');
  await until('full screen', isFull);
  await player.reload();
  await player.click({ x: 20, y: 20 });
  await until('full screen again', isFull);
  await player.page.keyboard.press('F11');
  await until('the window', async () => !(await isFull()));
});

test("sounds reach the speakers end to end, past an iPhone's silent switch, unless muted", async () => {
  const listen = async (address) => {
    const player = await newVisit();
    await player.page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      globalThis.heard = [];
      navigator.audioSession = { type: 'auto' };
      AudioBufferSourceNode.prototype.start = function spy(when) {
        const peak = Math.max(...this.buffer.getChannelData(0));
        heard.push({ when, seconds: this.buffer.duration, peak, state: this.context.state });
        start.call(this, when);
      };
    });
    await player.open(address);
    await player.click('Roll');
    await player.sees(/is noted/);
    return player.page.evaluate(() => [heard, navigator.audioSession.type]);
  };
  const [blocks, session] = await listen('craps/?seed=1');
  assert.equal(session, 'playback');
  // The music has a queue of its own, with longer blocks.
  for (const isMusic of [false, true]) {
    const lane = blocks.filter(({ seconds }) => seconds > 0.05 === isMusic);
    assert.ok(lane.some(({ peak, state }) => peak > (isMusic ? 0.005 : 0.02) && state === 'running'));
    const gaps = lane.slice(1).map(({ when }, index) => when - lane[index].when - lane[index].seconds);
    assert.ok(gaps.every((gap) => gap > -1e-6) && gaps.some((gap) => gap < 1e-6));
  }
  assert.deepEqual(await listen('craps/?seed=1&mute'), [[], 'auto']);
});

test('a gamepad alone starts the sound', async () => {
  const player = await visit('craps/?seed=1');
  // Playwright's call is a user gesture with no event, as a gamepad's button is.
  const state = await player.page.evaluate(async () => {
    let audio;
    globalThis.AudioContext = new Proxy(AudioContext, { construct: (Context) => (audio = new Context()) });
    navigator.getGamepads = () => [{ id: 'pad', index: 0, mapping: 'standard', buttons: [], axes: [0, 0, 0, 0] }];
    dispatchEvent(new Event('gamepadconnected'));
    for (let frame = 0; frame < 600 && audio?.state !== 'running'; frame += 1) await new Promise(requestAnimationFrame);
    return audio?.state;
  });
  assert.equal(state, 'running');
});

test('a share link is read although its path begins with two slashes', async () => {
  const player = await visit(`${server.site}/homeward/#parlor1-cut`);
  assert.equal(player.page.url(), `${server.site}/homeward/`);
});

test('a right click opens no menu', async () => {
  const player = await visit('fireball/?seed=1');
  await player.page.evaluate(() => addEventListener('contextmenu', (event) => (globalThis.menu = !event.defaultPrevented)));
  await player.click({ x: 300, y: 300 }, 'right');
  assert.equal(await player.page.evaluate(() => menu), false);
});

test('a pinch neither makes a bet nor takes one down', async () => {
  const player = await visit('craps/?mode=casino', { hasTouch: true });
  const actions = async () => (await player.report()).actions;
  const bet = await player.sees(/^field$/i);
  await player.click(bet);
  await player.click(bet);
  const made = await until('the bet', actions);
  const screen = await player.page.context().newCDPSession(player.page);
  const [first, second] = [{ ...(await player.place(bet)), id: 0 }, { x: 900, y: 30, id: 1 }];
  for (const [type, touchPoints] of [['touchStart', [first]], ['touchStart', [first, second]], ['touchEnd', []]]) {
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await player.frames(10);
  }
  assert.equal(await actions(), made);
});

test('a gamepad works the menus', async () => {
  const player = await visit('craps/');
  await player.page.evaluate(() => {
    globalThis.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: [{ pressed: true }] };
    navigator.getGamepads = () => [null, pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await until('a match', () => player.report());
});

test('a still screen draws nothing, unless the browser has lost its picture', async () => {
  const player = await visit('craps/?seed=1');
  await player.page.evaluate(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    globalThis.drawn = 0;
    CanvasRenderingContext2D.prototype.putImageData = function count(...details) {
      drawn += 1;
      putImageData.apply(this, details);
    };
  });
  const drawnIn30Frames = async () => {
    await player.frames(30);
    return player.page.evaluate(() => [drawn, (drawn = 0)][0]);
  };
  await player.page.keyboard.press('Escape');
  assert.ok((await drawnIn30Frames()) > 0);
  await until('stillness', async () => (await drawnIn30Frames()) === 0);
  await player.page.locator('#stage').dispatchEvent('contextrestored');
  assert.ok((await drawnIn30Frames()) > 0);
});

test('damaged or full storage is reported, and play goes on', async () => {
  const player = await visit('craps/');
  await player.page.evaluate(() => localStorage.setItem('parlor/craps/saves/1.save', 'torn'));
  await (await player.reload()).reads(/1\.save\.damaged-1/);
  await player.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // The next is half the size.
      }
    }
  });
  await player.open('craps/?seed=1');
  await player.click('Roll');
  await player.reads(/storage is full/);
  await player.sees(/is noted/);
});

test('replays leave room for records', async () => {
  const player = await visit('guanpai/?seed=1');
  await player.page.evaluate(() => localStorage.setItem('filler', 'x'.repeat(4_000_000)));
  await player.click('Surrender');
  await player.sees('Surrender?');
  await player.click('Surrender');
  await player.reads(/Could not save .*\.replay/);
  const stored = await player.page.evaluate(() => Object.keys(localStorage).join());
  assert.ok(stored.includes('guanpai/records.jsonl') && !stored.includes('.replay'), stored);
});
