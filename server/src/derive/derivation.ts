import type { Dependency } from '../engine/model/rule';
import type { SourceFile } from '../engine/text/spans';

/** What `breakwater derive` learns from two schemas. The command writes it out as a pack. */
export interface Derivation {
  readonly ecosystem: Dependency['ecosystem'];
  readonly sources: readonly string[];
  /** Entries of a pack's `rules` list, as they would be written in YAML. */
  readonly rules: readonly Readonly<Record<string, unknown>>[];
  /** Differences that no kind of rule can find. */
  readonly manual: readonly { readonly title: string; readonly text: string }[];
}

export interface Deriver {
  /** What it reads, for messages: "CRDs". */
  readonly input: string;
  /** Whether a file looks like its input. */
  recognises(file: SourceFile): boolean;
  /** `release` names the new `version` in messages. Throws `InputError` for a file that it cannot read. */
  derive(before: readonly SourceFile[], after: readonly SourceFile[], release: string, version: string): Derivation;
}
