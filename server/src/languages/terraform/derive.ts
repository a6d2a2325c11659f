import type { Deriver } from '../derivation';
export const providerDeriver: Deriver = {
  input: 'provider schema',
  recognises: () => false,
  derive: () => {
    throw new Error('Not written yet.');
  },
};
