import { Checker } from '../engine/check/checker';
import { HostedProject, type Host } from '../engine/check/host';
import type { ModuleUse } from '../engine/check/modules';
import type { Selection } from '../engine/check/selection';
import { readingOnce, type Snapshot } from '../engine/queries/snapshot';
import type { EditorSettings } from '../protocol';
import { DiskSnapshot } from '../workspace/disk';
import { createHost, type BuiltInPacks } from '../workspace/host';
import { withBuffers, type Buffers } from './buffers';
import { EarlierVersions } from './earlier-versions';
import type { Folders } from './folders';

export interface AnalysisInputs {
  readonly packs: BuiltInPacks;
  readonly folders: Folders;
  readonly settings: EditorSettings;
  readonly trusted: boolean;
  readonly raised: readonly ModuleUse[];
  readonly buffers: () => Buffers;
  readonly warn: (message: string) => void;
}

/** The workspace at one moment, read afresh. Edits come from here, so a missed file event cannot misplace one. */
export interface Moment {
  readonly buffers: Buffers;
  readonly snapshot: Snapshot;
  readonly host: Host;
  readonly selection: Selection;
  readonly checker: Checker;
}

/** The engine, set up for the editor. It is replaced whenever something changes that the project cannot track. */
export class Analysis {
  readonly checker: Checker;
  readonly earlier: EarlierVersions;
  private readonly disk: Snapshot;
  private readonly host: Host;

  constructor(private readonly inputs: AnalysisInputs) {
    const { packs, folders, settings, trusted, raised, buffers, warn } = inputs;
    this.disk = new DiskSnapshot(folders.paths, trusted);
    this.host = createHost(packs, settings.versions);
    this.earlier = new EarlierVersions(this.host, trusted && settings.compareWithHead, raised, warn);
    this.checker = this.checkerOf(withBuffers(this.disk, buffers));
  }

  get project(): HostedProject {
    return this.checker.project;
  }

  moment(): Moment {
    const buffers = this.inputs.buffers();
    const snapshot = readingOnce(withBuffers(this.disk, () => buffers));
    const checker = this.checkerOf(snapshot);
    return { buffers, snapshot, host: this.host, selection: checker.selection, checker };
  }

  private checkerOf(snapshot: Snapshot): Checker {
    const project = new HostedProject(snapshot, this.host);
    return new Checker(project, {
      next: true,
      earlier: (dependency, path) =>
        this.earlier.of(dependency, path, () => project.ecosystemOf(dependency).moduleOf(project, path)),
    });
  }
}
