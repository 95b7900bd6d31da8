// Which of the site's tabs are open.
//
// Each keeps a key in local storage, and removes it as it closes. One that crashed cannot, so others ping it: they
// change its key, and remove it unless the tab changes it back. Unlike timers, `storage` events reach a hidden
// tab at once. A frozen tab counts as closed until it wakes.

const PREFIX = 'parlor-tab/';
/** These have the same length, so that they can be written while storage is full. */
const OPEN = '!';
const PINGED = '?';
/** A tab that takes longer to reply counts as frozen or dead. */
export const REPLY_TIMEOUT_MS = 2000;

const id = Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
/** For each key that awaits a reply, the function that ends the wait. */
const pendingPings = new Map();
let isClosed = false;

export const tabId = () => id;

function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Where this fails nothing else can be stored either, and the game says so. */
function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {}
}

function reply() {
  if (!isClosed && read(PREFIX + id) !== OPEN) write(PREFIX + id, OPEN);
}

function ping(key) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      if (read(key) === PINGED) write(key, null);
      pendingPings.get(key)();
    }, REPLY_TIMEOUT_MS);
    pendingPings.set(key, () => {
      clearTimeout(timer);
      pendingPings.delete(key);
      resolve();
    });
    write(key, PINGED);
  });
}

/** Resolves once every other tab has replied or timed out. */
export function pingTabs() {
  reply();
  let keys = [];
  try {
    keys = Object.keys(localStorage);
  } catch {}
  const others = keys.filter((key) => key.startsWith(PREFIX) && key !== PREFIX + id && !pendingPings.has(key));
  return Promise.all(others.map(ping));
}

export function isTabOpen(other) {
  if (other === id) return true;
  const key = PREFIX + other;
  if (read(key) === null) return false;
  // If it has crashed, the next call will know.
  if (!pendingPings.has(key)) ping(key);
  return true;
}

export function closeTab() {
  isClosed = true;
  write(PREFIX + id, null);
}

addEventListener('storage', ({ key }) => {
  reply();
  if (read(key) !== PINGED) pendingPings.get(key)?.();
});
