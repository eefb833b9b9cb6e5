// A display for windows that nobody sees.
import { spawn } from "node:child_process";
import { once } from "node:events";

// Gives the value for DISPLAY, and a function that ends the display.
export async function startDisplay() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1024x704x24", "-noreset"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  return { name: `:${String(number).trim()}`, stop: () => server.kill() };
}
