// Keys, typing, mouse, fingers and gamepads. `withGame` calls a function with the game, and wakes the loop.

const PIXELS_PER_WHEEL_LINE = 48;
const MOUSE_BUTTONS = 3;
const LEFT = 0;
/** As `parlor_engine::MAX_GAMEPADS`. */
const MAX_GAMEPADS = 8;
/** A smaller tilt is reported as none, so that a jittering stick is no input. The engine's dead zone is larger. */
const DEAD_ZONE = 0.15;
/** With Ctrl, these go to the game. The browser keeps all other shortcuts. */
const GAME_SHORTCUTS = ['A', 'C', 'O', 'S', 'X', 'Y', 'Z'];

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
/** The game's text field, in fractions of the stage, while it has the keyboard. */
let typingArea = null;
/** By number. Each keeps its `id` and `index` while it is unplugged, to be known again. */
const gamepads = [];

export function startTyping(x, y, width, height) {
  const box = stage.getBoundingClientRect();
  field.style.left = `${box.left + x * box.width}px`;
  field.style.top = `${box.top + y * box.height}px`;
  typingArea = { x, y, width, height };
  queueMicrotask(syncField);
}

export function stopTyping() {
  typingArea = null;
  queueMicrotask(syncField);
}

function syncField() {
  if (!typingArea) return field.blur();
  field.value = FILLER;
  field.focus({ preventScroll: true });
}

function isInTypingArea(event) {
  const [x, y] = positionOf(event);
  const [across, down] = [x / stage.width - typingArea.x, y / stage.height - typingArea.y];
  return across >= 0 && across <= typingArea.width && down >= 0 && down <= typingArea.height;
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

/** Whether a key is meant for a form on the page around the game. */
function isForPage(event) {
  const [target] = event.composedPath();
  return target !== field && Boolean(target.isContentEditable || target.matches?.('input, textarea, select'));
}

function listenToKeys(withGame, toggleFullscreen) {
  const held = new Set();
  // The page's own links need Tab and Enter once the game has stopped.
  let hasFailed = false;
  stage.addEventListener('failed', () => (hasFailed = true));
  addEventListener('keydown', (event) => {
    if (hasFailed || isForPage(event) || event.isComposing || event.keyCode === 229) return;
    if (event.code === 'F11' || (event.code === 'Enter' && event.altKey)) {
      event.preventDefault();
      if (!event.repeat) toggleFullscreen();
      return;
    }
    // Ctrl with Alt is AltGr on Windows, which types characters.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const isText = !isShortcut && ([...event.key].length === 1 || event.key === 'Dead');
    let isForGame = isShortcut
      ? GAME_SHORTCUTS.includes(shortcutLetter(event))
      : !event.altKey && !/^F\d/.test(event.code);
    // In an editor F5 tries the draft out. Anywhere else it reloads the page.
    if (event.code === 'F5' && !isShortcut) withGame((game) => (isForGame = game.isEditing()));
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

/** In the canvas's pixels. */
function positionOf({ clientX, clientY }) {
  const box = stage.getBoundingClientRect();
  return [((clientX - box.left) * stage.width) / box.width, ((clientY - box.top) * stage.height) / box.height];
}

const isLift = ({ type }) => type === 'pointerup' || type === 'pointercancel';

/** A press elsewhere belongs to the page around the game. */
const isPressOnGame = (event) => event.type === 'pointerdown' && event.composedPath().includes(stage.parentElement);

/** Pointer events report only the first button down and the last one up, so this watches `buttons` for changes. */
function mouseTracker() {
  let before = 0;
  return (game, event) => {
    game.pointerMoved(...positionOf(event));
    if (before === 0 && !isPressOnGame(event)) return;
    for (let index = 0; index < MOUSE_BUTTONS; index += 1) {
      if ((before ^ event.buttons) & (1 << index)) game.mouse(index, Boolean(event.buttons & (1 << index)));
    }
    before = event.buttons;
  };
}

/** The first finger is the pointer and its left button. */
function firstFingerAsMouse() {
  let first = null;
  return (game, event) => {
    if (event.type === 'pointerdown' && first === null) {
      first = event.pointerId;
      game.touch();
      game.pointerMoved(...positionOf(event));
      game.mouse(LEFT, true);
    } else if (event.pointerId === first) {
      if (event.type !== 'pointercancel') game.pointerMoved(...positionOf(event));
      if (isLift(event)) {
        first = null;
        game.mouse(LEFT, false);
      }
    }
  };
}

/** The mouse's events come while the finger is down, so that the engine knows them for a finger's. */
function fingerTracker() {
  const down = new Set();
  const actAsMouse = firstFingerAsMouse();
  return (game, event) => {
    if (isPressOnGame(event) || (event.type === 'pointerdown' && down.size > 0)) down.add(event.pointerId);
    if (!down.has(event.pointerId)) return;
    // A cancellation may carry no position. Given none, the engine keeps the last.
    const position = event.type === 'pointercancel' ? [NaN, NaN] : positionOf(event);
    const report = () => game.finger(event.pointerId, event.type, ...position);
    if (isLift(event)) {
      down.delete(event.pointerId);
      actAsMouse(game, event);
      report();
    } else {
      report();
      actAsMouse(game, event);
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
  // A click must not take the focus from the field.
  container.addEventListener('mousedown', (event) => {
    if (typingArea) event.preventDefault();
  });
  let isFinger = false;
  container.addEventListener('pointerdown', (event) => (isFinger = event.pointerType !== 'mouse'));
  container.addEventListener('click', (event) => {
    if (!typingArea) return;
    // iOS opens its keyboard only for a focus that is gained during a tap, and the game gave it in a frame.
    if (isFinger && isInTypingArea(event)) field.blur();
    if (document.activeElement !== field) syncField();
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
  if (matchMedia('(pointer: coarse)').matches) queueMicrotask(() => withGame((game) => game.expectTouch()));
}

function connectedGamepads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad?.mapping === 'standard');
  } catch {
    // The browser has no Gamepad API, or forbids it on this page.
    return [];
  }
}

const isSameGamepad = (a, b) => a.id === b.id && a.index === b.index;

/** The number that it had before, or -1 if none is free. A stranger gets an absent gamepad's only as a last resort. */
function numberFor(pad) {
  const vacant = (suits) => gamepads.findIndex((known) => !known.isConnected && suits(known));
  const choices = [
    vacant((known) => isSameGamepad(known, pad)),
    vacant((known) => known.id === pad.id),
    gamepads.length < MAX_GAMEPADS ? gamepads.length : -1,
    vacant(() => true),
  ];
  return choices.find((number) => number >= 0) ?? -1;
}

function reportChanges(game, number, pad) {
  const { buttons, sticks } = gamepads[number];
  for (const [index, { pressed }] of pad.buttons.entries()) {
    if (pressed !== Boolean(buttons[index])) game.pad(number, index, pressed);
    buttons[index] = pressed;
  }
  for (const side of [0, 1]) {
    const tilt = [pad.axes[side * 2], pad.axes[side * 2 + 1]];
    const [x, y] = Math.hypot(...tilt) > DEAD_ZONE ? tilt : [0, 0];
    if (x !== sticks[side][0] || y !== sticks[side][1]) game.stick(number, side === 1, x, y);
    sticks[side] = [x, y];
  }
}

/** Gamepads send no events for their buttons, so this returns true while there is one to poll. */
export function pollGamepads(game) {
  const pads = connectedGamepads();
  for (const [number, known] of gamepads.entries()) {
    if (known.isConnected && !pads.some((pad) => isSameGamepad(known, pad))) {
      known.isConnected = false;
      game.plug(number, false);
    }
  }
  for (const pad of pads) {
    let number = gamepads.findIndex((known) => known.isConnected && isSameGamepad(known, pad));
    if (number < 0) {
      number = numberFor(pad);
      if (number < 0) continue;
      gamepads[number] = { id: pad.id, index: pad.index, isConnected: true, buttons: [], sticks: [[0, 0], [0, 0]] };
      game.plug(number, true);
    }
    reportChanges(game, number, pad);
  }
  return pads.length > 0;
}
