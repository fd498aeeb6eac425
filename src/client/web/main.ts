import { Page } from './page.js';
import { Words } from './words.js';

const words = new Words();
await words.follow(document.documentElement.lang);
new Page(words).start();
