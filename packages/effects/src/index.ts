export * from "./about-commands.ts";
export * from "./about-files.ts";
