import { BlockList, isIP } from 'node:net';
import { z } from 'zod';
import { scalar, wholeNumber } from '../../base/schema.js';

export interface NetLimits {
  readonly lineBytes: number;
  readonly subnegotiationBytes: number;
  readonly commandsPerSecond: number;
  readonly commandBurst: number;
  readonly commandsWaiting: number;
  readonly unreadOutputBytes: number;
  readonly connections: number;
  readonly connectionsPerAddress: number;
  /** Addresses and CIDR ranges that are exempt from per-address and rate limits. */
  readonly trusted: readonly string[];
}

interface Subnet {
  readonly network: string;
  readonly prefix: number;
}

const ADDRESS_BITS = { ipv4: 32, ipv6: 128 };

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return address.includes(':') ? 'ipv6' : 'ipv4';
}

function parseSubnet(text: string): Subnet | null {
  const [, network = '', written] = /^([^/%]+)(?:\/(\d+))?$/.exec(text.trim()) ?? [];
  if (isIP(network) === 0) return null;
  const bits = ADDRESS_BITS[familyOf(network)];
  const prefix = written === undefined ? bits : Number(written);
  return prefix <= bits ? { network, prefix } : null;
}

const trustedAddress = scalar(
  'an IP address or a range, such as 127.0.0.1, ::1 or 10.0.0.0/8',
  (text) => (parseSubnet(text) ? text.trim() : null),
  (text) => text,
);

export const netLimitsShape = {
  lineBytes: wholeNumber(16),
  subnegotiationBytes: wholeNumber(16),
  commandsPerSecond: wholeNumber(1),
  commandBurst: wholeNumber(1),
  commandsWaiting: wholeNumber(1),
  unreadOutputBytes: wholeNumber(1024),
  connections: wholeNumber(1),
  connectionsPerAddress: wholeNumber(1),
  trusted: z.array(trustedAddress, { error: 'expected a list of addresses, such as [127.0.0.1]' }),
};

/** One spelling for an IPv4 peer, whether it reached an IPv4 or a dual-stack socket. */
export function plainAddress(address: string): string {
  return address.replace(/^::ffff:(?=\d+\.)/i, '');
}

export function isTrusted(address: string, trusted: readonly string[]): boolean {
  if (trusted.length === 0) return false;
  const ranges = new BlockList();
  for (const subnet of trusted.map(parseSubnet)) {
    if (subnet) ranges.addSubnet(subnet.network, subnet.prefix, familyOf(subnet.network));
  }
  return ranges.check(address, familyOf(address));
}
