import type { Location, TextEdit, WorkspaceEdit } from 'vscode-languageserver';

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
export interface Scope {
  readonly dependency?: string;
  /** The addresses of some roots. */
  readonly roots?: readonly string[];
  readonly rule?: string;
  readonly uri?: string;
  /** The resource, object or symbol that a finding is about. */
  readonly subject?: string;
}

export type Severity = 'error' | 'warning' | 'information' | 'hint';

/** For a changed default: keep the old behaviour, or accept the new. */
export type Preference = 'old' | 'new';

/** A row of the view or of a preview. All of its text is plain. */
export interface Row {
  /** Tells it from its siblings. */
  readonly id: string;
  readonly label: string;
  readonly description?: string;
  readonly tooltip?: string;
  /** The name of one of VS Code's icons, or the worst severity below the row. */
  readonly icon: string;
  /** Absent if it has no children. */
  readonly state?: 'expanded' | 'collapsed';
  /** What a click opens. */
  readonly location?: Location;
}

/** What the buttons of a row in the view act on. */
export interface RowActions {
  readonly fix?: FixRequest;
  /** Without a target, the user picks one. */
  readonly upgrade?: FixRequest;
  readonly plan?: Scope;
  readonly keepOld?: FixRequest;
  readonly acceptNew?: FixRequest;
  readonly setVersion?: { readonly dependency: string; readonly uri: string };
  /** A shell line. */
  readonly copy?: string;
  /** The ids of steps. */
  readonly dismiss?: readonly string[];
}

export interface ViewRow extends Row {
  readonly actions?: RowActions;
}

export interface Box {
  readonly ticked: boolean;
  /** Its key in `Choices.ticks`. */
  readonly key: string;
  /** Present if it is one of the two answers to a changed default. */
  readonly answer?: { readonly rule: string; readonly prefer: Preference };
}

export interface PreviewRow extends Row {
  readonly box?: Box;
  readonly children?: readonly PreviewRow[];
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

/** What the user has picked in a preview. Where it says nothing, the safe fixes are taken, as by `breakwater fix`. */
export interface Choices {
  /** By key, the boxes that were set. One also holds for the keys that start with its own, unless they are set too. */
  readonly ticks?: Readonly<Record<string, boolean>>;
  /** By rule. */
  readonly prefer?: Readonly<Record<string, Preference | undefined>>;
}

/** The choices after a box is ticked or cleared. */
export function withBox({ ticks = {}, prefer }: Choices, { key, answer }: Box, ticked: boolean): Choices {
  const others = Object.entries(ticks).filter(([other]) => !other.startsWith(key));
  return {
    ticks: { ...Object.fromEntries(others), [key]: ticked },
    prefer: answer ? { ...prefer, [answer.rule]: ticked ? answer.prefer : undefined } : prefer,
  };
}

export interface FixRequest {
  readonly scope: Scope;
  /** Also raises the version pins, as with `--bump`. */
  readonly target?: Target;
  readonly choices?: Choices;
}

/** What a preview was made from and what it showed, so that Apply can tell if that still holds. */
export interface PreviewBasis {
  /** By path, a digest of the text before and after. */
  readonly files: Readonly<Record<string, string>>;
  /** By dependency and root. */
  readonly versions: Readonly<Record<string, string>>;
}

export interface Preview {
  /** What Apply would do, and what must be known before that. */
  readonly message: string;
  readonly rows: readonly PreviewRow[];
  readonly files: readonly { readonly uri: string; readonly before: string; readonly after: string }[];
  /** False if there is nothing to apply, to choose or to explain. */
  readonly isWorthShowing: boolean;
  /** Whether the fixes take steps outside the files. */
  readonly hasSteps: boolean;
  readonly basis: PreviewBasis;
}

export interface FileChange {
  readonly uri: string;
  readonly before: string;
  /** The text on disk, if the file has unsaved edits. */
  readonly saved?: string;
  readonly edits: readonly TextEdit[];
}

/** A result of the fix loop, ready to apply. */
export interface ConfirmedFixes {
  readonly files: readonly FileChange[];
  /** One sentence that is safe to show in a notification. */
  readonly message: string;
  readonly warning: boolean;
  /** Lines for the log: what was not applied, and what to do next. */
  readonly details: readonly string[];
  /** To add to the follow-ups once the files are changed. */
  readonly followUps: Pick<FollowUps, 'runs' | 'accepted'>;
}

/** Something to do outside the files, for one root. */
export interface Step {
  readonly id: string;
  readonly dependency: string;
  readonly root: string;
  readonly when: 'before' | 'with' | 'after';
  readonly title: string;
  /** Such as "before 2.4". */
  readonly timing: string;
  readonly text: string;
  /** The title is a shell line. */
  readonly isCommand: boolean;
}

/** A run of fixes that was applied. Its steps are shown until its files are committed, or are as they were before. */
export interface AppliedRun {
  /** Digests of each file's text before the run, and at `HEAD`. */
  readonly files: readonly { readonly path: string; readonly before: string; readonly committed?: string }[];
  readonly steps: readonly Step[];
  /** A runbook that no plan can build any more. */
  readonly runbook: readonly string[];
  /** The roots that it raised, as they were, where git does not know that. */
  readonly raised: readonly {
    readonly dependency: string;
    readonly root: { readonly root: string; readonly version?: string; readonly minimum?: string };
  }[];
}

/** What the files cannot tell of an upgrade under way. The extension keeps it for each workspace. */
export interface FollowUps {
  readonly runs: readonly AppliedRun[];
  /** The ids of steps. */
  readonly dismissed: readonly string[];
  /** By rule and root, whether the user has accepted a new default. */
  readonly accepted: Readonly<Record<string, boolean>>;
}

export const NO_FOLLOW_UPS: FollowUps = { runs: [], dismissed: [], accepted: {} };

/** A step that a new run calls for is shown again, even if it was dismissed before. */
export function addFollowUps(old: FollowUps, { runs, accepted }: ConfirmedFixes['followUps']): FollowUps {
  const renewed = new Set(runs.flatMap(({ steps }) => steps.map(({ id }) => id)));
  return {
    runs: [...old.runs, ...runs],
    dismissed: old.dismissed.filter((id) => !renewed.has(id)),
    accepted: { ...old.accepted, ...accepted },
  };
}

export interface RenderedPlan {
  readonly markdown: string;
  /** Its places are links to the `openPlace` command. */
  readonly html: string;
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
  /** The children of the row that some ids lead to, or the top rows. */
  'breakwater/tree': { params: { ids?: readonly string[] }; result: ViewRow[] };
  'breakwater/targets': { params: { scope: Scope }; result: TargetChoice[] };
  'breakwater/previewFixes': { params: FixRequest; result: Preview };
  /** Runs the same request on the files as they are now, and refuses if the result is not the one that was shown. */
  'breakwater/confirmFixes': {
    params: FixRequest & { basis: PreviewBasis };
    result: ConfirmedFixes | { refusal: string };
  };
  /** Gives them back less the runs that have been committed. */
  'breakwater/setFollowUps': { params: FollowUps; result: FollowUps };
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
  'breakwater/plan': { params: { scope?: Scope }; result: RenderedPlan };
  'breakwater/checkWorkspace': { params: object; result: unknown };
}

export type Method = keyof Requests;
export type Params<M extends Method> = Requests[M]['params'];
export type Result<M extends Method> = Requests[M]['result'];

/** From the server, with a `OverviewChange`: findings or coverage have changed. */
export const CHANGED = 'breakwater/changed';
/** From the client: the user has trusted the workspace. */
export const TRUSTED = 'breakwater/trusted';

/** The extension's commands that the server's lenses, actions and links name. */
export const CLIENT_COMMANDS = {
  /** With a `FixRequest`. */
  preview: 'breakwater.preview',
  /** With a `FixRequest`, whose target the user picks if it has none. */
  upgrade: 'breakwater.upgrade',
  /** With a `Scope`. */
  showPlan: 'breakwater.showPlan',
  /** With the id of a top row. */
  showRoot: 'breakwater.showRoot',
  /** With a dependency and a file's address. */
  setVersion: 'breakwater.setVersion',
  /** With an `AppliedRun`. */
  keepSteps: 'breakwater.keepSteps',
  /** With a file's address and a line. */
  openPlace: 'breakwater.openPlace',
} as const;

/** A link that runs a command. */
export function commandAddress(command: string, ...args: readonly unknown[]): string {
  // A bracket would end a link in Markdown.
  const query = encodeURIComponent(JSON.stringify(args)).replaceAll('(', '%28').replaceAll(')', '%29');
  return `command:${command}?${query}`;
}

/** VS Code makes a link of `[text](command:…)` in a notification or a status item, even in a file's name. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}
