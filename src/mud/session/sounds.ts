import { isIPv6 } from 'node:net';
import { scalar, section } from '../../base/schema.js';
import type { Player } from '../accounts/player.js';
import type { Players } from '../accounts/players.js';
import type { Configuration } from '../config/configuration.js';
import { configSection, type Setting } from '../config/part.js';
import type { Link } from '../net/link.js';
import { CUES_PATH } from './cues.js';

/** Clients add a file's name to it as it is, so it must end in a slash. */
function parseFolderUrl(text: string): string | null {
  const written = text.trim();
  if (written === '') return '';
  if (!/^https?:\/\/[^\s?#]+$/i.test(written) || !URL.canParse(written)) return null;
  return written.endsWith('/') ? written : `${written}/`;
}

const folderUrl = scalar(
  "the address of a folder, such as https://example.org/sounds/, or ''",
  parseFolderUrl,
  (url) => url,
);

export const soundsConfig = configSection(
  'sounds',
  section({ url: folderUrl, cuesUrl: folderUrl }),
);

/** Tells each client where to fetch the files that `Client.Media.Play` names. */
export class Sounds {
  /** Null while no web port is open to serve the shipped ones. */
  webPort: number | null = null;
  private readonly config: Setting<{ readonly url: string; readonly cuesUrl: string }>;

  constructor(players: Players, configuration: Configuration) {
    this.config = configuration.setting(soundsConfig);
    players.onLogin((player) => this.announce(player));
    configuration.onReload(() => {
      for (const player of players.all()) this.announce(player);
    });
  }

  private announce({ session }: Player): void {
    if (!session) return;
    const own = this.config().url;
    const shipped = this.shippedFolder(session.link);
    session.cuesUrl = own === '' ? undefined : shipped;
    const url = own || shipped;
    if (url) session.gmcp('Client.Media.Default', { url });
  }

  /** A telnet client is sent to the address that it reached, and a browser to its own site. */
  private shippedFolder({ localAddress }: Link): string | undefined {
    const { cuesUrl } = this.config();
    if (cuesUrl !== '') return cuesUrl;
    if (this.webPort === null) return undefined;
    if (localAddress === undefined) return CUES_PATH;
    return `http://${isIPv6(localAddress) ? `[${localAddress}]` : localAddress}:${this.webPort}${CUES_PATH}`;
  }
}
