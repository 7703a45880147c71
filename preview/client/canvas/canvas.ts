import { h } from "../core/html.ts";
import { unsupported, version } from "../core/session.ts";
import { settings } from "../core/settings.ts";
import { world } from "../core/world.ts";
import type { Scene } from "../documents/scene.ts";
import type { Grid, Point } from "./grid.ts";
import { Token } from "./token.ts";

const placed = new Map<string, Token>();

const tokenLayer = {
  get placeables(): Token[] {
    return [...placed.values()];
  },
  get controlled(): Token[] {
    return this.placeables.filter(({ controlled }) => controlled);
  },
  get: (id: string) => placed.get(id),
  releaseAll(): void {
    for (const token of placed.values()) token.release();
  },
};

/** Every text that has floated over a token, for the tests. */
export const floated: string[] = [];

const interfaceLayer = {
  async createScrollingText({ x, y }: Point, text: string): Promise<void> {
    const { scene, app } = canvas;
    if (!scene) return;
    floated.push(text);
    const style = `left: ${(100 * x) / scene.width}%; top: ${(100 * y) / scene.height}%`;
    const label: HTMLElement = h("span", { class: "floating", style, animationend: () => label.remove() }, text);
    app?.view?.append(label);
  },
};

export const canvas = {
  scene: null as Scene | null,
  get ready(): boolean {
    return this.scene !== null;
  },
  get grid(): Grid | null {
    return this.scene?.grid ?? null;
  },
  get app(): { view: HTMLElement | null } | undefined {
    return this.ready ? { view: document.getElementById("map") } : undefined;
  },
  canvasCoordinatesFromClient({ x, y }: Point): Point {
    const box = this.app?.view?.getBoundingClientRect();
    if (!box || !this.scene) throw new Error("canvasCoordinatesFromClient needs a viewed scene");
    return { x: ((x - box.x) / box.width) * this.scene.width, y: ((y - box.y) / box.height) * this.scene.height };
  },
  /** Our scenes have no levels. */
  get level(): null {
    if (!version().sceneLevels) unsupported("canvas.level");
    return null;
  },
  get interface(): object | undefined {
    return this.ready ? interfaceLayer : undefined;
  },
  get tokens(): typeof tokenLayer | undefined {
    return this.ready ? tokenLayer : undefined;
  },
};

/** Everyone views the active scene. */
export function drawCanvas(): void {
  canvas.scene = (!settings.get("core", "noCanvas") && world.scenes.active) || null;
  for (const [id, token] of placed) {
    const gone = canvas.scene?.tokens.get(id) !== token.document;
    if (gone) placed.delete(id);
    if (!gone && token.isVisible) continue;
    token.setTarget(false, { releaseOthers: false });
    token.release();
  }
  for (const token of canvas.scene?.tokens ?? []) if (!placed.has(token.id)) placed.set(token.id, new Token(token));
}
