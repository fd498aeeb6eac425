/** The page's words, which the server keeps in lang/<language>/web.yml. */
export class Words {
  private entries = new Map<string, string>();
  private language = '';

  /** The word or, where there is none, as for an unknown currency, the last part of its key. */
  say(key: string, params: Readonly<Record<string, string | number>> = {}): string {
    const template = this.entries.get(key) ?? key.replace(/.*\./, '');
    return template.replace(/\{(\w+)\}/g, (_match, name: string) => String(params[name] ?? ''));
  }

  number(value: number): string {
    return value.toLocaleString(document.documentElement.lang, { useGrouping: true });
  }

  /** Changes language, and says whether any word changed. */
  async follow(language: string): Promise<boolean> {
    if (language === this.language) return false;
    this.language = language;
    const entries = await fetch(`words/${language}.json`)
      .then((response) => response.json() as Promise<Record<string, string>>)
      .catch(() => null);
    if (language !== this.language) return false;
    if (!entries) {
      // The next prompt tries again.
      this.language = '';
      return false;
    }
    this.entries = new Map(Object.entries(entries));
    document.documentElement.lang = language;
    for (const target of document.querySelectorAll<HTMLElement>('[data-word], [data-label]')) {
      const { word, label } = target.dataset;
      if (word) target.textContent = this.say(word);
      if (label) target.setAttribute('aria-label', this.say(label));
    }
    return true;
  }
}
