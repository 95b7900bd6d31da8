// The loop, the canvas and the rest of the page.
//
// Rust calls in here while the game is borrowed, so nothing that it calls may call the game before it returns.

import { listenToInput, pollGamepads } from './input.js';
import { flush, hasWaitingWork, keepLock, releaseLock, withLock } from './lock.js';
import { onSignal } from './network.js';
import { unlockAudio, queueAudio } from './sound.js';
import { onFilesChanged } from './storage.js';
import { pingTabs, closeTab } from './tabs.js';

const STAGE_WIDTH = 1280;
const ASPECT = 16 / 9;
const MAX_WIDTH = 2560;
/** An update or a draw that takes longer than this leaves the browser too little of a frame. */
const SLOW_MS = 12;
const SLOW_FRAMES_TO_SHRINK = 45;
const TICK_SECONDS = 1 / 60;
const HIDDEN_PERIOD_MS = 100;
const MAX_DROPPED_BYTES = 16 << 20;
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
let maxWidth = MAX_WIDTH;
let slowFrames = 0;
let wantsFullscreen = false;
let haveFilesChanged = false;
/** A game that quits has already warned about unsaved data, so the browser need not. */
let hasQuit = false;

export const parameter = (name) => new URLSearchParams(location.search).get(name) ?? undefined;
export const locales = () => [...navigator.languages];
export const entropy = () => crypto.getRandomValues(new BigUint64Array(1))[0];
export const warn = (message) => console.warn(message);

/** Sends an event to the page around the game, which may show it. */
const dispatch = (type, detail) => canvas.dispatchEvent(new CustomEvent(type, { detail }));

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
  location.assign(canvas.dataset.home ?? '.');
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
    const hasGamepad = pollGamepads(shell);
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

/** Draws at the screen's own pixels, or fewer where that has proved too slow. */
function draw() {
  const container = canvas.parentElement;
  const fitted = Math.min(container.clientWidth, container.clientHeight * ASPECT) * devicePixelRatio;
  const width = Math.max(Math.round(Math.min(fitted, maxWidth)), 16);
  const height = Math.round(width / ASPECT);
  canvas.style.width = `${Math.round(fitted) / devicePixelRatio}px`;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const startedAt = performance.now();
  shell.draw(width, height);
  slowFrames = performance.now() - startedAt > SLOW_MS ? slowFrames + 1 : Math.max(slowFrames - 1, 0);
  if (slowFrames >= SLOW_FRAMES_TO_SHRINK) {
    maxWidth = Math.max(width * 0.8, STAGE_WIDTH);
    slowFrames = 0;
  }
}

async function openFile(file) {
  try {
    if (file.size > MAX_DROPPED_BYTES) throw new Error(`it is larger than ${MAX_DROPPED_BYTES >> 20} MiB`);
    const contents = new Uint8Array(await file.arrayBuffer());
    const openReplay = (game) => {
      const error = game.openReplay(contents);
      if (error) dispatch('notice', `${file.name}: ${error}`);
    };
    if (file.name.endsWith('.replay')) withLock(() => withGame(openReplay));
    else withGame((game) => game.dropFile(file.name, contents));
  } catch (error) {
    if (file.name.endsWith('.replay')) dispatch('notice', `${file.name}: ${error.message}`);
    else withGame((game) => game.dropFile(file.name, undefined, `${file.name}: ${error.message}`));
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
    maxWidth = MAX_WIDTH;
    wake();
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    for (const file of event.dataTransfer.files) openFile(file);
  });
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
  removeSeedFromUrl();
  listenToPage();
  listenToStorage();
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
