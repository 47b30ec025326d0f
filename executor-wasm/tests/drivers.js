// Firefox and WebKit, each in a window on a virtual screen, worked through WebDriver's commands.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Player, eventually } from "./player.js";
import { serve } from "./site.js";

const PICTURES = new URL("../../dist/browsers/", import.meta.url);

class Driven extends Player {
  constructor(site, send, pointerType) {
    super();
    Object.assign(this, { site, send, pointerType });
  }

  async visit(fragment = "") {
    // An address that differs only after its # would not load the page again.
    await this.send("Navigate", { url: "about:blank" });
    await this.send("Navigate", { url: `${this.site.url}?observe${fragment}` });
  }

  read(expression) {
    return this.send("ExecuteScript", { script: `return ${expression}`, args: [] });
  }

  async observed() {
    const [line, crash] = await this.read(`[window.observed, document.querySelector("pre")?.textContent]`);
    if (crash) this.errors.push(new Error(crash));
    const seen = JSON.parse(line ?? "null");
    this.density = seen?.density;
    return seen;
  }

  async touch(type, [place]) {
    const [x, y] = (place ?? []).map((pixels) => Math.round(pixels / this.density));
    const move = { type: "pointerMove", x, y, duration: 0 };
    const actions = {
      touchStart: [move, { type: "pointerDown", button: 0 }],
      touchMove: [move],
      touchEnd: [{ type: "pointerUp", button: 0 }],
    }[type];
    const parameters = { pointerType: this.pointerType };
    await this.send("PerformActions", { actions: [{ type: "pointer", id: "finger", parameters, actions }] });
  }

  async keepPicture(name) {
    await mkdir(PICTURES, { recursive: true });
    const picture = await this.send("TakeScreenshot", { full: false });
    await writeFile(new URL(`${name}.png`, PICTURES), picture, "base64");
  }
}

/** Runs a program with a home of its own until the test ends, and gives that home. */
async function launch(test, program, argsFor) {
  const home = await mkdtemp(join(tmpdir(), "browser-"));
  const env = { ...process.env, HOME: home, WAYLAND_DISPLAY: undefined };
  const child = spawn(program, await argsFor(home), { env, stdio: "ignore", detached: true });
  test.after(async () => {
    // Its own group holds the processes that it started.
    process.kill(-child.pid, "SIGKILL");
    await rm(home, { recursive: true, maxRetries: 5 });
  });
  return home;
}

/** Firefox, by touch. Its Marionette port takes each command as a length, a colon and JSON. */
export async function firefox(test, [width, height], preferences = {}) {
  const home = await launch(test, "firefox-esr", async (profile) => {
    const all = { "marionette.port": 0, "webgl.force-enabled": true, "dom.w3c_touch_events.enabled": 1, ...preferences };
    const lines = Object.entries(all).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
    await writeFile(join(profile, "user.js"), lines.join(""));
    return ["--marionette", "--no-remote", "--profile", profile];
  });
  const port = await eventually(() => readFile(join(home, "MarionetteActivePort"), "utf8").catch(() => ""));
  const socket = connect(Number(port), "127.0.0.1").setEncoding("latin1").setNoDelay();
  test.after(() => socket.destroy());
  const chunks = socket.on("error", () => {})[Symbol.asyncIterator]();
  const receive = async () => {
    for (let text = ""; ; ) {
      text += (await chunks.next()).value ?? "0:";
      const start = text.indexOf(":") + 1;
      if (text.length - start >= parseInt(text)) return JSON.parse(Buffer.from(text.slice(start), "latin1"));
    }
  };
  const send = async (command, parameters) => {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
  await receive();
  await send("NewSession", {});
  await send("SetWindowRect", { width, height });
  return new Driven(await serve(test), send, "touch");
}

/** WebKitGTK, which is Safari's engine. Its driver has a mouse and no fingers. */
export async function webkit(test, [width, height]) {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");
  await launch(test, "WebKitWebDriver", () => [`--port=${port}`]);
  const request = async (path, body) => {
    const options = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, options)).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await eventually(() => request("status").catch(() => null));
  const { sessionId } = await request("session", { capabilities: {} });
  const paths = { Navigate: "url", ExecuteScript: "execute/sync", PerformActions: "actions", SetWindowRect: "window/rect" };
  const send = (command, body) =>
    command === "TakeScreenshot"
      ? request(`session/${sessionId}/screenshot`)
      : request(`session/${sessionId}/${paths[command]}`, body);
  await send("SetWindowRect", { width, height });
  return new Driven(await serve(test), send, "mouse");
}
