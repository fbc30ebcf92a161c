import {
  CanvasTexture,
  DoubleSide,
  Euler,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  Quaternion,
  Shape,
  ShapeGeometry,
  type Texture,
} from "three";
import { backUrl, faceUrl } from "../../art/images";
import { CARD_RADIUS, CARD_WIDTH } from "../../art/svg";
import { ASPECT, radians } from "../table/geometry";
import type { Piece } from "../table/pieces";
import type { Decor } from "../table/renderer";
import type { Mark } from "../table/slots";
import type { Lens } from "./camera";
import type { Prints } from "./textures";

const GLOWS: Partial<Record<Mark, number>> = {
  playable: 0xffd04d,
  selected: 0x35c8ff,
  target: 0x35c8ff,
  waiting: 0xff8a1f,
};
/** How far a halo reaches past its card, in card widths. */
const HALO = 0.16;
const FLAT = new Quaternion().setFromEuler(new Euler(-Math.PI / 2, 0, 0));

/** A card one unit wide, facing +z. */
function cardGeometry() {
  const radius = CARD_RADIUS / CARD_WIDTH;
  const [x, y] = [0.5 - radius, ASPECT / 2 - radius];
  const outline = new Shape();
  for (const [corner, [right, up]] of (
    [
      [1, 1],
      [-1, 1],
      [-1, -1],
      [1, -1],
    ] as const
  ).entries()) {
    outline.absarc(right * x, up * y, radius, (corner * Math.PI) / 2, ((corner + 1) * Math.PI) / 2);
  }
  const geometry = new ShapeGeometry(outline, 4);
  const uv = geometry.getAttribute("uv");
  for (let i = 0; i < uv.count; i++) uv.setXY(i, uv.getX(i) + 0.5, uv.getY(i) / ASPECT + 0.5);
  return geometry;
}

/** A white card shape with a rim of `rim` pixels that fades out, for shadows and for marks. */
function haloTexture(rim: number, blur: number) {
  const [width, margin] = [100, 100 * HALO];
  const canvas = document.createElement("canvas");
  canvas.width = width + 2 * margin;
  canvas.height = width * ASPECT + 2 * margin;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, { fillStyle: "#fff", shadowColor: "#fff", shadowBlur: blur });
  context.roundRect(margin - rim, margin - rim, width + 2 * rim, width * ASPECT + 2 * rim, 8 + rim);
  context.fill();
  return new CanvasTexture(canvas);
}

/** The cards as meshes: lying on the cloth, held up to the camera, or on the way between. */
export class Deck {
  readonly group = new Group();
  private readonly front = cardGeometry();
  private readonly rear = cardGeometry().rotateY(Math.PI);
  private readonly sheet = new PlaneGeometry(1 + 2 * HALO, ASPECT + 2 * HALO);
  private readonly shade = haloTexture(0, 9);
  private readonly glow = haloTexture(2.5, 3);
  private readonly cards = new Map<Piece, ReturnType<Deck["make"]>>();

  constructor(
    private readonly lens: Lens,
    private readonly prints: Prints,
  ) {}

  update(pieces: readonly Piece[], { plan, look, language }: Decor, pixelRatio: number): void {
    for (const piece of this.cards.keys()) if (!pieces.includes(piece)) this.remove(piece);
    const width = Math.ceil((plan.cardWidth * pixelRatio) / 20) * 20;
    const paper = look.face === "night" ? "#1a1f33" : "#f4efe2";
    const print = (url: string) => this.prints.get(url, width, Math.round(width * ASPECT), paper);
    const back = print(backUrl(look.back));
    for (const piece of pieces) {
      const card = this.cards.get(piece) ?? this.make();
      this.cards.set(piece, card);
      const shown = piece.pose.flip < 0.5 && piece.face;
      // The face is asked for before it turns up, so that it is decoded by then.
      const face = piece.face ? print(faceUrl(piece.face, look, language)) : back;
      card.body.geometry = piece.pose.flip < 0.5 ? this.front : this.rear;
      this.dress(card, piece, shown ? face : back);
      this.place(card, piece, plan.unit);
    }
  }

  dispose(): void {
    for (const piece of this.cards.keys()) this.remove(piece);
    for (const part of [this.front, this.rear, this.sheet, this.shade, this.glow]) part.dispose();
  }

  private make() {
    const body = new Mesh(this.front, new MeshLambertMaterial({ side: DoubleSide }));
    const halo = new Mesh(
      this.sheet,
      new MeshBasicMaterial({ transparent: true, depthWrite: false, side: DoubleSide }),
    );
    halo.material.forceSinglePass = true;
    this.group.add(body.add(halo));
    return { body, halo };
  }

  private remove(piece: Piece): void {
    const card = this.cards.get(piece);
    card?.body.removeFromParent().material.dispose();
    card?.halo.material.dispose();
    this.cards.delete(piece);
  }

  private dress({ body, halo }: ReturnType<Deck["make"]>, { pose, slot }: Piece, map: Texture) {
    // A held card lights itself, so that it reads the same wherever the lamp falls.
    const own = MathUtils.lerp(0.42, slot.zone === "hand" ? 0.96 : 0.8, pose.stand);
    const brightness = slot.mark === "dim" ? 0.5 : 1;
    body.material.map = body.material.emissiveMap = map;
    body.material.emissive.setScalar(own * brightness);
    body.material.color.setScalar((1 - own) * brightness * 0.85);
    // The hand is so near the camera that its shadow would fall far from it, across the bout.
    body.castShadow = slot.zone !== "hand" || pose.stand < 0.9;
    const glow = GLOWS[slot.mark];
    halo.material.alphaMap = glow ? this.glow : this.shade;
    halo.material.color.set(glow ?? 0);
    halo.material.opacity = glow ? 1 : 0.6;
    halo.visible = pose.stand > 0 || pose.flip < 1 || pose.layer < 2;
  }

  private place({ body, halo }: ReturnType<Deck["make"]>, { pose, arc }: Piece, unit: number) {
    const { lens } = this;
    const turning = Math.sin(pose.flip * Math.PI) * 0.55;
    const tilting = Math.sin(pose.stand * Math.PI) * 0.35;
    const height = 1 + pose.layer * 0.55 * unit + (turning + tilting + arc * 0.4) * pose.width;
    const lyingDepth = lens.depthAt(pose.y, height);
    const heldDepth = lens.depthAt(pose.ground) * 0.94 - pose.layer * 0.8;
    const depth = MathUtils.lerp(lyingDepth, heldDepth, pose.stand);
    // A held card matches its button exactly. A lying one keeps some of its perspective.
    const scale = pose.width * (depth / lens.focal) ** MathUtils.lerp(0.6, 1, pose.stand);
    body.position.copy(lens.pointAt(pose.x, pose.y, depth));
    body.scale.setScalar(scale);
    body.quaternion.slerpQuaternions(FLAT, lens.camera.quaternion, pose.stand);
    body.rotateZ(-radians(pose.angle)).rotateY(pose.flip * Math.PI);
    halo.position.z = (pose.flip < 0.5 ? -0.3 : 0.3) / body.scale.x;
  }
}
