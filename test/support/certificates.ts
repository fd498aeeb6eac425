import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryHome } from './homes.js';

/** A new certificate for 127.0.0.1, signed by its own key. */
export function selfSigned() {
  const folder = temporaryHome();
  const [tlsCert, tlsKey] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1';
  const subject = '-subj /CN=localhost -addext subjectAltName=IP:127.0.0.1';
  const args = [...`${request} ${subject}`.split(' '), '-keyout', tlsKey, '-out', tlsCert];
  execFileSync('openssl', args, { stdio: 'pipe' });
  return { tlsCert, tlsKey, ca: readFileSync(tlsCert, 'utf8') };
}
