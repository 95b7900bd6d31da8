// WebSockets, known to Rust by number, and the seat's ticket.

const TICKET = `parlor/ticket${location.pathname}`;

const lines = new Map();
let linesSoFar = 0;
let signalled = () => {};

export const milliseconds = () => performance.now();

export function onSignal(listener) {
  signalled = listener;
}

export function open(url) {
  const [id, line] = [++linesSoFar, { signals: [] }];
  lines.set(id, line);
  const signal = (kind, text = '') => {
    line.signals.push([kind, text]);
    if (lines.has(id)) signalled();
  };
  try {
    line.socket = new WebSocket(url);
  } catch (error) {
    const isMixed = error.name === 'SecurityError';
    line.signals.push(['closed', isMixed ? 'a page from https can reach only a wss:// server' : error.message]);
    return id;
  }
  line.socket.onopen = () => signal('opened');
  line.socket.onmessage = ({ data }) => typeof data === 'string' && signal('text', data);
  // A browser keeps the true cause to itself.
  line.socket.onclose = ({ reason }) => signal('closed', reason || 'the connection failed or was closed');
  return id;
}

export function send(id, text) {
  const { socket } = lines.get(id);
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

export const receive = (id) => lines.get(id).signals.shift();

export function close(id) {
  lines.get(id).socket?.close();
  lines.delete(id);
}

export function usualServer() {
  const { server, home } = document.getElementById('stage').dataset;
  return server || new URL(home ?? '.', location.href).href;
}

/** The table that the address invites to. It leaves the address, so that a later reload does not ask again. */
export function takeTable() {
  const address = new URL(location.href);
  const table = address.searchParams.get('table') ?? undefined;
  if (table !== undefined) {
    address.searchParams.delete('table');
    history.replaceState(null, '', address);
  }
  return table;
}

export function loadTicket() {
  try {
    return sessionStorage.getItem(TICKET) ?? undefined;
  } catch {
    return undefined;
  }
}

export function storeTicket(json) {
  try {
    if (json === undefined) sessionStorage.removeItem(TICKET);
    else sessionStorage.setItem(TICKET, json);
    return undefined;
  } catch (error) {
    return error.message;
  }
}
