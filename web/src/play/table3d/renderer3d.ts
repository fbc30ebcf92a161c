import { Scene, WebGLRenderer } from "three";
import type { Piece } from "../table/pieces";
import type { Decor, Painter } from "../table/renderer";
import { Lens } from "./camera";
import { Deck } from "./cards";
import { Room } from "./tabletop";
import { Prints } from "./textures";

/** The 3D table. Throws without WebGL, and calls `onLost` if the browser takes it away later. */
export function scenePainter(host: HTMLElement, onLost: () => void): Painter {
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
  const lens = new Lens();
  const prints = new Prints(() => {
    if (!disposed) request ||= requestAnimationFrame(render);
  });
  const [room, deck] = [new Room(lens, prints), new Deck(lens, prints)];
  const scene = new Scene().add(room.group, deck.group);

  function render() {
    cancelAnimationFrame(request);
    request = 0;
    renderer.render(scene, lens.camera);
  }

  function paint(pieces: readonly Piece[], decor: Decor) {
    const { width, height } = decor.plan;
    const ratio = Math.min(devicePixelRatio, 2.5);
    if (size !== `${width} ${height} ${ratio}`) {
      size = `${width} ${height} ${ratio}`;
      renderer.setDrawingBufferSize(width, height, ratio);
      lens.fit(width, height);
    }
    room.update(decor);
    deck.update(pieces, decor, ratio);
    render();
    prints.sweep();
  }

  function dispose() {
    disposed = true;
    cancelAnimationFrame(request);
    canvas.removeEventListener("webglcontextlost", onLost);
    room.dispose();
    deck.dispose();
    prints.sweep();
    renderer.dispose();
    // Browsers allow few contexts, and would otherwise keep this one until it is collected.
    if (!context?.isContextLost()) renderer.forceContextLoss();
    canvas.remove();
  }

  return { paint, dispose };
}
