/** Vite's server stands in for the host's own here, and signs the tokens. The secret never goes to a browser. */

import { randomUUID } from 'node:crypto';
import { env } from 'node:process';

import { SignJWT } from 'jose';

function handoffToken(user) {
  return new SignJWT({ sub: user, name: user, aud: 'critical-path', jti: randomUUID() })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('60s')
    .sign(new TextEncoder().encode(env.CRITICAL_PATH_HANDOFF_SECRET));
}

/** A real host finds the user in its own session, and believes no bare cookie. */
async function answerWithToken(request, response) {
  const user = /(?:^|; )user=([^;]*)/.exec(request.headers.cookie ?? '')?.[1] ?? 'user-1';
  if (!user) return response.writeHead(401).end();
  response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify({ token: await handoffToken(user) }));
}

function addTokenRoute(server) {
  if (!env.CRITICAL_PATH_HANDOFF_SECRET) throw new Error("Set CRITICAL_PATH_HANDOFF_SECRET to the game's own value.");
  server.middlewares.use('/critical-path-token', answerWithToken);
}

const address = { host: 'localhost', port: 8001, strictPort: true };

export default {
  plugins: [{ name: 'token-route', configureServer: addTokenRoute, configurePreviewServer: addTokenRoute }],
  server: address,
  preview: address,
};
