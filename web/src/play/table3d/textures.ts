import { CanvasTexture, RepeatWrapping, SRGBColorSpace, type Texture } from "three";

/** Textures made from the vector art. Each lives for as long as frames keep asking for it. */
export class TextureCache {
  private readonly textures = new Map<string, Map<number, Texture>>();
  private asked = new Set<Texture>();

  constructor(private readonly onLoad: () => void) {}

  /** Shows as `blank`, a CSS colour, until the picture has been decoded. */
  get(url: string, width: number, height: number, blank: string): Texture {
    const sizes = this.textures.get(url) ?? new Map<number, Texture>();
    const texture = sizes.get(width) ?? this.load(url, width, height, blank);
    this.textures.set(url, sizes.set(width, texture));
    this.asked.add(texture);
    return texture;
  }

  /** Frees the textures that nobody has asked for since the last sweep. */
  sweep(): void {
    for (const [url, sizes] of this.textures) {
      for (const [width, texture] of sizes) {
        if (this.asked.has(texture)) continue;
        texture.dispose();
        sizes.delete(width);
      }
      if (sizes.size === 0) this.textures.delete(url);
    }
    this.asked = new Set();
  }

  private load(url: string, width: number, height: number, blank: string): Texture {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.fillStyle = blank;
    context.fillRect(0, 0, width, height);
    const texture = new CanvasTexture(canvas);
    texture.colorSpace = SRGBColorSpace;
    texture.anisotropy = 4;
    if (width === height) texture.wrapS = texture.wrapT = RepeatWrapping;
    const image = new Image();
    image.onload = () => {
      context.drawImage(image, 0, 0, width, height);
      texture.needsUpdate = true;
      this.onLoad();
    };
    image.src = url;
    return texture;
  }
}
