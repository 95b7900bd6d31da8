// Puts the site under a path at 127.0.0.1, which counts as secure, behind a network that can fail.

import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { server, site } from './room.js';

const PATH = '/some/where/';
export const { code: CODE, version: VERSION } = JSON.parse(fs.readFileSync(path.join(site, 'files.json')));
export const NEXT_CODE = 'code-next';

/**
 * Its `network` is `up`, `down` or `stalled`. With `isNext` it serves the next version, and no file of this one.
 * A request for a file that `drops` matches is cut off.
 */
export async function startProxy(t) {
  const proxy = { network: 'up', isNext: false, drops: null, dropped: 0 };
  const listener = http.createServer(async (request, response) => {
    if (proxy.network === 'stalled') return;
    if (proxy.network === 'down' || proxy.drops?.test(request.url)) {
      proxy.dropped += 1;
      return void request.socket.destroy();
    }
    const isGone = !request.url.startsWith(PATH) || request.url.includes(proxy.isNext ? CODE : NEXT_CODE);
    if (isGone) return void response.writeHead(404).end();
    const answer = await fetch(`http://127.0.0.1:${server.port}/${request.url.slice(PATH.length).replace(NEXT_CODE, CODE)}`);
    const type = answer.headers.get('content-type') ?? 'text/plain';
    let body = Buffer.from(await answer.arrayBuffer());
    if (proxy.isNext && /html|json/.test(type)) body = String(body).replaceAll(CODE, NEXT_CODE).replace(VERSION, 'next');
    // So whatever loads with no network has come from the worker.
    response.writeHead(answer.status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  t.after(() => listener.close().closeAllConnections());
  return Object.assign(proxy, { root: `http://127.0.0.1:${listener.address().port}${PATH}` });
}
