// The language, as the game and the page around it agree on it.

let inUse = null;

export const requestedLanguage = () =>
  new URLSearchParams(location.search).get('lang') ?? document.documentElement.dataset.language;

export function reportLanguage(code) {
  if (code === inUse) return;
  if (inUse !== null) {
    // The player has chosen, and a reload must not undo that.
    const url = new URL(location.href);
    url.searchParams.delete('lang');
    history.replaceState(null, '', url);
  }
  inUse = code;
  document.getElementById('stage').dispatchEvent(new CustomEvent('language', { detail: code, bubbles: true }));
}
