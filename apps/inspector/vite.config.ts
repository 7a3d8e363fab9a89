import { defineConfig } from "vite";

export default defineConfig({
  // The page's content security policy allows no data: URL.
  build: { assetsInlineLimit: 0 },
});
