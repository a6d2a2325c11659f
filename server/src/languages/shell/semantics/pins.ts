import type { Hit, RuleContext } from '../../../engine/check/kind';
import { withRisks, type Risk, type Safety } from '../../../engine/model/fix';
import { groupBy } from '../../../engine/model/group-by';
import type { Span } from '../../../engine/text/spans';
import { originOf, textOf, variablesIn, type Excerpt, type Traced } from './traced-text';

/** Versions of Go and of tools, as scripts, Dockerfiles and CI files pin them. */

export interface Pin {
  /** Its numbers, with no `v`. */
  readonly version: string;
  /** Where they are written, which may be a variable's definition in another file. */
  readonly origin: Excerpt | undefined;
  /** What uses it, in the file that is being checked. */
  readonly use: Span;
  /** The named groups of the pattern that found it. */
  readonly groups: Readonly<Record<string, string | undefined>>;
}

/** `pattern` needs the `d` flag and a group named `version`. */
export function pinIn(traced: Traced, pattern: RegExp, { start, end }: Span): Pin | undefined {
  const { groups = {}, indices } = pattern.exec(textOf(traced)) ?? {};
  const [from = 0, to = 0] = indices?.groups?.version ?? [];
  const { version } = groups as Pin['groups'];
  if (version === undefined) return undefined;
  return { version, origin: originOf(traced, { start: from, end: to }), use: { start, end }, groups };
}

/** What to underline in a file: the version if it is written there, and else its use. */
export function spanOfPin({ origin, use }: Pin, path: string): Span {
  return origin?.path === path ? { start: origin.start, end: origin.start + origin.text.length } : use;
}

export interface LowPin {
  readonly pin: Pin;
  readonly subject: string;
  /** The version to write. */
  readonly to: string;
  readonly safety: Safety;
  readonly risk?: Risk;
  readonly noFix?: string;
}

/** One hit for each place that holds a version which is too low, however often it is used. */
export function hitsOnPins({ project, file, rule }: RuleContext, pins: readonly LowPin[]): Hit[] {
  const spanOf = ({ pin }: LowPin): Span => spanOfPin(pin, file.path);
  return [...groupBy(pins, (low) => spanOf(low).start).values()].map((uses) => {
    const [{ pin, subject, to, safety }] = uses;
    const hit = { span: spanOf(uses[0]), subject, isMinimum: true, fixedLater: true };
    const noFix = uses.find((use) => use.noFix)?.noFix;
    if (noFix !== undefined || !pin.origin)
      return { ...hit, noFix: noFix ?? 'The version is put together from parts.' };

    const { path, start, text, variable } = pin.origin;
    const edits = [{ path, start, end: start + text.length, text: to }];
    const references = variablesIn(project.text(path) ?? '').filter((name) => name === variable);
    const sharing = references.length > uses.length && `the other uses of \`${variable ?? ''}\` change too`;
    const fix = { title: `Raise to ${to}`, safety, edits, validFrom: rule.since };
    return { ...hit, fixes: [withRisks(fix, ...uses.map(({ risk }) => risk), sharing)] };
  });
}
