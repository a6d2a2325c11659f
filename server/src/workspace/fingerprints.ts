import { createHash } from 'node:crypto';
import type { Finding } from '../engine/model/finding';
import { relativePath } from '../engine/text/paths';

/**
 * A name for each finding that holds no line number, so that it survives moved lines.
 * Baselines store these, so the recipe is part of their format.
 */
export function fingerprints(findings: readonly Finding[], root: string): string[] {
  const seen = new Map<string, number>();
  return findings.map(({ rule, path, subject, text }) => {
    const identity = JSON.stringify([rule.id, relativePath(root, path), subject, text.replace(/\s+/g, ' ')]);
    const occurrence = (seen.get(identity) ?? 0) + 1;
    seen.set(identity, occurrence);
    return `${createHash('sha256').update(identity).digest('hex').slice(0, 24)}:${occurrence}`;
  });
}
