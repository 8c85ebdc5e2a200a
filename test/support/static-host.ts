// A plain web host on loopback, which serves the built app from a folder deep in its site.
import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

const BASE = '/school/class-4/games';

export async function staticHost(root = 'dist/web') {
  const files = serveStatic({ root, rewriteRequestPath: (path) => path.slice(BASE.length) });
  const server = serve({ fetch: new Hono().use(`${BASE}/*`, files).fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}${BASE}/`, close };
}
