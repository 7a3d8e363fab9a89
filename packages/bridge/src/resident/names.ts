export const RESIDENT = "kit resident";
