import type { Checker } from '../engine/checker';
import type { FileReport } from '../engine/finding';
import { SUPPRESSION_WORD } from '../engine/suppression';
import type { DiskSnapshot } from './disk';

/**
 * What `checker.checkAll` gives, for a run that checks once. A file that passes no pack's gate
 * can have no finding, so the project need not remember it.
 */
export function checkOnce(checker: Checker, disk: DiskSnapshot, paths: readonly string[]): Promise<FileReport[]> {
  const { project } = checker;
  const mayMatter = (path: string): boolean => {
    const { catalog } = project.settings(path);
    const text = disk.peek(path);
    if (text === undefined || text.includes(SUPPRESSION_WORD)) return true;
    for (const language of project.host.languages) {
      if (language.handles(path) && catalog.prefilter(language.id).admits(text)) return true;
    }
    return false;
  };
  return checker.checkAll(paths, mayMatter);
}
