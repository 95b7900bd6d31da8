// The loop, the canvas and the rest of the page.
//
// Rust calls in here while the game is borrowed, so nothing that it calls may call the game before it returns.

import { listenToFiles } from './files.js';
import { listenToInput, pollGamepads } from './input.js';
import { flush, hasWaitingWork, keepLock, releaseLock, withLock } from './lock.js';
import { onSignal } from './network.js';
import { unlockAudio, queueAudio } from './sound.js';
import { onFilesChanged } from './storage.js';
import { pingTabs, closeTab } from './tabs.js';

/** The longer side of the canvas is at most the first of these. Slow drawing lowers that toward the second. */
const MAX_SIDE = 2560;
const SLOW_SIDE = 1280;
/** An update or a draw that takes longer than this leaves the browser too little of a frame. */
const SLOW_MS = 12;
const SLOW_FRAMES_TO_SHRINK = 45;
const TICK_SECONDS = 1 / 60;
const HIDDEN_PERIOD_MS = 100;
/** Each font file has 1,024 code points. These are the first and last of each run of files. */
const FONT_SLICES = [[0, 1], [8, 9], [12, 12], [19, 39], [63, 63]];
const FONT_RETRY_MS = 10_000;

const canvas = document.getElementById('stage');
const context = canvas.getContext('2d', { alpha: false });
const requestedFonts = new Set();
let shell = null;
let frameRequest = 0;
let timer = 0;
let steppedAt = 0;
let wasSlow = false;
let maxSide = MAX_SIDE;
/** What the canvas was last fitted to. */
let fittedTo = null;
let slowFrames = 0;
let wantsFullscreen = false;
let haveFilesChanged = false;
/** A game that quits has already warned about unsaved data, so the browser need not. */
let hasQuit = false;

export const parameter = (name) => new URLSearchParams(location.search).get(name) ?? undefined;
export const locales = () => [...navigator.languages];
export const entropy = () => crypto.getRandomValues(new BigUint64Array(1))[0];
export const hasHome = () => canvas.dataset.home !== undefined;
export const warn = (message) => console.warn(message);

/** Sends an event to the page around the game, which may show it. Returns false if that cancelled it. */
const dispatch = (type, detail) => canvas.dispatchEvent(new CustomEvent(type, { detail, cancelable: true }));

/** Calls `start` under the lock, once it is known which tabs are open. */
export async function whenReady(start) {
  if (!document.hidden) keepLock();
  addEventListener('pagehide', () => {
    try {
      shell?.exit();
      requestStorage();
      flush();
    } finally {
      stop();
    }
  });
  addEventListener('pageshow', (event) => {
    if (event.persisted) location.reload();
  });
  await pingTabs();
  withLock(start);
}

function stop() {
  shell = null;
  closeTab();
  releaseLock({ permanently: true });
}

export function fail(cause) {
  stop();
  console.error(cause);
  dispatch('failed', cause);
}

export function setTitle(title) {
  document.title = title;
}

export function quit() {
  hasQuit = true;
  if (hasHome()) location.assign(canvas.dataset.home);
  else queueMicrotask(() => withLock(end));
}

/** A game on its own has nowhere to go back to, so its page offers to start it again. */
function end() {
  if (!shell) return;
  shell.exit();
  shell.runStorageJobs();
  stop();
  if (document.fullscreenElement) document.exitFullscreen().catch(warn);
  // The page's own links need Tab and Enter from now on.
  addEventListener('keydown', (event) => event.stopImmediatePropagation(), { capture: true });
  if (dispatch('ended')) location.reload();
}

export function present(rgba) {
  const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  context.putImageData(new ImageData(pixels, canvas.width, canvas.height), 0, 0);
}

export function setFullscreen(on) {
  wantsFullscreen = on;
  queueMicrotask(applyFullscreen);
}

/** Entering needs a user gesture, so a stored setting waits for the first one. */
function applyFullscreen() {
  const refuse = () => {
    wantsFullscreen = false;
    withGame((game) => game.fullscreen(false));
  };
  if (wantsFullscreen === Boolean(document.fullscreenElement)) return;
  if (!wantsFullscreen) document.exitFullscreen().catch(warn);
  else if (!document.fullscreenEnabled) refuse();
  else if (navigator.userActivation?.isActive ?? true) document.documentElement.requestFullscreen().catch(refuse);
}

export async function fetchFont(character) {
  const slice = character >> 10;
  const folder = canvas.dataset.fonts;
  const exists = FONT_SLICES.some(([first, last]) => first <= slice && slice <= last);
  if (!folder || !exists || requestedFonts.has(slice)) return;
  requestedFonts.add(slice);
  try {
    const response = await fetch(`${folder}${slice}.otf`);
    if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
    const file = new Uint8Array(await response.arrayBuffer());
    withGame((game) => game.addFont(file));
  } catch (error) {
    warn(`a font could not be loaded: ${error.message}`);
    setTimeout(() => requestedFonts.delete(slice), FONT_RETRY_MS);
  }
}

/** Calls `action` with the game, if it still runs, and wakes the loop. */
function withGame(action) {
  if (!shell) return;
  action(shell);
  wake();
}

function runStorageJobs() {
  withGame((game) => game.runStorageJobs());
}

function requestStorage() {
  if (shell?.hasStorageJobs()) withLock(runStorageJobs);
}

/** A hidden tab reports changes only when it is shown, so that it leaves the lock to the tab in use. */
function reportStorageChanges() {
  if (!haveFilesChanged || document.hidden) return;
  haveFilesChanged = false;
  withGame((game) => game.storageChanged());
}

/** A hidden page gets no animation frames, yet a game online must go on. */
function wake() {
  clearTimeout(timer);
  if (document.hidden) timer = setTimeout(frame, steppedAt + HIDDEN_PERIOD_MS - performance.now());
  else frameRequest ||= requestAnimationFrame(frame);
}

function frame(now = performance.now()) {
  cancelAnimationFrame(frameRequest);
  frameRequest = 0;
  if (!shell) return;
  try {
    fit();
    const hasGamepad = pollGamepads(shell);
    // Chromium counts a gamepad's button as a user gesture, but sends no event for it.
    if (hasGamepad && navigator.userActivation?.isActive) unlockAudio();
    step(now);
    requestStorage();
    if (!shell) return;
    if (!document.hidden) draw();
    const seconds = hasGamepad ? 0 : shell.secondsToSleep();
    clearTimeout(timer);
    if (seconds === 0) wake();
    else if (seconds < Infinity) timer = setTimeout(wake, seconds * 1000);
  } catch (error) {
    // After a panic the cause has been reported already.
    if (shell) fail(String(error));
  }
}

function step(now) {
  const elapsed = Math.max(now - steppedAt, 0) / 1000;
  const startedAt = performance.now();
  steppedAt = now;
  // While a bot thinks, each tick is slow, and catching up would only make the next frame slower still.
  shell.advance(wasSlow && !document.hidden ? Math.min(elapsed, TICK_SECONDS) : elapsed);
  wasSlow = performance.now() - startedAt > SLOW_MS;
  queueAudio((frames) => shell?.mix(frames) ?? []);
}

/** Gives the game the whole of the canvas's parent, and lays the canvas over the part that its stage fills. */
function fit() {
  const box = canvas.parentElement.getBoundingClientRect();
  const [fullWidth, fullHeight] = [box.width, box.height].map((side) => Math.round(side * devicePixelRatio));
  const key = [fullWidth, fullHeight, maxSide, devicePixelRatio].join();
  if (key === fittedTo) return;
  fittedTo = key;
  const [left, top, shownWidth, shownHeight, width, height, isCrisp] =
    shell.fit(fullWidth, fullHeight, maxSide, devicePixelRatio);
  const css = (pixels) => `${pixels / devicePixelRatio}px`;
  Object.assign(canvas.style, {
    display: 'block',
    position: 'relative',
    // Not centred by the page, which could put it between two device pixels.
    margin: '0 auto auto 0',
    left: css(left),
    top: css(top),
    width: css(shownWidth),
    height: css(shownHeight),
    imageRendering: isCrisp ? 'pixelated' : '',
  });
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** Draws at the screen's own pixels, or from now on at fewer if that has proved too slow. */
function draw() {
  const startedAt = performance.now();
  shell.draw();
  slowFrames = performance.now() - startedAt > SLOW_MS ? slowFrames + 1 : Math.max(slowFrames - 1, 0);
  if (slowFrames >= SLOW_FRAMES_TO_SHRINK) {
    maxSide = Math.max(Math.max(canvas.width, canvas.height) * 0.8, SLOW_SIDE);
    slowFrames = 0;
  }
}

function listenToPage() {
  // Each of these counts as a user gesture in one browser or another.
  for (const type of ['keydown', 'pointerup', 'mousedown']) {
    addEventListener(type, () => {
      if (navigator.userActivation?.isActive ?? true) unlockAudio();
      applyFullscreen();
    });
  }
  document.addEventListener('fullscreenchange', () => {
    wantsFullscreen = Boolean(document.fullscreenElement);
    withGame((game) => game.fullscreen(wantsFullscreen));
  });
  addEventListener('resize', () => {
    maxSide = MAX_SIDE;
    wake();
  });
  new ResizeObserver(wake).observe(canvas.parentElement);
  // After a reset of the graphics card the canvas is blank, and a game that sleeps would leave it so.
  canvas.addEventListener('contextrestored', wake);
}

function listenToStorage() {
  for (const type of ['keydown', 'pointerdown', 'drop']) addEventListener(type, keepLock, { capture: true });
  addEventListener('focus', () => {
    keepLock();
    pingTabs();
  });
  onFilesChanged(() => {
    haveFilesChanged = true;
    reportStorageChanges();
  });
  // A phone may kill a hidden page without an event. Losing the focus pauses and saves, in the next tick.
  document.addEventListener('visibilitychange', () => {
    withGame((game) => game.focus(!document.hidden && document.hasFocus()));
    if (!document.hidden) return reportStorageChanges();
    shell?.advance(TICK_SECONDS);
    requestStorage();
    flush();
  });
  document.addEventListener('freeze', () => releaseLock({ permanently: false }));
  addEventListener('beforeunload', (event) => {
    if (!hasQuit && (shell?.hasUnsaved() || hasWaitingWork())) event.preventDefault();
  });
}

/** A reload then continues the match, where the seed would start it again. */
function removeSeedFromUrl() {
  const url = new URL(location.href);
  const mode = JSON.parse(shell.report())?.mode;
  if (!mode || !url.searchParams.has('seed') || url.searchParams.has('autoplay')) return;
  url.searchParams.delete('seed');
  url.searchParams.set('mode', mode);
  history.replaceState(null, '', url);
}

export function run(newShell) {
  shell = newShell;
  fit();
  removeSeedFromUrl();
  listenToPage();
  listenToStorage();
  listenToFiles(withGame);
  listenToInput(canvas, withGame, () => setFullscreen(!document.fullscreenElement));
  onSignal(() => {
    withGame((game) => game.wake());
    // The timers of a hidden page may wait a whole minute.
    if (document.hidden) frame();
  });
  // For the console, and for tests.
  globalThis.parlor = { report: () => JSON.parse(shell.report()), text: () => JSON.parse(shell.transcript()) };
  steppedAt = performance.now();
  queueMicrotask(() => {
    frame();
    if (shell) dispatch('started');
  });
}
