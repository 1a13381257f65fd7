// Debian's Firefox and WebKitGTK, driven by the W3C's WebDriver protocol. Playwright can drive only
// its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { aptInstall, hasApt } from "../../wasm/toolchain/apt.mjs";
import { condaEnvironment } from "../../wasm/toolchain/conda.mjs";
import { findProgram } from "../../wasm/toolchain/shell.mjs";

export const engines = {
  Firefox: {
    packages: ["firefox-esr"],
    driver: () => [join(condaEnvironment("geckodriver"), "bin", "geckodriver")],
    capabilities: () => ({
      "moz:firefoxOptions": { binary: findProgram("firefox-esr", "firefox"), args: ["-headless"] },
    }),
  },
  WebKitGTK: {
    packages: ["webkit2gtk-driver", "xvfb", "xauth"],
    driver: () => ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: () => ({}),
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser for the running test. Returns a function that sends its session a command. */
export async function startBrowser({ packages, driver, capabilities }) {
  if (hasApt) aptInstall(packages);
  const port = await freePort();
  const [program, ...args] = driver();
  // In a process group of its own, so that the display and the browser end with it.
  const child = spawn(program, [...args, `--port=${port}`], { detached: true, stdio: "ignore" });
  onTestFinished(() => void process.kill(-child.pid));

  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  };
  await vi.waitFor(() => send("GET", "/status"), { timeout: 60_000, interval: 200 });
  const { sessionId } = await send("POST", "/session", {
    capabilities: { alwaysMatch: capabilities() },
  });
  onTestFinished(() => send("DELETE", `/session/${sessionId}`));
  return (path, body) => send(body ? "POST" : "GET", `/session/${sessionId}/${path}`, body);
}
