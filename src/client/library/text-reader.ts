import { StringDecoder } from 'node:string_decoder';
import type { TextLine } from './client.js';

/** Cuts the server's text into lines and prompts, wherever its packets are cut. */
export class TextReader {
  private readonly decoder = new StringDecoder();
  private unfinished = '';
  private afterPrompt = false;

  constructor(private readonly report: (line: TextLine) => void) {}

  push(bytes: Buffer): void {
    const lines = (this.unfinished + this.decoder.write(bytes)).split('\r\n');
    this.unfinished = lines.pop() ?? '';
    for (const text of lines) {
      // The line end that moves a terminal's cursor off the prompt is not a blank line.
      if (text !== '' || !this.afterPrompt) this.report({ text, prompt: false });
      this.afterPrompt = false;
    }
  }

  endPrompt(): void {
    const text = this.unfinished;
    this.unfinished = '';
    this.afterPrompt = true;
    this.report({ text, prompt: true });
  }
}
