// Which of the site's tabs are open.
//
// Each keeps a key in local storage, and removes it as it closes. One that crashed cannot, so others ask: they
// change its key, and remove it unless the tab changes it back. Unlike timers, `storage` events reach a hidden
// tab at once. A frozen tab counts as closed until it wakes.

const PREFIX = 'parlor-tab/';
/** Of one length, so that they can be written while storage is full. */
const [OPEN, ASKED] = ['!', '?'];
/** A tab that takes longer to answer is taken for frozen or dead. */
export const ANSWER_MS = 2000;

const id = Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
/** For each key that awaits an answer, the function that ends the wait. */
const asked = new Map();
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

function answer() {
  if (!isClosed && read(PREFIX + id) !== OPEN) write(PREFIX + id, OPEN);
}

function ask(key) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      if (read(key) === ASKED) write(key, null);
      asked.get(key)();
    }, ANSWER_MS);
    asked.set(key, () => {
      clearTimeout(timer);
      asked.delete(key);
      resolve();
    });
    write(key, ASKED);
  });
}

/** Resolves once every other tab has answered or been struck off. */
export function callRoll() {
  answer();
  let keys = [];
  try {
    keys = Object.keys(localStorage);
  } catch {}
  return Promise.all(keys.filter((key) => key.startsWith(PREFIX) && key !== PREFIX + id && !asked.has(key)).map(ask));
}

export function isTabOpen(other) {
  if (other === id) return true;
  const key = PREFIX + other;
  if (read(key) === null) return false;
  // If it has crashed, the next call will know.
  if (!asked.has(key)) ask(key);
  return true;
}

export function closeTab() {
  isClosed = true;
  write(PREFIX + id, null);
}

addEventListener('storage', ({ key }) => {
  answer();
  if (read(key) !== ASKED) asked.get(key)?.();
});
