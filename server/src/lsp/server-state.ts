import type { ClientCapabilities } from 'vscode-languageserver';
import type { FileReport } from '../engine/model/finding';
import type { FollowUps, Overview } from '../protocol';
import type { Analysis } from './analysis';
import type { Buffers } from './buffers';
import type { Folders, Listing } from './folders';
import type { Results } from './results';

/** What a request may read. A handler cannot schedule checks or talk to the client through it. */
export interface ServerState {
  readonly client: ClientCapabilities;
  readonly isExtension: boolean;
  readonly analysis: Analysis;
  readonly buffers: Buffers;
  readonly folders: Folders;
  readonly listing: Listing;
  readonly results: Pick<Results, 'findings' | 'skipped' | 'unchecked' | 'uses'>;
  readonly coverage: Overview['coverage'];
  /** The first check of the workspace is not over, so counts would be too low. */
  readonly isScanning: boolean;
  readonly followUps: FollowUps;
  /** The same object for as long as nothing changes. */
  readonly revision: object;
  pathOf(uri: string): string | undefined;
  /** Whether a file is the user's to check: in the workspace or open, and not ignored. */
  covers(path: string): boolean;
  /** A file's report as it stands, without waiting for its turn. */
  reportOf(path: string): FileReport | undefined;
}

/**
 * One redraw takes a request for each open row and each lens, and they all start from the same counts. Those take
 * megabytes in a large workspace, so the garbage collector may have them.
 */
export function oncePerRevision<T extends object>(compute: (state: ServerState) => T): (state: ServerState) => T {
  const known = new WeakMap<object, WeakRef<T>>();
  return (state) => {
    const value = known.get(state.revision)?.deref() ?? compute(state);
    known.set(state.revision, new WeakRef(value));
    return value;
  };
}
