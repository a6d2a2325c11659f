export const goKinds = {};
export const goModKinds = {};
