// Files and links that come into the page, and files that leave it.

/** As `DroppedFile::MAX_BYTES`. */
const MAX_BYTES = 256 << 20;
/** A browser may read a download's address only once the player has confirmed it. */
const DOWNLOAD_MS = 120_000;
/** How the codes of `parlor_engine::documents` begin. */
const SHARE_LINK = /^#parlor\d+-/;

const picker = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
let withGame = () => {};

async function openFile(file) {
  try {
    if (file.size > MAX_BYTES) throw new Error(`it is larger than the limit of ${MAX_BYTES >> 20} MiB`);
    const contents = new Uint8Array(await file.arrayBuffer());
    withGame((game) => game.dropFile(file.name, contents));
  } catch (error) {
    withGame((game) => game.dropFile(file.name, undefined, error.message));
  }
}

export function pickFile() {
  // Or choosing the same file again would be no change.
  picker.value = '';
  queueMicrotask(() => picker.click());
}

export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  const link = Object.assign(document.createElement('a'), { href, download: name });
  queueMicrotask(() => link.click());
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** A field that takes typing gets the browser's own paste. */
export async function paste() {
  if (document.activeElement?.matches('input, textarea')) return;
  // The game is still borrowed.
  await null;
  // A page that came over plain HTTP has no Clipboard API, and a player may refuse it.
  const text = await (navigator.clipboard?.readText() ?? Promise.reject()).catch(() => prompt(''));
  if (text) withGame((game) => game.text(text));
}

export const pageAddress = () => location.origin + location.pathname;

/** The code in the page's address. It is removed from there, so that a reload does not open it again. */
export function takeCode() {
  if (!SHARE_LINK.test(location.hash)) return undefined;
  const code = location.hash.slice(1);
  // The whole address, since a path that begins with two slashes would be read as another host.
  history.replaceState(null, '', location.href.split('#')[0]);
  return code;
}

export function listenToFiles(callWithGame) {
  withGame = callWithGame;
  document.body.append(picker);
  picker.addEventListener('change', () => [...picker.files].forEach(openFile));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    [...event.dataTransfer.files].forEach(openFile);
  });
  // A link to the page that is already open does not load it again.
  addEventListener('hashchange', () => {
    if (SHARE_LINK.test(location.hash)) location.reload();
  });
}
