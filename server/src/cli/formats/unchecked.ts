import type { Unchecked } from '../../engine/model/unchecked';
import { printable } from '../../report/plain-text';
import { describeUnchecked } from '../../report/unchecked';
import type { RunResult } from '../result';
import { colour, location } from '../terminal';

/** The entries that fail the run, each with its place and reason. */
export function failingUncheckedText({ failingUnchecked }: RunResult): string[] {
  const line = ({ path, line, subject, reason }: Unchecked): string =>
    `${colour.bold(`${location(path)}:${line}`)}: ${colour.magenta('unchecked')}: ${printable(`\`${subject}\`: ${reason}`)}`;
  const remedy =
    'Check these yourself, and then accept each with `breakwater: ignore unchecked -- reason` on its line.';
  return failingUnchecked.length === 0 ? [] : [...failingUnchecked.map(line), remedy, ''];
}

/** The whole list in one line, which follows the summary. */
export function uncheckedLine({ unchecked, failingUnchecked }: RunResult): string[] {
  const more = failingUnchecked.length < unchecked.length ? ' --strict lists each.' : '';
  return unchecked.length === 0 ? [] : [printable(`Not checked: ${describeUnchecked(unchecked)}.${more}`)];
}
