import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { expect, onTestFinished, vi } from 'vitest';
import { ROOT, TIMEOUT, type CodeServer } from './code-server';

export const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: TIMEOUT, interval: 200 });

/** The editor draws spaces as no-break spaces. */
export async function textOf(locator: Locator): Promise<string> {
  return (await locator.allInnerTexts()).join('\n').replaceAll('\u00a0', ' ');
}

/** One window, driven as a person would: by keys and clicks. */
export class Workbench {
  constructor(readonly page: Page) {}

  /** Opens a window that closes with the test, and leaves a picture of how it ended. */
  static async open(server: CodeServer, folder: string, file?: string): Promise<Workbench> {
    const page = await server.open(folder, file ? { openFile: join(folder, file) } : {});
    const workbench = new Workbench(page);
    onTestFinished(async ({ task }) => {
      await workbench.screenshot(task.name.replace(/\W+/g, '-').slice(0, 60));
      await page.close();
    });
    await page.locator('.activitybar [aria-label^="Breakwater"]').first().waitFor();
    if (file) await page.locator('.editor-instance .view-line').first().waitFor();
    return workbench;
  }

  get squiggles(): Locator {
    return this.page.locator('.editor-instance .squiggly-error, .editor-instance .squiggly-warning');
  }

  get toasts(): Locator {
    return this.page.locator('.notification-toast');
  }

  get previewRows(): Locator {
    return this.page.locator('.bulk-edit-panel .monaco-list-row');
  }

  editorText(): Promise<string> {
    return textOf(this.page.locator('.editor-instance .view-lines'));
  }

  async screenshot(name: string): Promise<void> {
    mkdirSync(join(ROOT, 'test-results'), { recursive: true });
    await this.page.screenshot({ path: join(ROOT, 'test-results', `${name}.png`) });
  }

  async pick(label: string | RegExp): Promise<void> {
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: label }).first().click();
  }

  /** Whatever the window is still doing may close a pop-up or swallow a key, and then a person asks again. */
  private async summon(popUp: Locator, ask: (timeout: number) => Promise<void>): Promise<Locator> {
    const timeout = TIMEOUT / 6;
    const attempt = async () => {
      await ask(timeout);
      await popUp.first().waitFor({ timeout });
    };
    await vi.waitFor(attempt, { timeout: TIMEOUT });
    return popUp;
  }

  private async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  private async quickOpen(text: string, label: string): Promise<void> {
    await this.summon(this.page.locator('.quick-input-list .monaco-list-row', { hasText: label }), async (timeout) => {
      await this.keys('F1');
      await this.page.locator('.quick-input-box input').fill(text, { timeout });
    });
    await this.pick(label);
  }

  async palette(title: string): Promise<void> {
    await this.quickOpen(`>${title}`, title);
  }

  async openFile(name: string): Promise<void> {
    const base = name.split('/').at(-1)!;
    await this.quickOpen(name, base);
    await this.page.locator('.tab.active', { hasText: base }).waitFor();
  }

  /** Puts the cursor just inside a word of a file's text. */
  async goTo(text: string, word: string): Promise<void> {
    const lines = text.slice(0, text.indexOf(word)).split('\n');
    const [line, column] = [lines.length, lines.at(-1)!.length + 2];
    await this.quickOpen(`:${line}:${column}`, `line ${line}`);
    await this.page.locator('.statusbar-item', { hasText: `Ln ${line}, Col ${column}` }).waitFor();
  }

  hover(): Promise<Locator> {
    const hover = this.page.locator('.monaco-hover:not(.hidden)', { hasText: 'Fix:' });
    return this.summon(hover, () => this.keys('Escape', 'Control+K', 'Control+I'));
  }

  lightbulb(): Promise<Locator> {
    const rows = this.page.locator('.action-widget .monaco-list-row.action');
    return this.summon(rows, () => this.keys('Escape', 'Control+.'));
  }

  /** The menu ignores the mouse until it has moved, so the arrow keys choose. */
  async quickFix(title: string | RegExp = /./): Promise<void> {
    const rows = await this.lightbulb();
    const index = (await rows.allInnerTexts()).findIndex((text) => text.match(title));
    expect(index).not.toBe(-1);
    for (let step = 0; step < index; step++) await this.page.keyboard.press('ArrowDown');
    await this.page.keyboard.press('Enter');
  }

  /** Waits for a row of Refactor Preview, and makes room for the others. */
  async awaitPreview(label: string): Promise<void> {
    await this.previewRows.first().waitFor();
    await this.page
      .locator('.part.panel')
      .getByLabel(/^Maximize Panel/)
      .click();
    await this.previewRows.filter({ hasText: label }).first().waitFor();
  }

  languageStatus(text: string): Promise<Locator> {
    return this.summon(this.page.locator('.hover-language-status', { hasText: text }), async (timeout) => {
      await this.keys('Escape');
      await this.page.locator('[id="status.languageStatus"]').click({ timeout });
    });
  }

  async applyPreview(): Promise<void> {
    await this.page.locator('.bulk-edit-panel .monaco-button', { hasText: 'Apply' }).click();
  }

  async showFindings(): Promise<void> {
    await this.page.locator('.activitybar [aria-label^="Breakwater"]').first().click();
  }

  treeRow(label: string): Locator {
    return this.page.locator('.sidebar .monaco-list-row', { hasText: label }).first();
  }
}
