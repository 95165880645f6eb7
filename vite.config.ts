import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Nothing is inlined as a data: address, which the content security policy would refuse.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
});
