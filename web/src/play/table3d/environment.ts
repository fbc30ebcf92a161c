import * as THREE from "three";
import { clothColour, TILE } from "../../art/cloths";
import { clothUrl, emblemUrl } from "../../art/images";
import type { Appearance } from "../table/animator";
import type { Layout } from "../table/layout";
import type { TableCamera } from "./camera";
import type { TextureCache } from "./textures";

const CORNERS = 96;

/** The same closed curve, moved outwards. Its points run anticlockwise. */
function widened(curve: readonly THREE.Vector2[], by: number): THREE.Vector2[] {
  return curve.map((point, i) => {
    const along = (curve[(i + 1) % curve.length] as THREE.Vector2).clone();
    along.sub(curve.at(i - 1) as THREE.Vector2).normalize();
    return new THREE.Vector2(point.x + along.y * by, point.y - along.x * by);
  });
}

function ring(curve: readonly THREE.Vector2[], from: number, to: number): THREE.Shape {
  const shape = new THREE.Shape(widened(curve, to));
  shape.holes.push(new THREE.Path(widened(curve, from)));
  return shape;
}

function extruded(shape: THREE.Shape, depth: number, bevel: number) {
  const edge = { bevelSize: bevel, bevelThickness: bevel, bevelSegments: 6 };
  return new THREE.ExtrudeGeometry(shape, { depth, curveSegments: 10, ...edge });
}

/** The table under its lamp, with a chair for each opponent, and the floor. */
export class Environment {
  readonly group = new THREE.Group();
  private readonly furniture = new THREE.Group();
  private readonly sky = new THREE.HemisphereLight(0xffffff, 0x6b5a48);
  private readonly lamp = new THREE.SpotLight(0xfff5e6, 1, 0, 0.6, 1, 0);
  private readonly materials = {
    cloth: new THREE.MeshLambertMaterial(),
    wood: new THREE.MeshPhongMaterial({ color: 0xa87860, specular: 0x5a4636, shininess: 36 }),
    brass: new THREE.MeshPhongMaterial({ color: 0xc9a04e, specular: 0xffe9b0, shininess: 50 }),
    plush: new THREE.MeshLambertMaterial(),
    floor: new THREE.MeshLambertMaterial(),
    emblem: new THREE.MeshBasicMaterial({ transparent: true, depthWrite: false, opacity: 0.8 }),
  };
  private readonly emblem = new THREE.Mesh(
    new THREE.PlaneGeometry().rotateX(-Math.PI / 2),
    this.materials.emblem,
  );
  private built = "";

  constructor(
    private readonly camera: TableCamera,
    private readonly textures: TextureCache,
  ) {
    this.lamp.castShadow = true;
    this.lamp.shadow.mapSize.setScalar(1024);
    this.lamp.shadow.radius = 3;
    this.lamp.shadow.bias = -0.0004;
    this.emblem.renderOrder = -1;
    this.group.add(this.furniture, this.emblem, this.sky, this.lamp, this.lamp.target);
  }

  update({ layout, look, dark, trump }: Appearance): void {
    const shape = JSON.stringify([layout.width, layout.height, layout.cloth, layout.seats.length]);
    if (shape !== this.built) this.build(layout);
    this.built = shape;

    const tile = (cloth: typeof look.cloth, dim: boolean) => {
      const texture = this.textures.get(clothUrl(cloth, dim), 512, 512, clothColour(cloth, dim));
      texture.repeat.setScalar(1 / TILE);
      return texture;
    };
    const { cloth, wood, plush, floor, emblem } = this.materials;
    cloth.map = tile(look.cloth, dark);
    wood.map = floor.map = tile("oak", false);
    floor.color.copy(dark ? new THREE.Color(0x77788a) : new THREE.Color(1.25, 1.75, 2.9));
    plush.color.set(clothColour(look.cloth === "oak" ? "wine" : look.cloth, true));
    emblem.map = this.textures.get(emblemUrl(trump), 400, 400, "#fff0");
    this.sky.intensity = dark ? 0.85 : 1.3;
    this.lamp.intensity = dark ? 4 : 2.7;

    const side = Math.min(layout.bout.height * 1.2, layout.bout.width, 220 * layout.unit) * 0.86;
    this.emblem.position.copy(this.camera.pointAt(layout.cloth.x, layout.bout.y)).setY(0.3);
    this.emblem.scale.setScalar(side);
  }

  dispose(): void {
    this.clear();
    this.emblem.geometry.dispose();
    this.lamp.dispose();
    for (const material of Object.values(this.materials)) material.dispose();
  }

  private clear(): void {
    this.furniture.traverse((part) => part instanceof THREE.Mesh && part.geometry.dispose());
    this.furniture.clear();
  }

  /** Lays a shape that was drawn from above at a height. */
  private lay(geometry: THREE.BufferGeometry, material: THREE.Material, height: number) {
    const mesh = new THREE.Mesh(geometry.rotateX(-Math.PI / 2).translate(0, height, 0), material);
    this.furniture.add(mesh);
    return mesh;
  }

  private build(layout: Layout): void {
    this.clear();
    const { camera, materials, lamp } = this;
    const { unit, cloth } = layout;
    // An ellipse on the screen is an ellipse on the cloth too, so seats meet the rail as in 2D.
    const edge = Array.from({ length: CORNERS }, (_, corner) => {
      const turn = (corner / CORNERS) * 2 * Math.PI;
      const x = cloth.x + (Math.cos(turn) * cloth.width) / 2;
      const point = camera.pointAt(x, cloth.y - (Math.sin(turn) * cloth.height) / 2);
      return new THREE.Vector2(point.x, -point.z);
    });
    const drop = 190 * unit;
    const top = new THREE.ShapeGeometry(new THREE.Shape(edge));
    this.lay(top, materials.cloth, 0).receiveShadow = true;
    const rail = extruded(ring(edge, 10 * unit, 24 * unit), 22 * unit, 9 * unit);
    this.lay(rail, materials.wood, -21 * unit).castShadow = true;
    this.lay(extruded(ring(edge, -unit, unit), unit, 1.6 * unit), materials.brass, 0);
    const underside = extruded(new THREE.Shape(widened(edge, 8 * unit)), 30 * unit, 1);
    this.lay(underside, materials.wood, -52 * unit).castShadow = true;
    const floor = new THREE.Shape().absarc(0, 0, camera.focal * 3, 0, 2 * Math.PI);
    const boards = new THREE.ShapeGeometry(floor).rotateZ(0.6);
    this.lay(boards, materials.floor, -drop).receiveShadow = true;

    for (const [i, spot] of layout.seats.entries()) {
      if (i + 1 === layout.near) continue;
      const place = camera.pointAt(spot.x, spot.y);
      const flat = new THREE.Vector2(place.x, -place.z);
      const [nearest] = [...edge].sort((a, b) => a.distanceTo(flat) - b.distanceTo(flat));
      const outside = widened(edge, 1)[edge.indexOf(nearest as THREE.Vector2)] as THREE.Vector2;
      const outwards = outside.sub(nearest as THREE.Vector2);
      const chair = this.chair(Math.min(layout.seatRoom * 0.95, 150 * unit), drop);
      chair.position.copy(place);
      chair.rotation.y = Math.atan2(-outwards.x, outwards.y);
      this.furniture.add(chair);
    }

    const middle = camera.pointAt(layout.width / 2, layout.bout.y);
    const span = Math.max(Math.min(cloth.width, layout.width * 1.5), layout.height * 1.3);
    lamp.target.position.copy(middle);
    lamp.position.copy(middle).add(new THREE.Vector3(-0.22, 1.05, -0.2).multiplyScalar(span));
    lamp.angle = 0.62;
    lamp.shadow.camera.near = span * 0.5;
    lamp.shadow.camera.far = span * 2.4;
  }

  /** A chair that is pushed under the rail at the origin, with its back towards -z. */
  private chair(width: number, drop: number): THREE.Group {
    const { wood, plush } = this.materials;
    const oval = (scale: number) =>
      new THREE.Shape().absellipse(0, 0, width * 0.46 * scale, width * 0.4 * scale, 0, 2 * Math.PI);
    const [seat, rear] = [-drop * 0.52, -width * 0.75];
    const part = (geometry: THREE.BufferGeometry, material: THREE.Material) =>
      Object.assign(new THREE.Mesh(geometry, material), { castShadow: true });
    const pad = (scale: number, bevel: number) =>
      extruded(oval(scale), width * 0.03, width * bevel);
    const post = () => new THREE.CylinderGeometry(width * 0.035, width * 0.025, drop * 0.8, 8);
    const cushion = pad(1, 0.06).rotateX(-Math.PI / 2);
    const back = seat + width * 0.55;
    return new THREE.Group().add(
      part(pad(1, 0.03).translate(0, back, rear), wood),
      part(pad(0.76, 0.06).translate(0, back, rear + width * 0.01), plush),
      part(cushion.translate(0, seat, rear * 0.5), plush),
      part(post().translate(-width * 0.3, -drop * 0.6, rear), wood),
      part(post().translate(width * 0.3, -drop * 0.6, rear), wood),
    );
  }
}
