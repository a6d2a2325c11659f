import type { Language } from '../../engine/language';
export const terraform: Language = { kinds: {}, problems: () => [], comments: () => [], commentAbove: () => undefined, verify: () => Promise.resolve(undefined) };
