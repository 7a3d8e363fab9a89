import { defineConfig } from "vite";

export default defineConfig({
  build: {
    // The page's content security policy allows no data: URL.
    assetsInlineLimit: 0,
    license: { fileName: "LICENSES.md" },
  },
});
