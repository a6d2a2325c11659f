export const terraformKinds = {};
