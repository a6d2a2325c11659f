import type { Deriver } from '../derivation';
export const crdDeriver: Deriver = {
  input: 'CRDs',
  recognises: () => false,
  derive: () => {
    throw new Error('Not written yet.');
  },
};
