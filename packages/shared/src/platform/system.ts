export const isWindows: boolean = /* @__PURE__ */ (() => process.platform === "win32")();
