import { join } from 'node:path';

export function logPathIn(homeDir: string): string {
  return join(homeDir, 'palenque.log');
}
