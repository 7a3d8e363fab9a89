import { install } from "@kit/install";

const { hooks, problems } = await install(["guard.ts"]);
console.log("installed", ...hooks, ...problems);
