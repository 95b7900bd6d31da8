// Firefox and WebKit as Debian has them, which Playwright cannot drive. Each is given the part of Playwright's `Page`
// that a `Visit` needs, over WebDriver's commands.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { PATIENCE_MS, scratch, startDisplay, until } from './room.js';

/** WebDriver's codes for keys that type nothing. */
const KEYS = { ArrowRight: '\uE014' };
const TIMEOUTS = { script: PATIENCE_MS, pageLoad: PATIENCE_MS };

/** Starts a program with a home folder of its own. `stop` ends it and all that it has started. */
async function startApart(program, flags, home, env = {}) {
  const child = spawn(program, flags, { env: { PATH: process.env.PATH, HOME: home, ...env }, stdio: 'ignore', detached: true });
  await once(child, 'spawn');
  const closed = once(child, 'close');
  const kill = () => child.exitCode ?? child.signalCode ?? process.kill(-child.pid, 'SIGKILL');
  process.on('exit', kill);
  return () => {
    kill();
    return closed;
  };
}

/** `send(marionetteName, httpPath, parameters)` gives a command's value. */
function pageOver(send) {
  const act = (source) => send('PerformActions', 'actions', { actions: [source] });
  const key = (type) => (name) => act({ type: 'key', id: 'keys', actions: [{ type, value: KEYS[name] }] });
  const evaluate = async (work, argument = null) => {
    const script = `const [argument, done] = arguments;
      (async () => (${work})(argument))().then((value) => ({ value }), (error) => ({ error: String(error) }))
        .then((result) => done(JSON.stringify(result)));`;
    const { value, error } = JSON.parse(await send('ExecuteAsyncScript', 'execute/async', { script, args: [argument] }));
    return error ? assert.fail(error) : value;
  };
  const click = (x, y) => {
    const move = { type: 'pointerMove', x: Math.round(x), y: Math.round(y) };
    return act({ type: 'pointer', id: 'mouse', actions: [move, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }] });
  };
  return {
    evaluate,
    goto: (url) => send('Navigate', 'url', { url }),
    keyboard: { down: key('keyDown'), up: key('keyUp') },
    mouse: { click },
    screenshot: async () => Buffer.from(await send('TakeScreenshot', 'screenshot'), 'base64'),
  };
}

/** Marionette's messages are JSON, each after its length in bytes and a colon. */
async function* messagesOf(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    for (let colon; (colon = unread.indexOf(':')) > 0; ) {
      const end = colon + 1 + Number(unread.subarray(0, colon).toString());
      if (unread.length < end) break;
      yield JSON.parse(unread.subarray(colon + 1, end));
      unread = unread.subarray(end);
    }
  }
}

export async function startFirefox() {
  const profile = fs.mkdtempSync(path.join(scratch, 'firefox-'));
  const preferences = { 'marionette.port': 0, 'network.dns.disabled': true, 'network.proxy.type': 0 };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  fs.writeFileSync(path.join(profile, 'user.js'), lines.join(''));
  const flags = ['--headless', '--marionette', '--no-remote', '--profile', profile, '--window-size=900,620'];
  const stop = await startApart(process.env.FIREFOX ?? 'firefox-esr', flags, profile);
  const portFile = path.join(profile, 'MarionetteActivePort');
  const port = await until('Firefox', () => fs.existsSync(portFile) && Number(fs.readFileSync(portFile, 'utf8')));
  const socket = net.connect(port, '127.0.0.1');
  const messages = messagesOf(socket);
  await messages.next();
  const send = async (name, _, parameters = {}) => {
    const command = JSON.stringify([0, 0, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(command)}:${command}`);
    const [, , error, result] = (await messages.next()).value ?? assert.fail('Firefox has stopped');
    return error ? assert.fail(`${name}: ${error.message}`) : result?.value;
  };
  await send('NewSession', '', { timeouts: TIMEOUTS });
  const close = () => {
    socket.destroy();
    return stop();
  };
  return { page: pageOver(send), close };
}

async function freePort() {
  const listener = net.createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

export async function startWebKit() {
  const [home, port] = [fs.mkdtempSync(path.join(scratch, 'webkit-')), await freePort()];
  // With no graphics card, compositing through OpenGL would take most of the time.
  const env = { DISPLAY: await startDisplay(), WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' };
  const close = await startApart('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], home, env);
  const request = async (address, parameters) => {
    const post = parameters && { method: 'POST', body: JSON.stringify(parameters) };
    const response = await fetch(`http://127.0.0.1:${port}/${address}`, post);
    const { value } = await response.json();
    return response.ok ? value : assert.fail(`${address}: ${value.error} ${value.message}`);
  };
  await until('WebKitWebDriver', () => request('status').catch(() => false));
  const { sessionId } = await request('session', { capabilities: { alwaysMatch: { timeouts: TIMEOUTS } } });
  return { page: pageOver((_, address, parameters) => request(`session/${sessionId}/${address}`, parameters)), close };
}
