// Keys, typing, mouse, fingers and gamepads. `withGame` calls a function with the game, and wakes the loop.

const PIXELS_PER_WHEEL_LINE = 48;
const MOUSE_BUTTONS = 3;
const LEFT = 0;
const RIGHT = 1;
/** With Ctrl, these go to the game. The browser keeps all other shortcuts. */
const GAME_SHORTCUTS = ['A', 'C', 'S', 'X', 'Y', 'Z'];

/** What the key shows, if the modifiers leave that known. */
const keyCap = ({ key, shiftKey, altKey }) => (altKey || (shiftKey && !/^[a-z]$/i.test(key)) ? '' : key);

/** As `Input::letter`: layouts of other scripts go by the US letter. */
const shortcutLetter = ({ key, code }) => (/^[ -~]$/.test(key) ? key.toUpperCase() : code.replace('Key', ''));
/** A phone's keyboard reports Backspace only where there is something to delete. */
const FILLER = '\u200b';

/** A hidden field that receives typing, for input methods, pasting and a phone's keyboard. */
const field = Object.assign(document.createElement('input'), { autocomplete: 'off', spellcheck: false });
field.setAttribute('autocapitalize', 'off');
field.style.cssText = 'position: fixed; width: 1px; opacity: 0; pointer-events: none; font-size: 16px';
let stage = null;
let isTyping = false;
let gamepad = { buttons: [], axes: [0, 0, 0, 0] };

export function startTyping(x, y) {
  const box = stage.getBoundingClientRect();
  field.style.left = `${box.left + x * box.width}px`;
  field.style.top = `${box.top + y * box.height}px`;
  isTyping = true;
  queueMicrotask(syncField);
}

export function stopTyping() {
  isTyping = false;
  queueMicrotask(syncField);
}

function syncField() {
  if (!isTyping) return field.blur();
  field.value = FILLER;
  field.focus({ preventScroll: true });
}

export async function copy(text) {
  // The game is still borrowed, and moving the focus can end a composition.
  await null;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that came over plain HTTP has no Clipboard API.
    field.value = text;
    field.focus({ preventScroll: true });
    field.select();
    if (!document.execCommand('copy')) prompt('', text);
    syncField();
  }
}

function listenToKeys(withGame, toggleFullscreen) {
  const held = new Set();
  // The page's own links need Tab and Enter once the game has stopped.
  let hasFailed = false;
  stage.addEventListener('failed', () => (hasFailed = true));
  addEventListener('keydown', (event) => {
    if (hasFailed || event.isComposing || event.keyCode === 229) return;
    if (event.code === 'F11' || (event.code === 'Enter' && event.altKey)) {
      event.preventDefault();
      if (!event.repeat) toggleFullscreen();
      return;
    }
    // Ctrl with Alt is AltGr on Windows, which types characters.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const isText = !isShortcut && ([...event.key].length === 1 || event.key === 'Dead');
    const isForGame = isShortcut
      ? GAME_SHORTCUTS.includes(shortcutLetter(event))
      : !event.altKey && !/^F\d/.test(event.code);
    const goesToField = isText && document.activeElement === field;
    if (isForGame && !goesToField) event.preventDefault();
    held.add(event.code);
    withGame((game) => {
      if (!event.repeat) game.key(event.code, true, keyCap(event));
      if (isText && !goesToField && event.key !== 'Dead') game.text(event.key);
    });
  });
  addEventListener('keyup', (event) => {
    // A Mac reports no release of a key while Command is down.
    for (const code of event.key === 'Meta' ? [event.code, ...held] : [event.code]) {
      held.delete(code);
      withGame((game) => game.key(code, false, ''));
    }
  });
}

function listenToTyping(withGame) {
  const commit = () => {
    const typed = field.value.replaceAll(FILLER, '');
    const isErased = field.value === '';
    field.value = FILLER;
    withGame((game) => {
      game.compose('');
      if (typed) game.text(typed);
      if (isErased) {
        game.key('Backspace', true, '');
        game.key('Backspace', false, '');
      }
    });
  };
  field.addEventListener('input', (event) => {
    if (!event.isComposing) commit();
  });
  field.addEventListener('compositionend', commit);
  field.addEventListener('compositionupdate', (event) =>
    withGame((game) => game.compose(event.data.replaceAll(FILLER, ''))),
  );
}

function movePointer(game, { clientX, clientY }) {
  const box = stage.getBoundingClientRect();
  const scale = stage.width / box.width;
  game.pointerMoved((clientX - box.left) * scale, (clientY - box.top) * scale);
}

/** Pointer events report only the first button down and the last one up, so this watches `buttons` for changes. */
function mouseTracker() {
  let before = 0;
  return (game, event) => {
    movePointer(game, event);
    for (let index = 0; index < MOUSE_BUTTONS; index += 1) {
      if ((before ^ event.buttons) & (1 << index)) game.mouse(index, Boolean(event.buttons & (1 << index)));
    }
    before = event.buttons;
  };
}

/** The first finger is the pointer and its left button. A second one, anywhere, is the right button. */
function fingerTracker() {
  let first = null;
  let second = null;
  let hadSecondFinger = false;
  return (game, event) => {
    const isDown = event.type === 'pointerdown';
    const isUp = ['pointerup', 'pointercancel'].includes(event.type);
    if (isDown && first === null) {
      first = event.pointerId;
      hadSecondFinger = false;
      game.touch();
      movePointer(game, event);
      game.mouse(LEFT, true);
    } else if (isDown && second === null) {
      second = event.pointerId;
      hadSecondFinger = true;
      game.mouse(RIGHT, true);
    } else if (event.pointerId === second && isUp) {
      second = null;
      game.mouse(RIGHT, false);
    } else if (event.pointerId === first) {
      // Releasing outside the stage cancels the click.
      const cancels = isUp && (hadSecondFinger || event.type === 'pointercancel');
      movePointer(game, cancels ? { clientX: event.clientX, clientY: -1 } : event);
      if (isUp) {
        first = null;
        game.mouse(LEFT, false);
      }
    }
  };
}

function listenToPointer(withGame) {
  const container = stage.parentElement;
  const mouse = mouseTracker();
  const finger = fingerTracker();
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) {
    addEventListener(type, (event) => {
      const track = event.pointerType === 'touch' ? finger : mouse;
      withGame((game) => track(game, event));
    });
  }
  container.style.touchAction = 'none';
  container.addEventListener('pointerleave', (event) => {
    if (event.pointerType !== 'touch') withGame((game) => game.pointerLeft());
  });
  // A click must not take the focus from the field, and a phone opens its keyboard only during one.
  container.addEventListener('mousedown', (event) => {
    if (isTyping) event.preventDefault();
  });
  container.addEventListener('click', () => {
    if (isTyping && document.activeElement !== field) syncField();
  });
  container.addEventListener('contextmenu', (event) => event.preventDefault());
  const scroll = (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    withGame((game) => game.scroll(isInPixels ? event.deltaY / PIXELS_PER_WHEEL_LINE : event.deltaY));
  };
  container.addEventListener('wheel', scroll, { passive: false });
}

export function listenToInput(canvas, withGame, toggleFullscreen) {
  stage = canvas;
  canvas.after(field);
  listenToKeys(withGame, toggleFullscreen);
  listenToTyping(withGame);
  listenToPointer(withGame);
  addEventListener('focus', () => withGame((game) => game.focus(true)));
  addEventListener('blur', () => withGame((game) => game.focus(false)));
  addEventListener('gamepadconnected', () => withGame(() => {}));
}

/** All gamepads act as one. They send no events, so this returns true while there is one to poll. */
export function pollGamepads(game) {
  let pads = [];
  try {
    pads = navigator.getGamepads().filter((pad) => pad?.mapping === 'standard');
  } catch {
    // The browser has no Gamepad API, or forbids it on this page.
  }
  const furthest = (a, b) => (Math.abs(b) > Math.abs(a) ? b : a);
  const now = {
    buttons: Array.from({ length: 16 }, (_, index) => pads.some((pad) => pad.buttons[index]?.pressed)),
    axes: gamepad.axes.map((_, index) => pads.map((pad) => pad.axes[index]).reduce(furthest, 0)),
  };
  for (const [index, isDown] of now.buttons.entries()) {
    if (isDown !== Boolean(gamepad.buttons[index])) game.pad(index, isDown);
  }
  for (const axis of [0, 2]) {
    const [x, y] = now.axes.slice(axis);
    if (x !== gamepad.axes[axis] || y !== gamepad.axes[axis + 1]) game.stick(axis === 2, x, y);
  }
  gamepad = now;
  return pads.length > 0;
}
