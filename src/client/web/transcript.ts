const LINE_END = '\r\n';

/** Tells the rows of the log from the prompt, which a terminal would show among them. */
export class Transcript {
  /** The latest prompt, with its colours. */
  prompt = '';
  private text = '';
  private atPrompt = false;

  add(text: string): void {
    if (text === '') return;
    // The server ends the prompt's row before it says more.
    this.text += this.atPrompt && text.startsWith(LINE_END) ? text.slice(LINE_END.length) : text;
    this.atPrompt = false;
  }

  endPrompt(): void {
    this.prompt = this.text.split(LINE_END).at(-1) ?? '';
    this.text = this.text.slice(0, this.text.length - this.prompt.length);
    this.atPrompt = true;
  }

  /** The rows finished since the last call. */
  takeRows(): string[] {
    const rows = this.text.split(LINE_END);
    this.text = rows.pop() ?? '';
    return rows;
  }
}
