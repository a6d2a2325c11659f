import { FileCheck, type CheckOptions } from './file-check';
import type { FileReport } from './finding';
import { settle } from './lazy';
import type { Project, Query } from './project';
import type { Selection } from './selection';

/** Checks the files of one project under one selection, and remembers each report until it may be outdated. */
export class Checker {
  private readonly report: Query<FileReport>;

  constructor(
    readonly project: Project,
    readonly selection: Selection,
    options: CheckOptions = {},
  ) {
    this.report = { keep: 'result', compute: (_, path) => new FileCheck(project, path, selection, options).run() };
  }

  /** Throws `InputError` if the `breakwater.yaml` above the file, or one of its packs, is wrong. */
  check(path: string): Promise<FileReport> {
    return settle(() => this.project.get(this.report, path));
  }

  /** A file that `mayMatter` rules out is reported clean, and not remembered. */
  async checkAll(paths: readonly string[], mayMatter: (path: string) => boolean = () => true): Promise<FileReport[]> {
    const reports: FileReport[] = [];
    await settle(() => {
      for (const path of paths.slice(reports.length)) {
        reports.push(mayMatter(path) ? this.project.get(this.report, path) : { path, findings: [], skipped: [] });
      }
    });
    return reports;
  }

  /** The files to check again after `project.changed` or `project.moved`. An unchanged report is the same object. */
  takeStale(): string[] {
    return this.project.takeStale(this.report);
  }
}
