// Fetches a game while showing how far that has come, and says so if it cannot run.
// It is no module, since a page that was opened from a folder could not load one.

/** A module with one function, which makes a vector and counts its bits. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11];

const [stage, cover] = ['stage', 'cover'].map((id) => document.getElementById(id));
const progress = cover.querySelector('progress');

/** The first trouble is the cause, and any other follows from it. */
function showTrouble(kind, cause = '') {
  const trouble = document.getElementById('trouble');
  if (!trouble.hidden) return;
  trouble.querySelector('pre').textContent = cause;
  [cover, trouble, document.getElementById(kind)].forEach((part) => (part.hidden = false));
  progress.hidden = true;
}

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
  const [reader, chunks] = [response.body.getReader(), []];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    progress.value += read.value.length;
  }
  return new Blob(chunks).arrayBuffer();
}

async function load() {
  if (location.protocol === 'file:') return showTrouble('from-disk');
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) return showTrouble('too-old');
  try {
    const { code } = stage.dataset;
    const [glue, wasm] = await Promise.all([import(new URL(`${code}.js`, location.href)), download(`${code}_bg.wasm`)]);
    await glue.default({ module_or_path: wasm });
  } catch (error) {
    showTrouble(error instanceof WebAssembly.CompileError && progress.position === 1 ? 'too-old' : 'not-loaded', error.message);
  }
}

stage.addEventListener('started', () => (cover.hidden = true));
stage.addEventListener('language', ({ detail }) => (document.documentElement.lang = pageLanguageOf(detail) ?? 'en'));
stage.addEventListener('failed', ({ detail }) => showTrouble('stopped', detail));
stage.addEventListener('ended', (event) => {
  event.preventDefault();
  const again = document.getElementById('again');
  [cover, again].forEach((part) => (part.hidden = false));
  progress.hidden = true;
  again.focus();
});
load();
