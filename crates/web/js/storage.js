// Local storage. Where the browser forbids it, nothing is found and nothing can be stored.

const PREFIX = 'parlor/';

export const seconds = () => Date.now() / 1000;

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
    else localStorage.setItem(PREFIX + name, text);
    return undefined;
  } catch (error) {
    const isFull = error.name === 'QuotaExceededError';
    return isFull ? "this site's storage is full" : 'the browser lets this site store nothing';
  }
}

export function names() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
