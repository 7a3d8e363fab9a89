export { isWindows } from "@kit/effects/checkout";
