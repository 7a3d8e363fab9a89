export * from "@kit/effects";
