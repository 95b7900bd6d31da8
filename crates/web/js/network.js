// WebSockets, known to Rust by number, and the seat's ticket.

const TICKET_KEY = `parlor/ticket${location.pathname}`;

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

export function usualServer() {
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

export function loadTicket() {
  try {
    return sessionStorage.getItem(TICKET_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function storeTicket(json) {
  try {
    if (json === undefined) sessionStorage.removeItem(TICKET_KEY);
    else sessionStorage.setItem(TICKET_KEY, json);
    return undefined;
  } catch (error) {
    return error.message;
  }
}
