import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { FrameLocator, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { packagedExtension, ROOT, startCodeServer, TIMEOUT, type CodeServer } from './code-server';

const LAST_FEATURES_SET_UP = 'code/didCreateWorkbenchContributions/4';
const STARRED_BULB = '.codicon-lightbulb-autofix, .codicon-gutter-lightbulb-auto-fix';
const ANY_BULB = '[class*="lightbulb"], [class*="light-bulb"]';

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
    // The window looks ready long before it is: it sets up features such as fix on save only when it has time to spare.
    await eventually(() =>
      page.evaluate((mark) => performance.getEntriesByName(mark).length, LAST_FEATURES_SET_UP),
    ).toBeGreaterThan(0);
    await page.locator('.activitybar [aria-label^="Breakwater"]').first().waitFor();
    if (file) await workbench.editorHasFocus();
    return workbench;
  }

  get squiggles(): Locator {
    return this.page.locator('.editor-instance .squiggly-error, .editor-instance .squiggly-warning');
  }

  get toasts(): Locator {
    return this.page.locator('.notification-toast');
  }

  /** The rows of the view, or of the preview while one is open. */
  get rows(): Locator {
    return this.page.locator('.sidebar .monaco-list-row');
  }

  get plan(): FrameLocator {
    return this.page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
  }

  lens(title: string | RegExp): Locator {
    return this.page.locator('.editor-instance .codelens-decoration a', { hasText: title }).first();
  }

  /** The labels of the rows, in order. */
  labels(): Promise<string> {
    return textOf(this.rows.locator('.label-name'));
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

  private async quickOpen(text: string, label: string): Promise<void> {
    await this.page.keyboard.press('F1');
    await this.page.locator('.quick-input-box input').fill(text);
    await this.pick(label);
  }

  async palette(title: string): Promise<void> {
    await this.quickOpen(`>${title}`, title);
  }

  async openFile(name: string): Promise<void> {
    const base = name.split('/').at(-1)!;
    await this.quickOpen(name, base);
    await this.page.locator(`.editor-instance .monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
  }

  /** Puts the cursor just inside a word of a file's text. */
  async goTo(text: string, word: string): Promise<void> {
    const lines = text.slice(0, text.indexOf(word)).split('\n');
    const [line, column] = [lines.length, lines.at(-1)!.replaceAll('\t', '    ').length + 2];
    await this.quickOpen(`:${line}:${column}`, `line ${line}`);
    await this.page.locator('.statusbar-item', { hasText: `Ln ${line}, Col ${column}` }).waitFor();
  }

  async hover(text = 'Fix:'): Promise<Locator> {
    await this.editorHasFocus();
    await this.page.keyboard.press('Control+K');
    await this.page.keyboard.press('Control+I');
    const hover = this.page.locator('.monaco-hover:not(.hidden)', { hasText: text });
    await hover.waitFor();
    return hover;
  }

  /**
   * The editor asks for actions by itself 250 ms after the cursor or the diagnostics change, and that request cancels or
   * invalidates any menu from before. A star on the bulb shows that the diagnostics are in. A page's timers fire in order,
   * so once a later one of the same length has fired, the editor's own request has been made.
   */
  async openBulb(bulb = ANY_BULB): Promise<string[]> {
    await this.page.keyboard.press('Escape');
    await this.page.locator('.editor-instance').locator(bulb).filter({ visible: true }).waitFor();
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 250)));
    await this.page.keyboard.press('Control+.');
    const rows = this.page.locator('.action-widget .monaco-list-row.action');
    await rows.first().waitFor();
    return rows.allInnerTexts();
  }

  async quickFix(title: string | RegExp = /./, { isPreferred = true } = {}): Promise<void> {
    const index = (await this.openBulb(isPreferred ? STARRED_BULB : ANY_BULB)).findIndex((text) => text.match(title));
    expect(index).not.toBe(-1);
    // The menu ignores the mouse until it has moved, so the arrow keys choose.
    for (let step = 0; step < index; step++) await this.page.keyboard.press('ArrowDown');
    await this.page.keyboard.press('Enter');
  }

  /** Keys go to whatever has the focus, which an editor gets only once it has loaded its file. */
  editorHasFocus(): Promise<void> {
    return this.page.locator('.editor-instance .monaco-editor.focused').waitFor();
  }

  viewHasFocus(): Promise<void> {
    return this.page.locator('.part.sidebar:focus-within').waitFor();
  }

  /** The sentences above the rows of a preview. */
  previewMessage(text: string | RegExp = /./): Locator {
    return this.page.locator('.sidebar:has([aria-label^="Apply"]) .message', { hasText: text });
  }

  box(label: string | RegExp, checked: boolean): Locator {
    return this.rows.filter({ hasText: label }).getByRole('checkbox', { checked });
  }

  /** Waits until the box is in the other state, which also shows that the rows have been redrawn. */
  async setBox(label: string | RegExp, checked: boolean): Promise<void> {
    await this.box(label, !checked).first().click();
  }

  /** Rows are cut off at the view's usual width. */
  async widenSidebar(): Promise<void> {
    const { x, width } = (await this.page.locator('.part.sidebar').boundingBox())!;
    await this.page.mouse.move(x + width, 400);
    await this.page.mouse.down();
    await this.page.mouse.move(x + 430, 400);
    await this.page.mouse.up();
    await this.page.mouse.move(x, 700);
  }

  /** Presses a button of a row, which shows only under the mouse. */
  async press(label: string | RegExp, button: string): Promise<void> {
    await this.treeRow(label).hover();
    await this.treeRow(label).getByRole('button', { name: button, exact: true }).click();
  }

  /** The item's label, which is for screen readers, tells what its pop-up will hold. */
  async languageStatus(text: string): Promise<Locator> {
    await this.page.locator(`[id="status.languageStatus"] a[aria-label*="${text}"]`).click();
    const popUp = this.page.locator('.hover-language-status', { hasText: text });
    await popUp.waitFor();
    return popUp;
  }

  async applyPreview(): Promise<void> {
    await this.previewMessage().waitFor();
    await this.page.locator('.sidebar').getByRole('button', { name: 'Apply' }).click();
  }

  /** Waits for a notification, and presses one of its buttons. */
  async answer(text: string | RegExp, button: 'Next Steps' | 'Undo'): Promise<void> {
    await this.toasts.filter({ hasText: text }).getByRole('button', { name: button }).click();
    if (button === 'Next Steps') await this.viewHasFocus();
  }

  async showFindings(): Promise<void> {
    await this.page.locator('.activitybar .action-item:has([aria-label^="Breakwater"])').click();
  }

  treeRow(label: string | RegExp): Locator {
    return this.rows.filter({ hasText: label }).first();
  }
}

/** Starts one editor with the packaged extension for all the tests of a file, and gives the way to open a window in it. */
export function editorForFile(settings: object = {}): (folder: string, file?: string) => Promise<Workbench> {
  let server: CodeServer;
  beforeAll(async () => {
    server = await startCodeServer({ extensions: [packagedExtension()], settings });
  });
  afterAll(() => server?.stop());
  return (folder, file) => Workbench.open(server, folder, file);
}
