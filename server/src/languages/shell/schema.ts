export const shellKinds = {};
