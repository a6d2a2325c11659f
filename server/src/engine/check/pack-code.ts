import type { Finding } from '../model/finding';
import type { Command, Fix } from '../model/fix';
import type { Upgrade } from '../model/rule';
import type { Project } from '../queries/project';
import type { SourceFile } from '../text/spans';

/** Text is plain, with backticks around names. The plan escapes it, so users' names may appear in it. */
export interface RunbookSection {
  readonly title: string;
  readonly text?: string;
  readonly steps: readonly { readonly text: string; readonly commands?: readonly Command[] }[];
}

export interface RunbookContext {
  readonly project: Project;
  readonly upgrade: Upgrade;
  /** The upgrade's findings in every module, since one cluster can hold the objects of many directories. */
  readonly findings: readonly Finding[];
  /** Every file that was checked. */
  readonly paths: readonly string[];
  /** A path as the user would type it. */
  readonly display: (path: string) => string;
}

/** The steps outside the files that an upgrade needs, with the user's names filled in. */
export type Runbook = (context: RunbookContext) => readonly RunbookSection[];

/** Edits that an editor offers at a position without a finding, such as adding an annotation. */
export type Actions = (project: Project, file: SourceFile, offset: number) => readonly Fix[];
