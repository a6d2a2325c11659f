import type { Location, Range, WorkspaceEdit } from 'vscode-languageserver';

/** What the extension and the server say to each other beyond the Language Server Protocol. It imports no code. */

/** The `breakwater` section of the editor's settings. Other clients may also pass it as initialization options. */
export interface EditorSettings {
  /** Versions by dependency, for modules whose `breakwater.yaml` states none. */
  readonly versions: Readonly<Record<string, string>>;
  readonly checkClosedFiles: boolean;
  readonly compareWithHead: boolean;
}

export interface InitializationOptions extends Partial<EditorSettings> {
  /** `false` keeps the server from running git. */
  readonly trusted?: boolean;
  /** The client is the extension: it gets the `CHANGED` notification, and hovers laid out for VS Code. */
  readonly overview?: boolean;
}

/** The findings that match every field given. An empty scope is the whole workspace. */
export interface FindingScope {
  readonly upgrade?: string;
  /** The address of a module's directory. */
  readonly module?: string;
  readonly rule?: string;
  readonly uri?: string;
  /** With `uri` and `rule`, one finding. */
  readonly range?: Range;
  /** Not findings, but this kind of the unchecked list. */
  readonly unchecked?: string;
}

export type Severity = 'error' | 'warning' | 'information' | 'hint';

export interface TreeNode {
  readonly id: string;
  readonly kind: 'upgrade' | 'module' | 'rule' | 'finding' | 'skipped' | 'unchecked' | 'skip';
  readonly label: string;
  readonly description: string;
  /** Plain text. */
  readonly tooltip: string;
  /** The worst below it. */
  readonly severity: Severity;
  readonly scope: FindingScope;
  readonly fixable: boolean;
  /** It is an upgrade or a module whose version can be raised. */
  readonly upgradable: boolean;
  readonly location?: Location;
}

export interface Overview {
  /** Only `complete` means that every file of the workspace has been looked at. */
  readonly coverage: 'checking' | 'complete' | 'cancelled' | 'open-files';
  readonly files: number;
  readonly findings: number;
  /** Files that were not checked, in whole or in part. */
  readonly skipped: number;
  /** Entries of the unchecked list. */
  readonly unchecked: number;
}

export interface OverviewChange extends Overview {
  /** Whether the tree is no longer what it was at the last notification. */
  readonly tree: boolean;
}

/** Every step of one dependency up to a version, as with `--to`. */
export interface Target {
  readonly dependency: string;
  readonly version: string;
}

export interface TargetChoice {
  readonly target: Target;
  readonly upgrade: string;
  /** The heading that it is listed under. */
  readonly group: string;
  readonly label: string;
  readonly description: string;
  readonly detail: string;
}

export interface BulkFixRequest {
  readonly scope: FindingScope;
  /** Also raises the version pins, as with `--bump`. */
  readonly target?: Target;
  /** Leaves out the fixes that a preview would list unticked. */
  readonly safeOnly?: boolean;
}

export interface ProposedEdit {
  readonly range: Range;
  readonly newText: string;
  readonly label: string;
  readonly description: string;
  readonly ticked: boolean;
}

export interface ProposedFile {
  readonly uri: string;
  /** SHA-256, in hex, of the UTF-8 text that the edits were computed from. */
  readonly digest: string;
  readonly edits: readonly ProposedEdit[];
}

export interface Proposal {
  readonly id: number;
  readonly files: readonly ProposedFile[];
}

export interface FixSummary {
  /** What was fixed and what is left, as plain text that is safe to show in a notification. */
  readonly message: string;
  readonly warning: boolean;
  /** Findings that are left in the scope. */
  readonly left: number;
  /** Shell lines for the user to run, such as those that refresh lock files. */
  readonly commands: readonly string[];
  /** The edits that complete the fixes of which only a part was accepted. */
  readonly completion: readonly ProposedFile[];
}

export interface ModuleStatus {
  readonly dependency: string;
  readonly title: string;
  /** Absent if unknown. */
  readonly version?: string;
  /** Where the version was read, or why it is unknown. */
  readonly source: string;
  /** The `breakwater.yaml` that setting the version writes, relative to the workspace. */
  readonly settingsFile: string;
  /** Whether that file states the version now. */
  readonly stated: boolean;
  readonly choices: readonly { readonly version: string; readonly description: string }[];
}

/** The versions that apply to a file. */
export interface FileVersions {
  /** One for each dependency. Of the roots that share a file, it is about the one that is furthest behind. */
  readonly statuses: readonly ModuleStatus[];
  /** Why there are none, as plain text that is safe to show in a notification. */
  readonly reason?: string;
  /** The line of `breakwater.yaml`, or of a pack, that the reason is about. */
  readonly mistake?: Location;
}

export interface Requests {
  'breakwater/overview': { params: object; result: Overview };
  /** The children of a node, or the roots. */
  'breakwater/tree': { params: { parent?: Pick<TreeNode, 'kind' | 'scope'> }; result: TreeNode[] };
  'breakwater/targets': { params: { scope: FindingScope }; result: TargetChoice[] };
  'breakwater/proposeFixes': { params: BulkFixRequest; result: Proposal };
  /** `texts` holds, by address, each file's text right after the user accepted some or all of a proposal. */
  'breakwater/concludeFixes': { params: { id: number; texts: Record<string, string> }; result: FixSummary };
  'breakwater/moduleStatus': { params: { uri: string }; result: FileVersions };
  /** What Set Version would make of a text. Without a version in the result, the description says what is wrong. */
  'breakwater/readVersion': {
    params: { uri: string; dependency: string; text: string };
    result: { version?: string; description: string };
  };
  /** Without a version, the stated one is removed. */
  'breakwater/setVersion': {
    params: { uri: string; dependency: string; version?: string };
    result: { uri: string; edit: WorkspaceEdit };
  };
  'breakwater/plan': { params: object; result: string };
  'breakwater/checkWorkspace': { params: object; result: unknown };
}

export type Method = keyof Requests;
export type Params<M extends Method> = Requests[M]['params'];
export type Result<M extends Method> = Requests[M]['result'];

/** From the server, with a `OverviewChange`: findings or coverage have changed. */
export const CHANGED = 'breakwater/changed';
/** From the client: the user has trusted the workspace. */
export const TRUSTED = 'breakwater/trusted';

/** VS Code makes a link of `[text](command:…)` in a notification or a status item, even in a file's name. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}
