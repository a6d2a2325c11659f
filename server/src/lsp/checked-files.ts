import { isHandled } from '../languages/file-types';
import { FileFilter } from '../workspace/file-filter';
import type { Analysis } from './analysis';
import type { Buffers } from './buffers';
import type { Listing } from './folders';
import { PulledInFiles } from './pulled-in';

/** Which files are the user's to check. */
export class CheckedFiles {
  listing: Listing = { files: new Set(), unreadable: [] };
  readonly pulledIn = new PulledInFiles();

  constructor(
    private readonly analysis: () => Analysis,
    private readonly buffers: () => Buffers,
  ) {}

  /** Searches the folders again. */
  list(): void {
    const { inputs } = this.analysis();
    const found = inputs.listFolders();
    const exclusions = new FileFilter([], false, inputs.ignoreFiles);
    this.listing = { ...found, files: this.pulledIn.addedTo(found.files, (path) => exclusions.isIgnored(path)) };
  }

  /** Whether a file is in the workspace or open, and not ignored. */
  covers(path: string): boolean {
    if (this.listing.files.has(path)) return true;
    const { setup, inputs } = this.analysis();
    // A request can come before the folders have been searched, or before a watcher reports a new file.
    const isKnown = this.buffers().get(path) !== undefined || setup.folders.holds(path);
    return isHandled(path) && isKnown && !inputs.isIgnored(path);
  }

  /** Whether a file gets diagnostics. */
  isShown(path: string): boolean {
    if (this.buffers().get(path)) return this.covers(path);
    return this.analysis().setup.settings.checkClosedFiles && this.listing.files.has(path);
  }
}
