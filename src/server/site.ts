// What the server answers over HTTP: the browser app's files and its health, and nothing else.
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';
import type { Health } from '../rooms/protocol.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

export function site(folder: string, health: () => Promise<Health>): Hono {
  const app = new Hono();
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        imgSrc: [...SELF, 'data:'],
        fontSrc: SELF,
        connectSrc: SELF,
        workerSrc: SELF,
        manifestSrc: SELF,
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: NONE,
      },
      xFrameOptions: 'DENY',
      // These need HTTPS, and a browser complains of them on a plain address. They are a proxy's to add.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.get('/health', async (c) => {
    const state = await health();
    return c.json(state, state.rooms ? 200 : 503, { 'Cache-Control': 'no-store' });
  });
  app.use(compress(), async (c, next) => {
    await next();
    // An asset's name changes with its content. The rest must be asked for each time, or an upgrade would not show.
    const lasting = c.res.ok && c.req.path.startsWith('/assets/');
    c.header('Cache-Control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
  });
  app.get('*', serveStatic({ root: folder }));
  app.onError((_, c) => c.text('That request could not be answered.', 500));
  return app;
}
