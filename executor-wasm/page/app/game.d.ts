// `tools/pack-web` generates game.js from the launcher in ../../src.

export default function load(source: { module_or_path: Response }): Promise<unknown>;
export function start(page: ReturnType<typeof import("./platform.js").platform>): void;
