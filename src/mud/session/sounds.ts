import { scalar, section } from '../../base/schema.js';
import type { Player } from '../accounts/player.js';
import type { Players } from '../accounts/players.js';
import type { Configuration } from '../config/configuration.js';
import { configSection } from '../config/part.js';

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

export const soundsConfig = configSection('sounds', section({ url: folderUrl }));

/** Tells each client where to fetch the files that `Client.Media.Play` names. */
export function installSounds(players: Players, configuration: Configuration): void {
  const sounds = configuration.setting(soundsConfig);
  const announce = (player: Player): void => {
    const { url } = sounds();
    if (url !== '') player.gmcp('Client.Media.Default', { url });
  };
  players.on('entered', announce).on('returned', announce);
  configuration.onReload(() => {
    for (const player of players.all()) announce(player);
  });
}
