// WebSockets, known to Rust by number, and the seat's ticket.

const TAB_KEY = `parlor/ticket${location.pathname}`;
/** Outside `parlor/`, where the games' files are. */
const BROWSER_KEY = `parlor-ticket${new URL('.', location.href).pathname}`;

const connections = new Map();
let lastId = 0;
let notify = () => {};

export const milliseconds = () => performance.now();

export function onSignal(listener) {
  notify = listener;
}

export function open(url) {
  lastId += 1;
  const id = lastId;
  const connection = { signals: [] };
  connections.set(id, connection);
  const signal = (kind, text = '') => {
    connection.signals.push([kind, text]);
    if (connections.has(id)) notify();
  };
  try {
    connection.socket = new WebSocket(url);
  } catch (error) {
    const isMixedContent = error.name === 'SecurityError';
    const cause = isMixedContent ? 'a page from https can reach only a wss:// server' : error.message;
    connection.signals.push(['closed', cause]);
    return id;
  }
  connection.socket.onopen = () => signal('opened');
  connection.socket.onmessage = ({ data }) => {
    if (typeof data === 'string') signal('text', data);
  };
  // Browsers do not reveal why a connection failed.
  connection.socket.onclose = ({ reason }) => signal('closed', reason || 'the connection failed or was closed');
  return id;
}

export function send(id, text) {
  const { socket } = connections.get(id);
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

export const receive = (id) => connections.get(id).signals.shift();

export function close(id) {
  connections.get(id).socket?.close();
  connections.delete(id);
}

export function defaultServer() {
  const { server, home } = document.getElementById('stage').dataset;
  return server || new URL(home ?? '.', location.href).href;
}

/** The table that the URL invites to. It is removed from the URL, so that a reload does not join again. */
export function takeTable() {
  const url = new URL(location.href);
  const table = url.searchParams.get('table') ?? undefined;
  if (table !== undefined) {
    url.searchParams.delete('table');
    history.replaceState(null, '', url);
  }
  return table;
}

// The browser keeps the ticket for every tab. The tab that has the seat keeps a copy too, by which a reload knows to go
// straight back, and which still holds if another tab has taken a seat since.

function read(storage, key) {
  try {
    return window[storage].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export const wasSeatedHere = () => read('sessionStorage', TAB_KEY) !== undefined;

/** The ticket that this tab last read or wrote, and so may forget. */
let held;

export function loadTicket() {
  held = read('sessionStorage', TAB_KEY) ?? read('localStorage', BROWSER_KEY);
  return held;
}

export function storeTicket(json) {
  try {
    if (json === undefined) {
      if (read('localStorage', BROWSER_KEY) === held) localStorage.removeItem(BROWSER_KEY);
      sessionStorage.removeItem(TAB_KEY);
    } else {
      held = json;
      sessionStorage.setItem(TAB_KEY, json);
      localStorage.setItem(BROWSER_KEY, json);
    }
    return undefined;
  } catch (error) {
    return error.message;
  }
}
