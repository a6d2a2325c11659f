import type { FileReport } from '../model/finding';
import { FileCheck } from './file-check';
import type { CheckOptions } from './file-roots';
import type { HostedProject, HostedQuery } from './host';
import type { Selection } from './selection';

/** Checks the files of one project under one selection, and remembers each report until it may be outdated. */
export class Checker {
  private readonly report: HostedQuery<FileReport>;

  constructor(
    readonly project: HostedProject,
    readonly selection: Selection,
    options: CheckOptions = {},
  ) {
    this.report = { keep: 'result', compute: (_, path) => new FileCheck(project, path, selection, options).run() };
  }

  /** Throws `InputError` if the `breakwater.yaml` above the file, or one of its packs, is wrong. */
  check(path: string): FileReport {
    return this.project.get(this.report, path);
  }

  checkAll(paths: readonly string[]): FileReport[] {
    return paths.map((path) => this.check(path));
  }

  /** The files to check again after `project.changed` or `project.moved`. An unchanged report is the same object. */
  takeStale(): string[] {
    return this.project.takeStale(this.report);
  }
}
