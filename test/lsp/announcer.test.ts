import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { Connection } from 'vscode-languageserver';
import { Announcer } from '../../server/src/lsp/announcer';
import type { Overview, OverviewChange } from '../../server/src/protocol';

/** An announcer for a workspace in which every change alters the view. */
function workspaceOf(files: number, coverage: Overview['coverage']) {
  const overview = { coverage, files, findings: 0, skipped: 0, unchecked: 0 };
  const sent: OverviewChange[] = [];
  const connection = { sendNotification: (_: string, change: OverviewChange) => sent.push(change) };
  const announcer = new Announcer(
    connection as unknown as Connection,
    { isExtension: true, refreshesLenses: false },
    { overview: () => overview, takeChanged: () => true },
  );
  const changeFor = (milliseconds: number): void => {
    for (let time = 0; time < milliseconds; time += 100) {
      announcer.announceSoon();
      vi.advanceTimersByTime(100);
    }
  };
  return { announcer, overview, sent, changeFor, redraws: () => sent.filter(({ tree }) => tree).length };
}

describe('announcements', () => {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
  afterEach(() => void vi.useRealTimers());

  test('a small workspace is redrawn while the typing goes on', () => {
    const { changeFor, redraws } = workspaceOf(10, 'complete');
    changeFor(900);
    expect(redraws()).toBe(3);
  });

  test('a large workspace is redrawn once the typing pauses', () => {
    const { changeFor, redraws } = workspaceOf(10_000, 'complete');
    changeFor(3000);
    expect(redraws()).toBe(0);
    vi.advanceTimersByTime(2000);
    expect(redraws()).toBe(1);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('a long check tells its counts often, redraws seldom, and redraws as soon as it ends', () => {
    const { announcer, overview, sent, changeFor, redraws } = workspaceOf(2000, 'checking');
    changeFor(3000);
    expect([sent.length, redraws()]).toEqual([10, 1]);
    overview.coverage = 'complete';
    announcer.checkEnded(3000);
    expect(sent.at(-1)).toMatchObject({ coverage: 'complete', tree: true });
  });
});
