import type { Upgrade } from '../model/rule';
import { atLeast, startOfSeries } from '../model/version';

/** Which releases of a dependency its packs speak for. */

/** `2.0.0-beta.4` follows `2.0.0-beta.3`, `0.15.0` follows `0.14`, and `5.0.0` follows `4`. */
export function releaseBefore(version: string): string | undefined {
  const [, head, last] = /^(.*?)([1-9]\d*)(?:\.0)*$/.exec(version) ?? [];
  return head === undefined ? undefined : `${head}${Number(last) - 1}`;
}

/** The releases that do not break each other: `5.x`, or `0.20.x` where minor releases break, as they may before 1.0. */
export function seriesOf(version: string, minorsBreak = false): string {
  const [major = '0', minor = '0'] = version.replace(/^v/, '').split(/[.+-]/);
  return minor !== 'x' && (minorsBreak || major === '0') ? `${major}.${minor}.x` : `${major}.x`;
}

export class Coverage {
  /** The oldest release from which every break is known. */
  readonly start: string;
  /** The newest series that is known, such as `7.x`. */
  readonly end: string;
  private readonly minorsBreak: boolean;

  /** `steps` are one dependency's, in order. */
  constructor(private readonly steps: readonly Upgrade[]) {
    this.minorsBreak = steps.some(({ version }) => !startOfSeries(version).endsWith('.0.0'));
    this.start = startOfSeries(releaseBefore(steps[0]?.version ?? '') ?? '0');
    this.end = this.seriesOf(steps.at(-1)?.target ?? '0');
  }

  seriesOf(version: string): string {
    return seriesOf(version, this.minorsBreak);
  }

  /** Whether a move from one release up to another crosses a breaking one, with a pack or without. */
  crossesBreak(from: string, to: string): boolean {
    const isCrossed = ({ version }: Upgrade): boolean => !atLeast(from, version) && atLeast(to, version);
    return this.steps.some(isCrossed) || !atLeast(this.seriesOf(from), this.seriesOf(to));
  }
}
