// The site on a home screen, with no network, and from one version to the next.

import assert from 'node:assert/strict';
import test from 'node:test';
import { CODE, NEXT_CODE, startProxy } from './proxy.js';
import { GAMES, newVisit, server, until } from './room.js';

const keptFiles = ({ page }) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => url);
  });
const keeps = (player, url) => until(`${url} to be kept`, async () => (await keptFiles(player)).includes(url));

/** The code folders that the page has loaded anything from. */
const codeOf = ({ page }) =>
  page.evaluate(() => [...new Set(performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/code-\w+/) ?? []))]);

const newPlayer = (options) => newVisit({ viewport: { width: 960, height: 540 }, ...options });

/** The browser logs each request that fails. */
function forgiveFailedRequests(player) {
  player.errors = player.errors.filter((error) => !error.startsWith('Failed to load resource'));
}

test('the site can be installed, and then keeps every game', async (t) => {
  const [proxy, player] = [await startProxy(t), await newPlayer()];
  // Chromium cannot emulate `display-mode`, so this says it as iOS does.
  await player.page.addInitScript(() => (navigator.standalone = true));
  await player.page.goto(proxy.root);
  const browser = await player.page.context().newCDPSession(player.page);
  const { errors, manifest } = await browser.send('Page.getAppManifest');
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], proxy.root, proxy.root]);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
  for (const { url, sizes } of manifest.icons) {
    const png = Buffer.from(await (await fetch(url)).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
  for (const game of GAMES) await keeps(player, `${proxy.root}${game}/`);
  proxy.network = 'down';
  await (await player.open(`${proxy.root}homeward/`)).sees('How to play');
});

test('a game that was opened once plays with no network, by any link and in either language', async (t) => {
  const [proxy, player] = [await startProxy(t), await newPlayer()];
  await player.open(`${proxy.root}guanpai/`);
  await keeps(player, `${proxy.root}guanpai/`);
  const get = (name) => player.page.evaluate((url) => fetch(url).then(({ status }) => status, () => 'failed'), proxy.root + name);
  assert.deepEqual([await get('healthz'), await get('fonts/37.otf')], [200, 200]);

  proxy.network = 'down';
  assert.deepEqual([await get('healthz'), await get('fonts/37.otf')], ['failed', 200]);
  await player.page.goto(proxy.root);
  assert.ok(await player.page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0)));
  await player.page.click('a[href="craps/"]');
  await player.page.getByText('There is no connection').waitFor();
  await player.page.getByText('All games').click();
  await player.page.waitForURL(proxy.root);

  await player.open(`${proxy.root}guanpai/index.html?seed=1#anything`);
  await until('a move', async () => {
    await player.playCards();
    return (await player.report()).actions > 0;
  });
  await (await player.open(`${proxy.root}guanpai/?table=K7`)).reads(/That link is cut off/);
  proxy.network = 'stalled';
  await (await player.open(`${proxy.root}guanpai/?lang=zh`)).sees('全部游戏');
  assert.deepEqual((await keptFiles(player)).filter((url) => /healthz|craps_bg|[?#]/.test(url)), []);
  forgiveFailedRequests(player);
});

test('a new version comes with the next page, whole or not at all, and leaves a match alone', async (t) => {
  const [proxy, playing] = [await startProxy(t), await newPlayer()];
  await playing.open(`${proxy.root}craps/?seed=1`);
  await keeps(playing, `${proxy.root}craps/`);
  await playing.page.evaluate(() => (globalThis.isSamePage = true));

  // The network fails while the new version is being stored.
  Object.assign(proxy, { isNext: true, drops: /\.wasm$/ });
  const other = await playing.newTab();
  await other.page.goto(proxy.root);
  assert.deepEqual(await codeOf(other), [NEXT_CODE]);
  await until('a download to fail', () => proxy.dropped > 0);
  proxy.network = 'down';
  assert.deepEqual(await codeOf(await other.open(`${proxy.root}craps/`)), [CODE]);

  Object.assign(proxy, { network: 'up', drops: null });
  await other.page.goto(proxy.root);
  await until('the old version to go', async () => !(await keptFiles(other)).some((url) => url.includes(CODE)));
  proxy.network = 'down';
  assert.deepEqual(await codeOf(await other.open(`${proxy.root}craps/`)), [NEXT_CODE]);
  await other.page.close();

  await playing.click('Roll');
  await playing.sees(/is noted/);
  assert.ok(await playing.page.evaluate(() => isSamePage));
});

test('an unknown address leads to the games, under any path', async (t) => {
  const [proxy, player] = [await startProxy(t), await newPlayer({ locale: 'zh-CN' })];
  for (const [root, address] of [[proxy.root, 'craps/no/such.page?x=1'], [server.site, 'poker/']]) {
    assert.equal((await player.page.goto(root + address)).status(), 404);
    await player.page.getByRole('link', { name: '全部游戏' }).click();
    await player.page.waitForURL(root);
  }
  forgiveFailedRequests(player);
});

test('the browser is asked once to keep the storage, when something is first stored', async () => {
  const player = await newPlayer();
  let asked = 0;
  await player.page.exposeFunction('notePersist', () => (asked += 1));
  await player.page.addInitScript(() => (StorageManager.prototype.persist = () => notePersist()));
  await player.open(`http://127.0.0.1:${server.port}/craps/`);
  await player.sees('Settings');
  assert.equal(asked, 0);
  await player.click('简体中文');
  await until('the request', () => asked > 0);
  await (await player.reload()).click('English');
  await player.sees('Settings');
  assert.equal(asked, 1);
});
