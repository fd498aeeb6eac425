import { z } from 'zod';
import { flag, positiveDuration, scalar, section } from '../../base/schema.js';
import { configSection } from '../config/part.js';

const statusText = scalar(
  'one line of text',
  (text) => (/^\P{Control}+$/u.test(text) ? text : null),
  (text) => text,
);

const telnetRules = section({
  compression: flag,
  handshakeTime: positiveDuration,
  mssp: z.record(z.string().regex(/^[A-Z][A-Z\d -]*$/), statusText, {
    error: 'expected MSSP variables in capitals, such as NAME or WEBSITE',
  }),
});

export type TelnetRules = z.output<typeof telnetRules>;

export const telnetConfig = configSection('telnet', telnetRules);
