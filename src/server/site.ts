// What the server answers over HTTP: the browser app's files, its health, and a host's wish to let phones in.
import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';
import * as v from 'valibot';
import type { Health, Ticket } from '../rooms/protocol.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

const TICKET = v.object({ code: v.string(), token: v.string() });
const TICKET_BYTES = 1000;

export interface SiteServices {
  health(request: IncomingMessage): Promise<Health>;
  /** Gives whether the asker has the right to. */
  letPhonesIn(request: IncomingMessage, ticket: Ticket): Promise<boolean>;
}

export function site(folder: string, { health, letPhonesIn }: SiteServices) {
  const app = new Hono<{ Bindings: HttpBindings }>();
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
    const state = await health(c.env.incoming);
    return c.json(state, state.rooms ? 200 : 503, { 'Cache-Control': 'no-store' });
  });
  const tooLong = bodyLimit({ maxSize: TICKET_BYTES, onError: (c) => c.text('That request is too long.', 413) });
  app.post('/lan', tooLong, async (c) => {
    const ticket = await c.req.json().catch(() => null);
    if (v.is(TICKET, ticket) && (await letPhonesIn(c.env.incoming, ticket))) return c.body(null, 204);
    return c.text("Only a room's host, at the server's own computer, may let phones in.", 403);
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
