// Keys, typing, mouse, fingers and gamepads. `tell` hands a function the game, and wakes it.

const PIXELS_PER_WHEEL_LINE = 48;
const MOUSE_BUTTONS = 3;
const [LEFT, RIGHT] = [0, 1];
/** With Ctrl, these are the games'. All other shortcuts stay the browser's. */
const OWN_SHORTCUTS = ['A', 'C', 'S', 'X', 'Y', 'Z'];

/** What the key shows, if the modifiers leave that known. */
const keyCap = ({ key, shiftKey, altKey }) => (altKey || (shiftKey && !/^[a-z]$/i.test(key)) ? '' : key);

/** As `Input::letter`: layouts of other scripts go by the US letter. */
const shortcutLetter = ({ key, code }) => (/^[ -~]$/.test(key) ? key.toUpperCase() : code.replace('Key', ''));
/** A phone's keyboard reports Backspace only where there is something to delete. */
const FILLER = '\u200b';

/** An unseen field that takes the typing, for input methods, pasting and a phone's keyboard. */
const field = Object.assign(document.createElement('input'), { autocomplete: 'off', spellcheck: false });
field.setAttribute('autocapitalize', 'off');
field.style.cssText = 'position: fixed; width: 1px; opacity: 0; pointer-events: none; font-size: 16px';
let stage = null;
let isTyping = false;
let gamepad = { buttons: [], axes: [0, 0, 0, 0] };

export function startTyping(across, down) {
  const box = stage.getBoundingClientRect();
  field.style.left = `${box.left + across * box.width}px`;
  field.style.top = `${box.top + down * box.height}px`;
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
    // A page that came over plain HTTP has only the old way.
    field.value = text;
    field.focus({ preventScroll: true });
    field.select();
    if (!document.execCommand('copy')) prompt('', text);
    syncField();
  }
}

function listenToKeys(tell, toggleFullscreen) {
  const held = new Set();
  // The page's own links need Tab and Enter once the game has stopped.
  let hasFailed = false;
  stage.addEventListener('failed', () => (hasFailed = true));
  addEventListener('keydown', (event) => {
    if (hasFailed || event.isComposing || event.keyCode === 229) return;
    if (event.code === 'F11' || (event.code === 'Enter' && event.altKey)) {
      event.preventDefault();
      return event.repeat || toggleFullscreen();
    }
    // Ctrl with Alt is AltGr on Windows, and types.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const types = !isShortcut && ([...event.key].length === 1 || event.key === 'Dead');
    const isOurs = isShortcut ? OWN_SHORTCUTS.includes(shortcutLetter(event)) : !event.altKey && !/^F\d/.test(event.code);
    const goesToField = types && document.activeElement === field;
    if (isOurs && !goesToField) event.preventDefault();
    held.add(event.code);
    tell((game) => {
      if (!event.repeat) game.key(event.code, true, keyCap(event));
      if (types && !goesToField && event.key !== 'Dead') game.text(event.key);
    });
  });
  addEventListener('keyup', (event) => {
    // A Mac reports no release of a key while Command is down.
    for (const code of event.key === 'Meta' ? [event.code, ...held] : [event.code]) {
      held.delete(code);
      tell((game) => game.key(code, false, ''));
    }
  });
}

function listenToTyping(tell) {
  const commit = () => {
    const [typed, isErased] = [field.value.replaceAll(FILLER, ''), field.value === ''];
    field.value = FILLER;
    tell((game) => {
      game.compose('');
      if (typed) game.text(typed);
      if (isErased) [true, false].forEach((isDown) => game.key('Backspace', isDown, ''));
    });
  };
  field.addEventListener('input', (event) => event.isComposing || commit());
  field.addEventListener('compositionend', commit);
  field.addEventListener('compositionupdate', (event) =>
    tell((game) => game.compose(event.data.replaceAll(FILLER, ''))),
  );
}

function point(game, { clientX, clientY }) {
  const box = stage.getBoundingClientRect();
  const scale = stage.width / box.width;
  game.point((clientX - box.left) * scale, (clientY - box.top) * scale);
}

/** Pointer events report only the first button down and the last one up, so the rest come from comparing. */
function mouseFollower() {
  let before = 0;
  return (game, event) => {
    point(game, event);
    for (let index = 0; index < MOUSE_BUTTONS; index += 1) {
      if ((before ^ event.buttons) & (1 << index)) game.mouse(index, Boolean(event.buttons & (1 << index)));
    }
    before = event.buttons;
  };
}

/** The first finger is the pointer and its left button. A second one, anywhere, is the right button. */
function fingerFollower() {
  let [first, second, isSpoilt] = [null, null, false];
  return (game, event) => {
    const [isDown, isUp] = [event.type === 'pointerdown', ['pointerup', 'pointercancel'].includes(event.type)];
    if (isDown && first === null) {
      [first, isSpoilt] = [event.pointerId, false];
      game.touch();
      point(game, event);
      game.mouse(LEFT, true);
    } else if (isDown && second === null) {
      [second, isSpoilt] = [event.pointerId, true];
      game.mouse(RIGHT, true);
    } else if (event.pointerId === second && isUp) {
      second = null;
      game.mouse(RIGHT, false);
    } else if (event.pointerId === first) {
      // Letting go above the stage makes no click.
      const cancels = isUp && (isSpoilt || event.type === 'pointercancel');
      point(game, cancels ? { clientX: event.clientX, clientY: -1 } : event);
      if (isUp) {
        first = null;
        game.mouse(LEFT, false);
      }
    }
  };
}

function listenToPointer(tell) {
  const [room, mouse, finger] = [stage.parentElement, mouseFollower(), fingerFollower()];
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) {
    addEventListener(type, (event) => tell((game) => (event.pointerType === 'touch' ? finger : mouse)(game, event)));
  }
  room.style.touchAction = 'none';
  room.addEventListener('pointerleave', (event) => event.pointerType === 'touch' || tell((game) => game.leave()));
  // A click must not take the focus from the field, and a phone opens its keyboard only during one.
  room.addEventListener('mousedown', (event) => isTyping && event.preventDefault());
  room.addEventListener('click', () => isTyping && document.activeElement !== field && syncField());
  room.addEventListener('contextmenu', (event) => event.preventDefault());
  const scroll = (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    tell((game) => game.scroll(isInPixels ? event.deltaY / PIXELS_PER_WHEEL_LINE : event.deltaY));
  };
  room.addEventListener('wheel', scroll, { passive: false });
}

export function listenToInput(canvas, tell, toggleFullscreen) {
  stage = canvas;
  canvas.after(field);
  listenToKeys(tell, toggleFullscreen);
  listenToTyping(tell);
  listenToPointer(tell);
  addEventListener('focus', () => tell((game) => game.focus(true)));
  addEventListener('blur', () => tell((game) => game.focus(false)));
  addEventListener('gamepadconnected', () => tell(() => {}));
}

/** All gamepads act as one. They send no events, so this is true while there is one to keep asking. */
export function pollGamepads(game) {
  let pads = [];
  try {
    pads = navigator.getGamepads().filter((pad) => pad?.mapping === 'standard');
  } catch {
    // The browser has none, or keeps them from this page.
  }
  const furthest = (a, b) => (Math.abs(b) > Math.abs(a) ? b : a);
  const now = {
    buttons: Array.from({ length: 16 }, (_, index) => pads.some((pad) => pad.buttons[index]?.pressed)),
    axes: gamepad.axes.map((_, index) => pads.map((pad) => pad.axes[index]).reduce(furthest, 0)),
  };
  now.buttons.forEach((isDown, index) => isDown === Boolean(gamepad.buttons[index]) || game.pad(index, isDown));
  for (const axis of [0, 2]) {
    const [x, y] = now.axes.slice(axis);
    if (x !== gamepad.axes[axis] || y !== gamepad.axes[axis + 1]) game.stick(axis === 2, x, y);
  }
  gamepad = now;
  return pads.length > 0;
}
