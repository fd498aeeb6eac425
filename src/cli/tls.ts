import { X509Certificate, createPrivateKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import type { Certificate } from '../mud/net/tls-handshakes.js';
import { Failure, causeOf } from './failure.js';

export interface TlsFlags {
  readonly tlsPort?: number;
  readonly tlsCert?: string;
  readonly tlsKey?: string;
}

export interface TlsSettings {
  readonly port: number;
  readonly certificate: Certificate;
}

function readPem<Parsed>(
  flag: string,
  path: string,
  expected: string,
  parse: (pem: Buffer) => Parsed,
): { pem: Buffer; parsed: Parsed } {
  let pem: Buffer;
  try {
    pem = readFileSync(path);
  } catch (error) {
    throw new Failure(`Cannot read ${flag} ${path}: ${causeOf(error)}`);
  }
  try {
    return { pem, parsed: parse(pem) };
  } catch {
    throw new Failure(`${flag} ${path} is not ${expected}.`);
  }
}

/** Reads the operator's certificate, or gives nothing when TLS was not asked for. */
export function readTlsSettings({ tlsPort, tlsCert, tlsKey }: TlsFlags): TlsSettings | undefined {
  if ((tlsPort ?? tlsCert ?? tlsKey) === undefined) return undefined;
  if (tlsPort === undefined || tlsCert === undefined || tlsKey === undefined) {
    throw new Failure('TLS needs all three of --tls-port, --tls-cert and --tls-key.');
  }
  const cert = readPem('--tls-cert', tlsCert, 'a certificate in PEM', (pem) => {
    return new X509Certificate(pem.toString());
  });
  const key = readPem('--tls-key', tlsKey, 'an unencrypted private key in PEM', createPrivateKey);
  if (!cert.parsed.checkPrivateKey(key.parsed)) {
    throw new Failure(`--tls-key ${tlsKey} is not the key of the certificate ${tlsCert}.`);
  }
  const certificate = { cert: cert.pem, key: key.pem };
  try {
    createSecureContext(certificate);
  } catch (error) {
    throw new Failure(`Cannot use the certificate ${tlsCert}: ${causeOf(error)}`);
  }
  return { port: tlsPort, certificate };
}
