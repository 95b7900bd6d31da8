// Local storage. Where the browser forbids it, nothing is found and nothing can be stored.

const PREFIX = 'parlor/';
/** The quota is about five million. Replays leave the rest to saves, records and settings. */
const MAX_CHARACTERS_WITH_REPLAYS = 4_000_000;
const FULL = "this site's storage is full";

export const seconds = () => Date.now() / 1000;

export const describeError = (error) =>
  error.name === 'QuotaExceededError' ? FULL : 'the browser lets this site store nothing';

/** Calls `listener` whenever another tab changes a file. */
export function onFilesChanged(listener) {
  addEventListener('storage', ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener();
  });
}

export function load(name) {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function store(name, text) {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + name);
    else if (name.endsWith('.replay') && !hasRoomForReplay(text)) return FULL;
    else localStorage.setItem(PREFIX + name, text);
    return undefined;
  } catch (error) {
    return describeError(error);
  }
}

function hasRoomForReplay(text) {
  const used = Object.values(localStorage).reduce((sum, item) => sum + item.length, 0);
  return used + text.length <= MAX_CHARACTERS_WITH_REPLAYS;
}

export function names() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
