import {
  type BufferGeometry,
  Color,
  CylinderGeometry,
  ExtrudeGeometry,
  type ExtrudeGeometryOptions,
  Group,
  HemisphereLight,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  Path,
  PlaneGeometry,
  Shape,
  ShapeGeometry,
  SpotLight,
  Vector2,
  Vector3,
} from "three";
import { clothColour, TILE } from "../../art/cloths";
import { clothUrl, emblemUrl } from "../../art/images";
import type { Plan } from "../table/layout";
import type { Decor } from "../table/renderer";
import type { Lens } from "./camera";
import type { Prints } from "./textures";

const CORNERS = 96;

/** The same closed curve, moved outwards. Its points run anticlockwise. */
function widened(curve: readonly Vector2[], by: number): Vector2[] {
  return curve.map((point, i) => {
    const along = (curve[(i + 1) % curve.length] as Vector2).clone();
    along.sub(curve.at(i - 1) as Vector2).normalize();
    return new Vector2(point.x + along.y * by, point.y - along.x * by);
  });
}

function ring(curve: readonly Vector2[], from: number, to: number): Shape {
  const shape = new Shape(widened(curve, to));
  shape.holes.push(new Path(widened(curve, from)));
  return shape;
}

const moulded = (depth: number, bevel: number): ExtrudeGeometryOptions => ({
  depth,
  bevelSize: bevel,
  bevelThickness: bevel,
  bevelSegments: 6,
  curveSegments: 10,
});

/** The table under its lamp, with a chair for each opponent, and the floor. */
export class Room {
  readonly group = new Group();
  private readonly furniture = new Group();
  private readonly sky = new HemisphereLight(0xffffff, 0x6b5a48);
  private readonly lamp = new SpotLight(0xfff5e6, 1, 0, 0.6, 1, 0);
  private readonly materials = {
    cloth: new MeshLambertMaterial(),
    wood: new MeshPhongMaterial({ color: 0xa87860, specular: 0x5a4636, shininess: 36 }),
    brass: new MeshPhongMaterial({ color: 0xc9a04e, specular: 0xffe9b0, shininess: 50 }),
    plush: new MeshLambertMaterial(),
    floor: new MeshLambertMaterial(),
    emblem: new MeshBasicMaterial({ transparent: true, depthWrite: false, opacity: 0.8 }),
  };
  private readonly emblem = new Mesh(
    new PlaneGeometry().rotateX(-Math.PI / 2),
    this.materials.emblem,
  );
  private built = "";

  constructor(
    private readonly lens: Lens,
    private readonly prints: Prints,
  ) {
    this.lamp.castShadow = true;
    this.lamp.shadow.mapSize.setScalar(1024);
    this.lamp.shadow.radius = 3;
    this.lamp.shadow.bias = -0.0004;
    this.emblem.renderOrder = -1;
    this.group.add(this.furniture, this.emblem, this.sky, this.lamp, this.lamp.target);
  }

  update({ plan, look, dark, trump }: Decor): void {
    const shape = JSON.stringify([plan.width, plan.height, plan.cloth, plan.seats.length]);
    if (shape !== this.built) this.build(plan);
    this.built = shape;

    const tile = (cloth: typeof look.cloth, dim: boolean) => {
      const texture = this.prints.get(clothUrl(cloth, dim), 512, 512, clothColour(cloth, dim));
      texture.repeat.setScalar(1 / TILE);
      return texture;
    };
    const { cloth, wood, plush, floor, emblem } = this.materials;
    cloth.map = tile(look.cloth, dark);
    wood.map = floor.map = tile("oak", false);
    floor.color.copy(dark ? new Color(0x77788a) : new Color(1.25, 1.75, 2.9));
    plush.color.set(clothColour(look.cloth === "oak" ? "wine" : look.cloth, true));
    emblem.map = this.prints.get(emblemUrl(trump), 400, 400, "#fff0");
    this.sky.intensity = dark ? 0.85 : 1.3;
    this.lamp.intensity = dark ? 4 : 2.7;

    const side = Math.min(plan.bout.height * 1.2, plan.bout.width, 220 * plan.unit) * 0.86;
    this.emblem.position.copy(this.lens.pointAt(plan.cloth.x, plan.bout.y)).setY(0.3);
    this.emblem.scale.setScalar(side);
  }

  dispose(): void {
    this.clear();
    this.emblem.geometry.dispose();
    this.lamp.dispose();
    for (const material of Object.values(this.materials)) material.dispose();
  }

  private clear(): void {
    this.furniture.traverse((part) => part instanceof Mesh && part.geometry.dispose());
    this.furniture.clear();
  }

  /** Lays a shape that was drawn from above at a height. */
  private lay(geometry: BufferGeometry, material: Material, height: number) {
    const mesh = new Mesh(geometry.rotateX(-Math.PI / 2).translate(0, height, 0), material);
    this.furniture.add(mesh);
    return mesh;
  }

  private build(plan: Plan): void {
    this.clear();
    const { lens, materials, lamp } = this;
    const { unit, cloth } = plan;
    // An ellipse on the screen is an ellipse on the cloth too, so seats meet the rail as in 2D.
    const edge = Array.from({ length: CORNERS }, (_, corner) => {
      const turn = (corner / CORNERS) * 2 * Math.PI;
      const x = cloth.x + (Math.cos(turn) * cloth.width) / 2;
      const point = lens.pointAt(x, cloth.y - (Math.sin(turn) * cloth.height) / 2);
      return new Vector2(point.x, -point.z);
    });
    const drop = 190 * unit;
    this.lay(new ShapeGeometry(new Shape(edge)), materials.cloth, 0).receiveShadow = true;
    const rail = new ExtrudeGeometry(
      ring(edge, 10 * unit, 24 * unit),
      moulded(22 * unit, 9 * unit),
    );
    this.lay(rail, materials.wood, -21 * unit).castShadow = true;
    const beading = new ExtrudeGeometry(ring(edge, -1 * unit, 1 * unit), moulded(unit, 1.6 * unit));
    this.lay(beading, materials.brass, 0);
    const underside = new ExtrudeGeometry(
      new Shape(widened(edge, 8 * unit)),
      moulded(30 * unit, 1),
    );
    this.lay(underside, materials.wood, -52 * unit).castShadow = true;
    const reach = lens.focal * 3;
    const boards = new Shape().absarc(0, 0, reach, 0, 2 * Math.PI);
    this.lay(new ShapeGeometry(boards).rotateZ(0.6), materials.floor, -drop).receiveShadow = true;

    for (const [i, spot] of plan.seats.entries()) {
      if (i + 1 === plan.near) continue;
      const place = lens.pointAt(spot.x, spot.y);
      const flat = new Vector2(place.x, -place.z);
      const [nearest] = [...edge].sort((a, b) => a.distanceTo(flat) - b.distanceTo(flat));
      const outside = widened(edge, 1)[edge.indexOf(nearest as Vector2)] as Vector2;
      const outwards = outside.sub(nearest as Vector2);
      const chair = this.chair(Math.min(plan.seatRoom * 0.95, 150 * unit), drop);
      chair.position.copy(place);
      chair.rotation.y = Math.atan2(-outwards.x, outwards.y);
      this.furniture.add(chair);
    }

    const middle = lens.pointAt(plan.width / 2, plan.bout.y);
    const span = Math.max(Math.min(cloth.width, plan.width * 1.5), plan.height * 1.3);
    lamp.target.position.copy(middle);
    lamp.position.copy(middle).add(new Vector3(-0.22, 1.05, -0.2).multiplyScalar(span));
    lamp.angle = 0.62;
    lamp.shadow.camera.near = span * 0.5;
    lamp.shadow.camera.far = span * 2.4;
  }

  /** A chair that is pushed under the rail at the origin, with its back towards -z. */
  private chair(width: number, drop: number): Group {
    const { wood, plush } = this.materials;
    const oval = (scale: number) =>
      new Shape().absellipse(0, 0, width * 0.46 * scale, width * 0.4 * scale, 0, 2 * Math.PI);
    const [seat, rear] = [-drop * 0.52, -width * 0.75];
    const part = (geometry: BufferGeometry, material: Material, x: number, y: number, z: number) =>
      Object.assign(new Mesh(geometry.translate(x, y, z), material), { castShadow: true });
    const pad = (scale: number, bevel: number) =>
      new ExtrudeGeometry(oval(scale), moulded(width * 0.03, width * bevel));
    const post = () => new CylinderGeometry(width * 0.035, width * 0.025, drop * 0.8, 8);
    const back = seat + width * 0.55;
    return new Group().add(
      part(pad(1, 0.03), wood, 0, back, rear),
      part(pad(0.76, 0.06), plush, 0, back, rear + width * 0.01),
      part(pad(1, 0.06).rotateX(-Math.PI / 2), plush, 0, seat, rear * 0.5),
      part(post(), wood, -width * 0.3, -drop * 0.6, rear),
      part(post(), wood, width * 0.3, -drop * 0.6, rear),
    );
  }
}
