import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site live under any path of a reverse proxy.
  base: "./",
  build: {
    outDir: "../bot/web/static",
    emptyOutDir: true,
    // Telegram shows the page in the system's web view, which on a phone can be years old.
    target: ["safari15.4", "ios15.4", "chrome100", "firefox115"],
    modulePreload: { polyfill: false },
    // three.js is one large chunk, loaded only when a player chooses 3D.
    chunkSizeWarningLimit: 800,
  },
});
