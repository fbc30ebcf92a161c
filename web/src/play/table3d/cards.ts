import * as THREE from "three";
import { backUrl, faceUrl } from "../../art/images";
import { CARD_RADIUS, CARD_WIDTH } from "../../art/svg";
import type { Appearance } from "../table/animator";
import { ASPECT, radians } from "../table/geometry";
import type { Mark } from "../table/slots";
import type { Sprite } from "../table/sprites";
import type { TableCamera } from "./camera";
import type { TextureCache } from "./textures";

const GLOWS: Partial<Record<Mark, number>> = {
  playable: 0xffd04d,
  selected: 0x35c8ff,
  target: 0x35c8ff,
  waiting: 0xff8a1f,
};
/** How far a halo reaches past its card, in card widths. */
const HALO = 0.16;
const FLAT = new THREE.Quaternion().setFromEuler(new THREE.Euler(-Math.PI / 2, 0, 0));

/** A card one unit wide, facing +z. */
function cardGeometry() {
  const radius = CARD_RADIUS / CARD_WIDTH;
  const [x, y] = [0.5 - radius, ASPECT / 2 - radius];
  const outline = new THREE.Shape();
  for (const corner of [0, 1, 2, 3]) {
    const from = (corner * Math.PI) / 2;
    const [right, up] = [corner === 0 || corner === 3, corner < 2];
    outline.absarc(right ? x : -x, up ? y : -y, radius, from, from + Math.PI / 2);
  }
  const geometry = new THREE.ShapeGeometry(outline, 4);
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
  return new THREE.CanvasTexture(canvas);
}

type CardMesh = ReturnType<CardMeshes["make"]>;

/** The cards as meshes: lying on the cloth, held up to the camera, or on the way between. */
export class CardMeshes {
  readonly group = new THREE.Group();
  private readonly front = cardGeometry();
  private readonly rear = cardGeometry().rotateY(Math.PI);
  private readonly sheet = new THREE.PlaneGeometry(1 + 2 * HALO, ASPECT + 2 * HALO);
  private readonly shade = haloTexture(0, 9);
  private readonly glow = haloTexture(2.5, 3);
  private readonly cards = new Map<Sprite, CardMesh>();

  constructor(
    private readonly camera: TableCamera,
    private readonly textures: TextureCache,
  ) {}

  update(sprites: readonly Sprite[], appearance: Appearance, pixelRatio: number): void {
    const { layout, look, alphabet } = appearance;
    for (const sprite of this.cards.keys()) if (!sprites.includes(sprite)) this.remove(sprite);
    const width = Math.ceil((layout.cardWidth * pixelRatio) / 20) * 20;
    const paper = look.face === "night" ? "#1a1f33" : "#f4efe2";
    const texture = (url: string) =>
      this.textures.get(url, width, Math.round(width * ASPECT), paper);
    const back = texture(backUrl(look.back));
    for (const sprite of sprites) {
      const card = this.cards.get(sprite) ?? this.make();
      this.cards.set(sprite, card);
      const shown = sprite.pose.flip < 0.5 && sprite.face;
      // The face is asked for before it turns up, so that it is decoded by then.
      const face = sprite.face ? texture(faceUrl(sprite.face, look, alphabet)) : back;
      card.body.geometry = sprite.pose.flip < 0.5 ? this.front : this.rear;
      this.setMaterials(card, sprite, shown ? face : back);
      this.place(card, sprite, layout.unit);
    }
  }

  dispose(): void {
    for (const sprite of this.cards.keys()) this.remove(sprite);
    for (const part of [this.front, this.rear, this.sheet, this.shade, this.glow]) part.dispose();
  }

  private make() {
    const side = THREE.DoubleSide;
    const soft = { side, transparent: true, depthWrite: false, forceSinglePass: true };
    const body = new THREE.Mesh(this.front, new THREE.MeshLambertMaterial({ side }));
    const halo = new THREE.Mesh(this.sheet, new THREE.MeshBasicMaterial(soft));
    this.group.add(body.add(halo));
    return { body, halo };
  }

  private remove(sprite: Sprite): void {
    const card = this.cards.get(sprite);
    card?.body.removeFromParent().material.dispose();
    card?.halo.material.dispose();
    this.cards.delete(sprite);
  }

  private setMaterials({ body, halo }: CardMesh, { pose, slot }: Sprite, map: THREE.Texture) {
    // A held card lights itself, so that it reads the same wherever the lamp falls.
    const own = THREE.MathUtils.lerp(0.42, slot.zone === "hand" ? 0.96 : 0.8, pose.stand);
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

  private place({ body, halo }: CardMesh, { pose, arc }: Sprite, unit: number) {
    const { camera } = this;
    const turning = Math.sin(pose.flip * Math.PI) * 0.55;
    const tilting = Math.sin(pose.stand * Math.PI) * 0.35;
    const height = 1 + pose.layer * 0.55 * unit + (turning + tilting + arc * 0.4) * pose.width;
    const lyingDepth = camera.depthAt(pose.y, height);
    const heldDepth = camera.depthAt(pose.ground) * 0.94 - pose.layer * 0.8;
    const depth = THREE.MathUtils.lerp(lyingDepth, heldDepth, pose.stand);
    // A held card matches its button exactly. A lying one keeps some of its perspective.
    const scale = pose.width * (depth / camera.focal) ** THREE.MathUtils.lerp(0.6, 1, pose.stand);
    body.position.copy(camera.pointAt(pose.x, pose.y, depth));
    body.scale.setScalar(scale);
    body.quaternion.slerpQuaternions(FLAT, camera.perspective.quaternion, pose.stand);
    body.rotateZ(-radians(pose.angle)).rotateY(pose.flip * Math.PI);
    halo.position.z = (pose.flip < 0.5 ? -0.3 : 0.3) / body.scale.x;
  }
}
