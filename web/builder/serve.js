// Serves a folder to this computer only. As a command: node web/builder/serve.js DIR PORT

import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

/** Port 0 is any that is free. */
export async function serve(folder, port = 0) {
  const server = await esbuild.context({ write: false, logLevel: "silent" });
  const address = await server.serve({ servedir: folder, host: "127.0.0.1", port });
  return { url: `http://127.0.0.1:${address.port}/`, port: address.port, stop: () => server.dispose() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    const { url } = await serve(process.argv[2], Number(process.argv[3]));
    console.log(`Serving at ${url} until Ctrl+C`);
  } catch (error) {
    console.error(`cannot serve: ${error.message}; choose another port with --port`);
    process.exit(1);
  }
}
