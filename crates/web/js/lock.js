// The lock that lets one tab at a time use local storage.
//
// Web Locks need HTTPS and cannot be acquired at `pagehide`, so this lock lives in local storage itself, and is
// sticky: a tab holds it until another asks.
//
// - HOLDER names the tab that has it. Another asks by writing REQUEST, and the holder hands it over. Changes
//   reach other tabs in order, so the new holder sees all that the old one wrote.
// - The tab that the player last used has priority. It asks for the lock back after lending it, so that it can
//   save at once when it is closed.
// - A free lock, or one whose holder does not answer, is claimed. Of several claims the last wins, so a tab waits
//   SETTLE_MS and looks again before it trusts its own.
// - A holder may have been frozen, and not yet know that it lost the lock. So after LEASE_MS it waits and
//   looks again in the same way.

import { describeError } from './storage.js';
import { REPLY_TIMEOUT_MS, tabId } from './tabs.js';

const HOLDER = 'parlor-lock';
const REQUEST = 'parlor-lock-request';
const SETTLE_MS = 60;
const LEASE_MS = REPLY_TIMEOUT_MS / 2;
/** Values keep their length, so that they can be written while storage is full. */
const DIGITS = 16;
const zeroPad = (number) => String(number).padStart(DIGITS, '0');
const SELF = zeroPad(tabId());
const NOBODY = zeroPad(0);

const waiting = new Set();
/** `idle`, `asking`, `claiming`, `held` or, once the page has gone, `closed`. */
let state = 'idle';
let timer = 0;
let askedAt = 0;
let confirmedAt = 0;
let hasPriority = false;
/** What local storage threw at the last attempt to acquire the lock. */
let failure = null;

const holder = () => localStorage.getItem(HOLDER) ?? NOBODY;
const encodeRequest = (tab, isPriority, time) => `${tab} ${Number(isPriority)} ${zeroPad(time)}`;
const isRecent = (time) => Math.abs(Date.now() - time) < LEASE_MS;
const isWanted = () => hasPriority || waiting.size > 0;

function setState(next, delay, then) {
  state = next;
  clearTimeout(timer);
  timer = then ? setTimeout(() => tryStep(then), delay) : 0;
}

/** Where storage is forbidden or has no room for the lock, the work goes ahead and its writes are refused. */
function tryStep(step) {
  if (state === 'closed') return;
  try {
    step();
  } catch (error) {
    failure = error;
    setState('idle');
    runWaiting();
  }
}

function runWaiting() {
  for (const work of waiting) {
    waiting.delete(work);
    try {
      work();
    } catch (error) {
      reportError(error);
    }
  }
}

function acquire() {
  failure = null;
  if (holder() === NOBODY || holder() === SELF) return claim();
  askedAt = Date.now();
  localStorage.setItem(REQUEST, encodeRequest(SELF, hasPriority, askedAt));
  setState('asking', REPLY_TIMEOUT_MS, claim);
}

function claim() {
  if (localStorage.getItem(REQUEST) === null) localStorage.setItem(REQUEST, encodeRequest(NOBODY, false, 0));
  localStorage.setItem(HOLDER, SELF);
  setState('claiming', SETTLE_MS, confirm);
}

function confirm() {
  if (holder() !== SELF) return onLost();
  const isNew = state !== 'held';
  setState('held');
  confirmedAt = Date.now();
  runWaiting();
  // A request may have come while the claim settled.
  if (isNew) handOver(localStorage.getItem(REQUEST));
}

function onLost() {
  setState('idle');
  if (isWanted()) acquire();
}

/** Hands the lock over, unless the request is so old that its tab may have claimed the lock by now. */
function handOver(text) {
  const [tab, isPriority, time] = text?.split(' ') ?? [];
  if (tab === SELF || !isRecent(time) || state !== 'held' || holder() !== SELF) return;
  runWaiting();
  if (isPriority === '1') hasPriority = false;
  localStorage.setItem(REQUEST, encodeRequest(NOBODY, false, 0));
  localStorage.setItem(HOLDER, tab);
  onLost();
}

function renew() {
  if (state === 'idle') acquire();
  else if (state !== 'held') return;
  else if (holder() !== SELF) onLost();
  else if (isRecent(confirmedAt)) runWaiting();
  else if (!timer) setState('held', SETTLE_MS, confirm);
}

/** Runs `work` under the lock: now if it is held, and else in order once it is. Work that waits is not added twice. */
export function withLock(work) {
  waiting.add(work);
  tryStep(renew);
}

/** Takes the lock and keeps it, as the player is using this tab. */
export function keepLock() {
  const hasAskedWithoutPriority = state === 'asking' && !hasPriority;
  hasPriority = true;
  tryStep(hasAskedWithoutPriority ? acquire : renew);
}

/** Runs the waiting work now if the lock is held, even on an old lease, as the page may get no later chance. */
export function flush() {
  tryStep(() => {
    if (state === 'held' && holder() === SELF) runWaiting();
  });
}

/** Whether this is the tab in use, and its work still waits for the lock. */
export const hasWaitingWork = () => hasPriority && waiting.size > 0 && state !== 'held';

/** Spares the other tabs the wait for one that can no longer answer. */
export function releaseLock({ permanently }) {
  tryStep(() => {
    hasPriority = false;
    setState('idle');
    if (holder() === SELF) localStorage.setItem(HOLDER, NOBODY);
  });
  if (permanently) setState('closed');
}

/** Why this tab may not write, if it may not. */
export function lockError() {
  if (state === 'held') return undefined;
  return failure ? describeError(failure) : "another tab is using this site's storage";
}

addEventListener('storage', ({ key, newValue }) =>
  tryStep(() => {
    if (key === REQUEST) handOver(newValue);
    else if (key !== HOLDER && key !== null) return;
    else if (holder() !== SELF) onLost();
    else if (state === 'asking' && isRecent(askedAt)) confirm();
    else if (state === 'asking' || state === 'idle') setState('claiming', SETTLE_MS, confirm);
  }),
);
