import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site live under any path of a reverse proxy.
  base: "./",
  build: {
    outDir: "../bot/web/static",
    emptyOutDir: true,
    target: "es2022",
    // Telegram shows the page in the system's web view, which on a phone can be years old.
    cssTarget: ["safari15", "chrome100"],
    modulePreload: { polyfill: false },
    // three.js is one large chunk, loaded only when a player chooses 3D.
    chunkSizeWarningLimit: 800,
  },
});
