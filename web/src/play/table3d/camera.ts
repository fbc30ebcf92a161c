import { MathUtils, PerspectiveCamera, Vector3 } from "three";

/** How steeply the player looks down at the table. */
const PITCH = MathUtils.degToRad(47);

/**
 * The camera, and the way back from the shared layout's screen points into the scene.
 *
 * The cloth is the plane y = 0. At the middle of the screen, one unit of it covers one pixel.
 */
export class TableCamera {
  readonly perspective = new PerspectiveCamera();
  /** The camera's distance from the middle of the cloth. */
  focal = 1;
  private width = 1;
  private height = 1;

  fit(width: number, height: number): void {
    Object.assign(this, { width, height, focal: Math.max(height * 1.55, width * 0.75) });
    const { perspective: camera, focal } = this;
    camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / focal));
    camera.aspect = width / height;
    camera.near = focal * 0.35;
    camera.far = focal * 5;
    camera.position.set(0, focal * Math.sin(PITCH), focal * Math.cos(PITCH));
    camera.lookAt(0, 0, 0);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** How deep into the picture a level plane is, at a screen height. */
  depthAt(y: number, level = 0): number {
    const slope = Math.sin(PITCH) - ((this.height / 2 - y) / this.focal) * Math.cos(PITCH);
    return (this.perspective.position.y - level) / slope;
  }

  /** The point that shows at (x, y), at a depth; by default, on the cloth. */
  pointAt(x: number, y: number, depth = this.depthAt(y)): Vector3 {
    return new Vector3(x - this.width / 2, this.height / 2 - y, -this.focal)
      .multiplyScalar(depth / this.focal)
      .applyMatrix4(this.perspective.matrixWorld);
  }
}
