/**
 * A field path is keys joined by dots. `[]` after a key is each item of a list, `*` is any key,
 * and `\.` is a dot inside a key.
 */

export const EACH_ITEM = '[]';
export const ANY_KEY = '*';
export const FIELD_PATH = /^(?:\\.|[^.[\]\\])+(?:\[\])*(?:\.(?:\\.|[^.[\]\\])+(?:\[\])*)*$/;

export function parsePath(path: string): string[] {
  return (path.match(/\[\]|(?:\\.|[^.[\]\\])+/g) ?? []).map((step) => step.replace(/\\(.)/g, '$1'));
}

export function formatPath(steps: readonly string[]): string {
  return steps
    .map((step, index) => (step === EACH_ITEM ? step : (index > 0 ? '.' : '') + step.replace(/[.[\]\\]/g, '\\$&')))
    .join('');
}

/** The last step that is a key of its own. */
export function lastKey(steps: readonly string[]): string | undefined {
  return steps.findLast((step) => step !== EACH_ITEM && step !== ANY_KEY);
}
