import { Checker } from '../engine/check/checker';
import { FileCheck } from '../engine/check/file-check';
import { HostedProject, type Host, type HostedQuery } from '../engine/check/host';
import { rootsInUse } from '../engine/check/roots';
import { readingOnce } from '../engine/queries/snapshot';
import type { EditorSettings } from '../protocol';
import { LastCommit } from '../workspace/history';
import { createHost, type BuiltInPacks } from '../workspace/host';
import { filesPulledInBy } from '../workspace/reach';
import type { Buffers } from './buffers';
import { DiskInputs } from './disk-inputs';
import { earlierVersions, type RaisedRoot } from './earlier-versions';
import type { Folders } from './folders';
import { toFileResult, type FileResult } from './results';
import { WorkspaceState } from './workspace-state';

/** What an analysis depends on, apart from the files. */
export interface Setup {
  readonly packs: BuiltInPacks;
  readonly folders: Folders;
  readonly settings: EditorSettings;
  readonly trusted: boolean;
  /** The roots that `Upgrade Workspace` has raised, as they were before, oldest first. */
  readonly raised: readonly RaisedRoot[];
}

export interface AnalysisHooks {
  readonly buffers: () => Buffers;
  readonly warn: (message: string) => void;
  readonly onReadOutside: () => void;
}

/** The engine, set up for the editor. It is replaced whenever something changes that the project cannot track. */
export class Analysis {
  /** Gives whole reports, with their fixes, for the few files that requests ask about. */
  readonly checker: Checker;
  readonly project: HostedProject;
  /** Absent if git is not to be asked. */
  readonly lastCommit: LastCommit | undefined;
  readonly inputs: DiskInputs;
  private readonly host: Host;

  private readonly result: HostedQuery<FileResult | undefined> = {
    keep: 'result',
    compute: (project, path) => {
      for (const { id, folder, replacesBuiltIn } of project.settings(path).catalog.upgrades) {
        if (!replacesBuiltIn || !folder) continue;
        this.hooks.warn(`The pack in ${this.setup.folders.display(folder)} is used in place of the built-in ${id}.`);
      }
      const isUnlisted = (other: string): boolean => !this.isInWorkspace(other) || project.isIgnored(other);
      const report = new FileCheck(project, path, this.checker.selection, {}).run();
      return toFileResult(report, filesPulledInBy(project, path).filter(isUnlisted), rootsInUse(project, [path]));
    },
  };

  /** With no folder open, every file is the user's own choice. */
  private readonly isInWorkspace = (path: string): boolean =>
    this.setup.folders.paths.length === 0 || this.setup.folders.holds(path);

  constructor(
    readonly setup: Setup,
    private readonly hooks: AnalysisHooks,
  ) {
    const { packs, folders, settings, trusted } = setup;
    const { buffers, warn, onReadOutside } = hooks;
    this.inputs = new DiskInputs(folders, trusted, buffers, onReadOutside);
    this.host = createHost(packs, settings.versions);
    this.lastCommit =
      trusted && settings.compareWithHead
        ? new LastCommit(this.host, warn, undefined, (repository) => this.inputs.diskFor([repository]))
        : undefined;
    this.checker = this.checkerOf(new HostedProject(this.inputs.withBuffers(buffers), this.host, 'follows-changes'));
    this.project = this.checker.project;
  }

  /** What there is to show for a file, if anything. Throws the `InputError` that keeps it from being checked. */
  resultOf(path: string): FileResult | undefined {
    return this.project.get(this.result, path);
  }

  /** The files whose result may have changed since the last call. */
  takeStale(): string[] {
    return this.project.takeStale(this.result);
  }

  readAfresh(): WorkspaceState {
    const buffers = this.hooks.buffers();
    const checker = this.checkerOf(new HostedProject(readingOnce(this.inputs.withBuffers(() => buffers)), this.host));
    return new WorkspaceState(buffers, checker, this.setup.folders);
  }

  private checkerOf(project: HostedProject): Checker {
    return new Checker(project, {
      next: true,
      earlier: earlierVersions(this.lastCommit, this.setup.raised),
      reach: { selects: this.isInWorkspace, isGiven: this.isInWorkspace },
    });
  }
}
