// Serves a folder on loopback: `node www/build/serve.mjs FOLDER PORT`. Port 0 takes any free one.

import { context } from 'esbuild';

const [servedir, wanted] = process.argv.slice(2);
const host = '127.0.0.1';
const server = await context({});
try {
  const { port } = await server.serve({ servedir, host, port: Number(wanted) });
  console.log(`Serving ${servedir} at http://${host}:${port}/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(`error: ${error.message}\nhelp: choose another port with --port`);
  process.exit(1);
}
