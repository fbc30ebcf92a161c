import { Scene, WebGLRenderer } from "three";
import type { Appearance, Renderer } from "../table/animator";
import type { Sprite } from "../table/sprites";
import { TableCamera } from "./camera";
import { CardMeshes } from "./cards";
import { Environment } from "./environment";
import { TextureCache } from "./textures";

/** The 3D table. Throws without WebGL, and calls `onLost` if the browser takes it away later. */
export function createRenderer3d(host: HTMLElement, onLost: () => void): Renderer {
  const canvas = document.createElement("canvas");
  // Asked for here because three.js would log an error where a quiet fallback is all that is due.
  const context = canvas.getContext("webgl2", { antialias: true, powerPreference: "low-power" });
  if (!context) throw new Error("WebGL 2 is not available");
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.shadowMap.enabled = true;
  canvas.addEventListener("webglcontextlost", onLost);
  host.append(canvas);

  let request = 0;
  let size = "";
  let disposed = false;
  const camera = new TableCamera();
  const textures = new TextureCache(() => {
    if (!disposed) request ||= requestAnimationFrame(render);
  });
  const environment = new Environment(camera, textures);
  const cards = new CardMeshes(camera, textures);
  const scene = new Scene().add(environment.group, cards.group);

  function render() {
    cancelAnimationFrame(request);
    request = 0;
    renderer.render(scene, camera.perspective);
  }

  function paint(sprites: readonly Sprite[], appearance: Appearance) {
    const { width, height } = appearance.layout;
    const ratio = Math.min(devicePixelRatio, 2.5);
    if (size !== `${width} ${height} ${ratio}`) {
      size = `${width} ${height} ${ratio}`;
      renderer.setDrawingBufferSize(width, height, ratio);
      camera.fit(width, height);
    }
    environment.update(appearance);
    cards.update(sprites, appearance, ratio);
    render();
    textures.sweep();
  }

  function dispose() {
    disposed = true;
    cancelAnimationFrame(request);
    canvas.removeEventListener("webglcontextlost", onLost);
    environment.dispose();
    cards.dispose();
    textures.sweep();
    renderer.dispose();
    // Browsers allow few contexts, and would otherwise keep this one until it is collected.
    if (!context?.isContextLost()) renderer.forceContextLoss();
    canvas.remove();
  }

  return { paint, dispose };
}
