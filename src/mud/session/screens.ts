import { z } from 'zod';
import type { Catalogue } from '../../base/text/catalogue.js';
import { type Language, LANGUAGES } from '../../base/text/message.js';
import { type Display, layOut, type Output, painterFor } from '../../base/text/output.js';
import {
  COLOR,
  LANGUAGE,
  LINKS,
  preferenceIn,
  type Preferences,
  READER,
} from '../accounts/preferences.js';
import { configSection, type Setting } from '../config/part.js';
import { encodeText } from '../net/encoding.js';
import type { Charset, Terminal } from '../net/link.js';
import { asBytes, type Chunk } from '../net/outbox.js';

export const defaultLanguageConfig = configSection('language', z.enum(LANGUAGES));

/** A display with its encoding: all that decides the bytes of an output. */
export interface Screen extends Display {
  readonly charset: Charset;
}

const NARROWEST = 20;
const WIDEST = 255;

export function encoded(output: Output, screen: Screen): Chunk {
  const paint = painterFor(screen);
  let text = '';
  for (const row of layOut(output, screen)) text += `${paint(row)}\r\n`;
  return encodeText(text, screen.charset);
}

/** An output for many readers, rendered once for each kind of screen among them. */
export class Speech {
  /** Apart from the others, since most speeches never need a map. */
  private first: { readonly screen: Screen; readonly bytes: Buffer } | null = null;
  private others: WeakMap<Screen, Buffer> | null = null;

  constructor(private readonly output: Output) {}

  bytesFor(screen: Screen): Buffer {
    this.first ??= { screen, bytes: asBytes(encoded(this.output, screen)) };
    if (this.first.screen === screen) return this.first.bytes;
    this.others ??= new WeakMap();
    let bytes = this.others.get(screen);
    if (!bytes) this.others.set(screen, (bytes = asBytes(encoded(this.output, screen))));
    return bytes;
  }
}

/** Gives players with equal screens the same object, which is what lets a `Speech` be shared. */
export class Screens {
  private known = new Map<string, Screen>();

  constructor(
    private readonly catalogues: Setting<Record<Language, Catalogue>>,
    private readonly defaultLanguage: Setting<Language>,
  ) {}

  /** Changes identity when screens made earlier are out of date. */
  get edition(): object {
    return this.known;
  }

  forget(): void {
    this.known = new Map();
  }

  for(terminal: Terminal, preferences: Preferences): Screen {
    const language = preferenceIn(preferences, LANGUAGE) ?? this.defaultLanguage();
    const color = preferenceIn(preferences, COLOR) ?? terminal.color;
    const reader = preferenceIn(preferences, READER) ?? terminal.reader;
    const { charset } = terminal;
    const width = terminal.width && Math.min(WIDEST, Math.max(NARROWEST, terminal.width));
    const links = preferenceIn(preferences, LINKS) ?? terminal.links ?? false;
    const key = [language, color, reader, charset, width, links].join();
    let screen = this.known.get(key);
    if (!screen) {
      const catalogue = this.catalogues()[language];
      screen = { catalogue, width, color, reader, links, charset, unicode: charset === 'utf8' };
      this.known.set(key, screen);
    }
    return screen;
  }

  /** Plain text in the default language, for the console and for links that get no session. */
  get plain(): Screen {
    return this.for(
      { width: null, height: null, color: false, charset: 'utf8', reader: false },
      {},
    );
  }
}
