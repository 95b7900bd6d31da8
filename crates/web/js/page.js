// The loop, the canvas and the rest of the page.
//
// Rust calls in here while the game is borrowed, so nothing that it calls may call the game before it returns.

import { listenToInput, pollGamepads } from './input.js';
import { flush, isBehind, keepLock, releaseLock, withLock } from './lock.js';
import { onSignal } from './network.js';
import { allowSound, feedSpeakers } from './sound.js';
import { onFilesChanged } from './storage.js';
import { callRoll, closeTab } from './tabs.js';

const STAGE_WIDTH = 1280;
const ASPECT = 16 / 9;
const MOST_WIDTH = 2560;
/** An update or a picture that takes longer than this leaves the browser too little of a frame. */
const SLOW_MS = 12;
const SLOW_FRAMES_TO_SHRINK = 45;
const TICK_SECONDS = 1 / 60;
const HIDDEN_PERIOD_MS = 100;
const MOST_DROPPED_BYTES = 16 << 20;
/** Each font file has 1,024 code points. These are the first and last of each run of files. */
const FONT_SLICES = [[0, 1], [8, 9], [12, 12], [19, 39], [63, 63]];
const FONT_RETRY_MS = 10_000;

const canvas = document.getElementById('stage');
const context = canvas.getContext('2d', { alpha: false });
const soughtFonts = new Set();
let shell = null;
let [frameRequest, timer] = [0, 0];
let steppedAt = 0;
let wasSlow = false;
let [mostWidth, slowFrames] = [MOST_WIDTH, 0];
let wantsFullscreen = false;
let haveFilesChanged = false;
/** The game has then asked about anything unsaved itself. */
let hasQuit = false;

export const parameter = (name) => new URLSearchParams(location.search).get(name) ?? undefined;
export const locales = () => [...navigator.languages];
export const entropy = () => crypto.getRandomValues(new BigUint64Array(1))[0];
export const warn = (message) => console.warn(message);

/** Tells the page around the game, which may show it. */
const announce = (type, detail) => canvas.dispatchEvent(new CustomEvent(type, { detail }));

/** Calls `start` under the lock, once it is known which tabs are open. */
export async function whenReady(start) {
  if (!document.hidden) keepLock();
  addEventListener('pagehide', () => {
    try {
      shell?.exit();
      store();
      flush();
    } finally {
      stop();
    }
  });
  addEventListener('pageshow', (event) => event.persisted && location.reload());
  await callRoll();
  withLock(start);
}

function stop() {
  shell = null;
  closeTab();
  releaseLock({ forGood: true });
}

export function fail(cause) {
  stop();
  console.error(cause);
  announce('failed', cause);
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

/** Entering needs a press, so a stored wish waits for the first. */
function applyFullscreen() {
  const refuse = () => {
    wantsFullscreen = false;
    tell((game) => game.fullscreen(false));
  };
  if (wantsFullscreen === Boolean(document.fullscreenElement)) return;
  if (!wantsFullscreen) document.exitFullscreen().catch(warn);
  else if (!document.fullscreenEnabled) refuse();
  else if (navigator.userActivation?.isActive ?? true) document.documentElement.requestFullscreen().catch(refuse);
}

export async function seekFont(character) {
  const [slice, folder] = [character >> 10, canvas.dataset.fonts];
  const exists = FONT_SLICES.some(([first, last]) => first <= slice && slice <= last);
  if (!folder || !exists || soughtFonts.has(slice)) return;
  soughtFonts.add(slice);
  try {
    const response = await fetch(`${folder}${slice}.otf`);
    if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
    const file = new Uint8Array(await response.arrayBuffer());
    tell((game) => game.addFont(file));
  } catch (error) {
    warn(`a font could not be loaded: ${error.message}`);
    setTimeout(() => soughtFonts.delete(slice), FONT_RETRY_MS);
  }
}

/** Gives the game something, if it still runs, and wakes it. */
function tell(news) {
  if (!shell) return;
  news(shell);
  wake();
}

function runStorageJobs() {
  tell((game) => game.runStorageJobs());
}

function store() {
  if (shell?.hasStorageJobs()) withLock(runStorageJobs);
}

/** A hidden tab hears of changes when it is shown, so that it leaves the lock to the tab in use. */
function tellOfChanges() {
  if (!haveFilesChanged || document.hidden) return;
  haveFilesChanged = false;
  tell((game) => game.storageChanged());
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
    store();
    if (!shell) return;
    if (!document.hidden) draw();
    const seconds = hasGamepad ? 0 : shell.secondsToSleep();
    clearTimeout(timer);
    if (seconds === 0) wake();
    else if (seconds < Infinity) timer = setTimeout(wake, seconds * 1000);
  } catch (error) {
    // After a panic the cause has been told already.
    if (shell) fail(String(error));
  }
}

function step(now) {
  const [elapsed, began] = [Math.max(now - steppedAt, 0) / 1000, performance.now()];
  steppedAt = now;
  // While a bot thinks, each tick is slow, and catching up would only make the next frame slower still.
  shell.advance(wasSlow && !document.hidden ? Math.min(elapsed, TICK_SECONDS) : elapsed);
  wasSlow = performance.now() - began > SLOW_MS;
  feedSpeakers((frames) => shell?.mix(frames) ?? []);
}

/** Draws at the screen's own pixels, or fewer where that has proved too slow. */
function draw() {
  const room = canvas.parentElement;
  const fitted = Math.min(room.clientWidth, room.clientHeight * ASPECT) * devicePixelRatio;
  const width = Math.max(Math.round(Math.min(fitted, mostWidth)), 16);
  const height = Math.round(width / ASPECT);
  canvas.style.width = `${Math.round(fitted) / devicePixelRatio}px`;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const began = performance.now();
  shell.draw(width, height);
  slowFrames = performance.now() - began > SLOW_MS ? slowFrames + 1 : Math.max(slowFrames - 1, 0);
  if (slowFrames >= SLOW_FRAMES_TO_SHRINK) [mostWidth, slowFrames] = [Math.max(width * 0.8, STAGE_WIDTH), 0];
}

async function openFile(file) {
  try {
    if (file.size > MOST_DROPPED_BYTES) throw new Error(`it is larger than ${MOST_DROPPED_BYTES >> 20} MiB`);
    const contents = new Uint8Array(await file.arrayBuffer());
    const openReplay = (game) => {
      const trouble = game.openReplay(contents);
      if (trouble) announce('notice', `${file.name}: ${trouble}`);
    };
    if (file.name.endsWith('.replay')) withLock(() => tell(openReplay));
    else tell((game) => game.dropFile(file.name, contents));
  } catch (error) {
    if (file.name.endsWith('.replay')) announce('notice', `${file.name}: ${error.message}`);
    else tell((game) => game.dropFile(file.name, undefined, `${file.name}: ${error.message}`));
  }
}

function listenToPage() {
  // Each of these counts as a press in one browser or another.
  for (const type of ['keydown', 'pointerup', 'mousedown']) {
    addEventListener(type, () => {
      if (navigator.userActivation?.isActive ?? true) allowSound();
      applyFullscreen();
    });
  }
  document.addEventListener('fullscreenchange', () => {
    wantsFullscreen = Boolean(document.fullscreenElement);
    tell((game) => game.fullscreen(wantsFullscreen));
  });
  addEventListener('resize', () => {
    mostWidth = MOST_WIDTH;
    wake();
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    [...event.dataTransfer.files].forEach(openFile);
  });
}

function listenToStorage() {
  for (const type of ['keydown', 'pointerdown', 'drop']) addEventListener(type, keepLock, { capture: true });
  addEventListener('focus', () => {
    keepLock();
    callRoll();
  });
  onFilesChanged(() => {
    haveFilesChanged = true;
    tellOfChanges();
  });
  // A phone may end a hidden page without a word. Losing the focus pauses and saves, in the next tick.
  document.addEventListener('visibilitychange', () => {
    tell((game) => game.focus(!document.hidden && document.hasFocus()));
    if (!document.hidden) return tellOfChanges();
    shell?.advance(TICK_SECONDS);
    store();
    flush();
  });
  document.addEventListener('freeze', () => releaseLock({ forGood: false }));
  addEventListener('beforeunload', (event) => {
    if (!hasQuit && (shell?.hasUnsaved() || isBehind())) event.preventDefault();
  });
}

export function run(game) {
  shell = game;
  listenToPage();
  listenToStorage();
  listenToInput(canvas, tell, () => setFullscreen(!document.fullscreenElement));
  onSignal(() => {
    tell((game) => game.nudge());
    // The timers of a hidden page may wait a whole minute.
    if (document.hidden) frame();
  });
  // For the console, and for tests.
  globalThis.parlor = { report: () => JSON.parse(shell.report()), text: () => JSON.parse(shell.transcript()) };
  steppedAt = performance.now();
  queueMicrotask(() => {
    frame();
    if (shell) announce('started');
  });
}
