import { isDeepStrictEqual } from 'node:util';
import type { Diagnostic, PublishDiagnosticsParams } from 'vscode-languageserver';
import type { InputError } from '../engine/model/errors';
import type { FileReport, Finding, Skip } from '../engine/model/finding';
import { nameOf } from '../engine/text/paths';
import { effortOf } from '../report/labels';
import type { Buffers } from './buffers';
import { faultDiagnostic, findingDiagnostic, skipDiagnostic } from './diagnostics';

/** What the tree shows of a file, beyond its diagnostics. */
function treeFacts(report: FileReport | undefined): unknown[] {
  return report?.findings.map((finding) => [finding.module, finding.subject, effortOf(finding)]) ?? [];
}

/** The latest result for each file, which the client's diagnostics mirror. */
export class Results {
  /** Only those with something to show. */
  private readonly reports = new Map<string, FileReport>();
  /** By file or folder, the `breakwater.yaml` or pack file that keeps it from being checked. */
  private readonly blocked = new Map<string, string>();
  private readonly faultsByFile = new Map<string, { error: InputError; blocking: number }>();
  private changed = true;

  constructor(
    private readonly buffers: () => Buffers,
    private readonly send: (params: PublishDiagnosticsParams) => void,
  ) {}

  /** Everything that has a result to withdraw. */
  get paths(): string[] {
    return [...this.reports.keys(), ...this.blocked.keys()];
  }

  get findings(): Finding[] {
    return [...this.reports.values()].flatMap(({ findings }) => findings);
  }

  /** Asked for while the user types, so it builds no list of findings. */
  get totals(): { findings: number; skipped: number } {
    const skipped = new Set(this.faultsByFile.keys());
    let findings = 0;
    for (const report of this.reports.values()) {
      findings += report.findings.length;
      for (const { path } of report.skipped) skipped.add(path);
    }
    return { findings, skipped: skipped.size };
  }

  get skips(): Skip[] {
    return [...this.reports.values()].flatMap(({ skipped }) => skipped);
  }

  get faults(): InputError[] {
    return [...this.faultsByFile.values()].map(({ error }) => error);
  }

  /** Whether anything that the tree shows has changed since the last call. */
  takeChanged(): boolean {
    const { changed } = this;
    this.changed = false;
    return changed;
  }

  /** `always` publishes even what has not changed, so that the client hears of each version of an open file. */
  set(path: string, result: FileReport | InputError | undefined, always = false): void {
    const report = result && 'findings' in result ? result : undefined;
    const fault = result && !('findings' in result) ? result : undefined;
    const shown = report && report.findings.length + report.skipped.length > 0 ? report : undefined;
    const former = this.blocked.get(path);
    if (!always && !fault && former === undefined && shown === this.reports.get(path)) return;

    const affected = new Set([path, former, fault?.path].filter((file) => file !== undefined));
    const before = new Map([...affected].map((file) => [file, this.diagnostics(file)]));
    this.changed ||= !isDeepStrictEqual(treeFacts(shown), treeFacts(this.reports.get(path)));
    if (shown) this.reports.set(path, shown);
    else this.reports.delete(path);
    this.block(path, fault);
    for (const file of affected) {
      const diagnostics = this.diagnostics(file);
      const same = isDeepStrictEqual(diagnostics, before.get(file));
      this.changed ||= !same;
      if (same && !(always && file === path)) continue;
      const buffers = this.buffers();
      this.send({ uri: buffers.address(file), version: buffers.get(file)?.version, diagnostics });
    }
  }

  /** Clears a file's diagnostics under an address that it no longer has. */
  withdraw(path: string, uri: string): void {
    if (this.reports.delete(path)) this.changed = true;
    this.send({ uri, diagnostics: [] });
  }

  private block(path: string, fault: InputError | undefined): void {
    const former = this.faultsByFile.get(this.blocked.get(path) ?? '');
    if (former && --former.blocking === 0) this.faultsByFile.delete(former.error.path);
    this.blocked.delete(path);
    if (!fault) return;
    this.blocked.set(path, fault.path);
    const blocking = (this.faultsByFile.get(fault.path)?.blocking ?? 0) + 1;
    this.faultsByFile.set(fault.path, { error: fault, blocking });
  }

  private diagnostics(path: string): Diagnostic[] {
    const buffers = this.buffers();
    const { findings = [], skipped = [] } = this.reports.get(path) ?? {};
    const diagnostics = [
      ...findings.map((finding) => findingDiagnostic(finding, buffers)),
      ...skipped.map((skip) => skipDiagnostic(skip, buffers)),
    ];
    const fault = this.faultsByFile.get(path);
    const blocker = this.blocked.get(path);
    if (fault) diagnostics.push(faultDiagnostic(fault.error));
    // Saying so on every closed file would bury the one diagnostic that matters.
    else if (blocker !== undefined && buffers.get(path)) {
      const reason = `There is a mistake in ${nameOf(blocker)}.`;
      diagnostics.push(skipDiagnostic({ path, cause: 'unreadable', reason }, buffers));
    }
    return diagnostics;
  }
}
