import { section } from '../../base/schema.js';
import { webAccessShape } from '../net/web/access.js';
import { configSection } from './part.js';

export const webConfig = configSection('web', section(webAccessShape));
