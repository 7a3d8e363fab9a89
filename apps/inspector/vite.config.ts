import { defineConfig } from "vite";
import { findPrivatePackages } from "../../tsdown.base.ts";

export default defineConfig({
  plugins: [findPrivatePackages],
  build: {
    // The page's content security policy allows no data: URL.
    assetsInlineLimit: 0,
    // One script on purpose: a view that loaded later would be lost once the server has gone.
    chunkSizeWarningLimit: 1000,
    license: { fileName: "LICENSES.md" },
  },
});
