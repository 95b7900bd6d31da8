// Local storage. Where the browser forbids it, nothing is found and nothing can be stored.

/** The quota is about five million. Replays leave the rest to saves, records and settings. */
const MAX_CHARACTERS_WITH_REPLAYS = 4_000_000;
const FULL = "this site's storage is full";
/** In session storage. Firefox puts the question to the player, so a tab asks only once. */
const HAS_ASKED_TO_PERSIST = 'parlor-asked-to-persist';

let watchedPrefix = null;

export const seconds = () => Date.now() / 1000;

export const describeError = (error) =>
  error.name === 'QuotaExceededError' ? FULL : 'the browser lets this site store nothing';

export function watchFiles(prefix) {
  watchedPrefix = prefix;
}

/** Calls `listener` whenever another tab changes a file. */
export function onFilesChanged(listener) {
  addEventListener('storage', ({ key }) => {
    if (key === null || key.startsWith(watchedPrefix)) listener();
  });
}

export function load(key) {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function store(key, text) {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else if (key.endsWith('.replay') && !hasRoomForReplay(text)) return FULL;
    else localStorage.setItem(key, text);
    askToPersist().catch(() => {});
    return undefined;
  } catch (error) {
    return describeError(error);
  }
}

/** A browser may otherwise delete a site's storage when space is short, and Safari after a week with no visit. */
async function askToPersist() {
  if (!navigator.storage?.persist || sessionStorage.getItem(HAS_ASKED_TO_PERSIST)) return;
  sessionStorage.setItem(HAS_ASKED_TO_PERSIST, 'yes');
  await navigator.storage.persist();
}

function hasRoomForReplay(text) {
  const used = Object.values(localStorage).reduce((sum, item) => sum + item.length, 0);
  return used + text.length <= MAX_CHARACTERS_WITH_REPLAYS;
}

export function names(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}
