// The lock that lets one tab at a time use local storage.
//
// Web Locks need HTTPS and cannot be had at `pagehide`, so this lock lives in local storage itself, and is
// sticky: a tab holds it until another asks.
//
// - HOLDER names the tab that has it. Another asks by writing REQUEST, and the holder hands it over. Changes
//   reach other tabs in order, so the new holder sees all that the old one wrote.
// - The tab that the player last used is the keeper. It asks for the lock back after lending it, so that it can
//   save at once when it is closed.
// - A free lock, or one whose holder does not answer, is claimed. Of several claims the last wins, so a tab waits
//   SETTLE_MS and looks again before it trusts its own.
// - A holder may have been frozen, and not yet have heard that it lost the lock. So after LEASE_MS it waits and
//   looks again in the same way.

import { describe } from './storage.js';
import { ANSWER_MS, tabId } from './tabs.js';

const [HOLDER, REQUEST] = ['parlor-lock', 'parlor-lock-request'];
const SETTLE_MS = 60;
const LEASE_MS = ANSWER_MS / 2;
/** Values keep their length, so that they can be written while storage is full. */
const DIGITS = 16;
const pad = (number) => String(number).padStart(DIGITS, '0');
const [SELF, NOBODY] = [pad(tabId()), pad(0)];

const waiting = new Set();
/** `idle`, `asking`, `claiming`, `held` or, once the page has gone, `closed`. */
let state = 'idle';
let timer = 0;
let askedAt = 0;
let confirmedAt = 0;
let isKeeper = false;
/** What local storage threw when the lock was last sought. */
let failure = null;

const holder = () => localStorage.getItem(HOLDER) ?? NOBODY;
const request = (tab, keeps, time) => `${tab} ${Number(keeps)} ${pad(time)}`;
const isRecent = (time) => Math.abs(Date.now() - time) < LEASE_MS;
const isWanted = () => isKeeper || waiting.size > 0;

function enter(next, delay, then) {
  state = next;
  clearTimeout(timer);
  timer = then ? setTimeout(() => attempt(then), delay) : 0;
}

/** Where storage is forbidden or has no room for the lock, the work goes ahead and its writes are refused. */
function attempt(step) {
  if (state === 'closed') return;
  try {
    step();
  } catch (error) {
    failure = error;
    enter('idle');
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

function seek() {
  failure = null;
  if (holder() === NOBODY || holder() === SELF) return claim();
  askedAt = Date.now();
  localStorage.setItem(REQUEST, request(SELF, isKeeper, askedAt));
  enter('asking', ANSWER_MS, claim);
}

function claim() {
  if (localStorage.getItem(REQUEST) === null) localStorage.setItem(REQUEST, request(NOBODY, false, 0));
  localStorage.setItem(HOLDER, SELF);
  enter('claiming', SETTLE_MS, confirm);
}

function confirm() {
  if (holder() !== SELF) return lose();
  const isNew = state !== 'held';
  enter('held');
  confirmedAt = Date.now();
  runWaiting();
  // A request may have come while the claim settled.
  if (isNew) answer(localStorage.getItem(REQUEST));
}

function lose() {
  enter('idle');
  if (isWanted()) seek();
}

/** Hands the lock over, unless the request is so old that its tab may have claimed the lock by now. */
function answer(text) {
  const [tab, keeps, time] = text?.split(' ') ?? [];
  if (tab === SELF || !isRecent(time) || state !== 'held' || holder() !== SELF) return;
  runWaiting();
  if (keeps === '1') isKeeper = false;
  localStorage.setItem(REQUEST, request(NOBODY, false, 0));
  localStorage.setItem(HOLDER, tab);
  lose();
}

function renew() {
  if (state === 'idle') seek();
  else if (state !== 'held') return;
  else if (holder() !== SELF) lose();
  else if (isRecent(confirmedAt)) runWaiting();
  else if (!timer) enter('held', SETTLE_MS, confirm);
}

/** Runs `work` under the lock: now if it is held, and else in order once it is. Work that waits is not added twice. */
export function withLock(work) {
  waiting.add(work);
  attempt(renew);
}

/** Takes the lock and keeps it, as the player is using this tab. */
export function keepLock() {
  const hasAskedToBorrow = state === 'asking' && !isKeeper;
  isKeeper = true;
  attempt(hasAskedToBorrow ? seek : renew);
}

/** Runs the waiting work now if the lock is held, even on an old lease, as the page may get no later chance. */
export function flush() {
  attempt(() => state === 'held' && holder() === SELF && runWaiting());
}

/** Whether what the player did here has yet to get the lock. */
export const isBehind = () => isKeeper && waiting.size > 0 && state !== 'held';

/** Spares the other tabs the wait for one that can no longer answer. */
export function releaseLock({ forGood }) {
  attempt(() => {
    isKeeper = false;
    enter('idle');
    if (holder() === SELF) localStorage.setItem(HOLDER, NOBODY);
  });
  if (forGood) enter('closed');
}

/** Why this tab may not write, if it may not. */
export function lockRefusal() {
  if (state === 'held') return undefined;
  return failure ? describe(failure) : "another tab is using this site's storage";
}

addEventListener('storage', ({ key, newValue }) =>
  attempt(() => {
    if (key === REQUEST) answer(newValue);
    else if (key !== HOLDER && key !== null) return;
    else if (holder() !== SELF) lose();
    else if (state === 'asking' && isRecent(askedAt)) confirm();
    else if (state === 'asking' || state === 'idle') enter('claiming', SETTLE_MS, confirm);
  }),
);
