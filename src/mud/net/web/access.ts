import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { z } from 'zod';
import { scalar } from '../../../base/schema.js';
import { isTrusted, netLimitsShape, plainAddress } from '../limits.js';

export interface WebAccess {
  /** Sites, besides the server's own, whose pages may connect. */
  readonly origins: readonly string[];
  /** Addresses and ranges that are believed when they say whom they forward. */
  readonly proxies: readonly string[];
}

const LOOPBACK = ['127.0.0.0/8', '::1'];
const LOOPBACK_NAME = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function parseSite(text: string): URL | null {
  const url = URL.canParse(text) ? new URL(text) : null;
  return url && ['http:', 'https:'].includes(url.protocol) ? url : null;
}

const site = scalar(
  'the address of a site, such as https://mud.example.org',
  (text) => parseSite(text)?.origin ?? null,
  (text) => text,
);

export const webAccessShape = {
  origins: z.array(site, { error: 'expected a list of sites, such as [https://mud.example.org]' }),
  proxies: netLimitsShape.trusted,
};

/** Any page can make a browser open a WebSocket, so the server has to ask which page it was. */
export function isOriginAllowed({ headers, socket }: IncomingMessage, access: WebAccess): boolean {
  // Browsers always say. Any other program could as well use telnet.
  if (headers.origin === undefined) return true;
  const page = parseSite(headers.origin);
  if (!page) return false;
  if (access.origins.includes(page.origin)) return true;
  if (page.host !== headers.host?.toLowerCase()) return false;
  // A foreign site can point its own name at 127.0.0.1, and would then pass for the same host.
  const isLocal = isTrusted(plainAddress(socket.localAddress ?? ''), LOOPBACK);
  return !isLocal || LOOPBACK_NAME.test(page.hostname);
}

/** The peer's address or, when the peer is a proxy, the last one before the known proxies. */
export function playerAddress({ headers, socket }: IncomingMessage, access: WebAccess): string {
  const hops = String(headers['x-forwarded-for'] ?? '').split(',');
  let address = plainAddress(socket.remoteAddress ?? '');
  while (isTrusted(address, access.proxies)) {
    const earlier = plainAddress(hops.pop()?.trim() ?? '');
    if (isIP(earlier) === 0) break;
    address = earlier;
  }
  return address;
}
