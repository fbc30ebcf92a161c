import { type Card, type Suit, suitOf } from "../../art/cards";
import type { Point } from "./geometry";
import type { Layout } from "./layout";
import { type Scene, slotsOf, targetAt } from "./slots";
import { advance, assign, type Sprite } from "./sprites";
import { type Snapshot, type Step, snapshotOf, stepsOf, still } from "./steps";
import type { TableProps } from "./types";

/** All that a picture of the table depends on, the cards' places aside. */
export interface Appearance extends Pick<TableProps, "look" | "alphabet" | "dark"> {
  layout: Layout;
  trump: Suit;
}

/** Draws the table and its cards into a host element: flat, or as a 3D scene. */
export interface Renderer {
  paint(sprites: readonly Sprite[], appearance: Appearance): void;
  dispose(): void;
}

function appearanceOf({ layout, props: { look, alphabet, dark, trump } }: Scene): Appearance {
  return { layout, look, alphabet, dark, trump: suitOf(trump) };
}

const FLIGHT_MS = { slow: 700, normal: 420, fast: 230, off: 0 };
/** With more steps than this waiting, the table hurries; with many more, it skips them. */
const BACKLOG = 6;
/** A dropped card waits this long for the server before it goes back to the hand. */
const DROP_WAIT_MS = 350;

/** Plays the table's steps in turn, and has the renderer draw only while something changes. */
export class Animator {
  private renderer: Renderer | undefined;
  private scene: Scene | undefined;
  private sprites: Sprite[] = [];
  private shown: Snapshot | undefined;
  private latest: Snapshot | undefined;
  private queue: Step[] = [];
  private dragged: Card | null = null;
  private painted = "";
  private timer: ReturnType<typeof setTimeout> | undefined;
  private request = 0;

  /** `onStep` hears of each step, so that counters can keep time with the cards. */
  constructor(private readonly onStep: (snapshot: Snapshot) => void) {}

  use(renderer: Renderer | undefined): void {
    this.renderer = renderer;
    this.redraw();
  }

  show(props: TableProps, layout: Layout): void {
    const before = this.scene;
    const snapshot = snapshotOf(props);
    this.scene = { pointed: null, aimed: null, ...before, props, layout };
    const events = props.events === before?.props.events ? [] : props.events;
    if (events.length > 0 || JSON.stringify(snapshot) !== JSON.stringify(this.latest)) {
      const steps = stepsOf(this.latest, events, snapshot, props.viewer);
      const skips = this.queue.length > 3 * BACKLOG;
      if (events.length === 0 || skips || steps[0]?.cut) this.interrupt();
      this.queue.push(...(skips ? [still(snapshot)] : steps));
      this.latest = snapshot;
      if (this.timer === undefined) {
        this.nextStep();
        return;
      }
    }
    const resized = before?.layout.width !== layout.width || before.layout.height !== layout.height;
    this.arrange(0, resized);
  }

  point(card: Card | null): void {
    if (!this.scene) return;
    this.scene.pointed = card;
    this.arrange();
  }

  drag(card: Card, to: Point): void {
    const sprite = this.sprites.find((each) => each.slot.card === card);
    if (!sprite || !this.scene) return;
    const { props, layout } = this.scene;
    this.dragged = card;
    this.scene.aimed = targetAt(to, props, layout);
    this.arrange();
    const lifted = { angle: 3, stand: 1, ground: layout.height, layer: 60 };
    const pose = { ...sprite.slot.pose, ...to, ...lifted };
    Object.assign(sprite, { pose, move: null, arc: 0, airborne: true });
    this.redraw();
  }

  drop(played: boolean): void {
    const sprite = this.sprites.find((each) => each.slot.card === this.dragged);
    if (this.dragged === null || !this.scene) return;
    this.dragged = null;
    Object.assign(this.scene, { aimed: null, pointed: null });
    this.arrange();
    const start = performance.now() + (played ? DROP_WAIT_MS : 0);
    if (sprite)
      sprite.move = { from: sprite.pose, start, length: this.flight() * 0.7, flight: true };
    this.redraw();
  }

  dispose(): void {
    this.interrupt();
    cancelAnimationFrame(this.request);
  }

  private interrupt(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = [];
  }

  private flight(): number {
    if (!this.scene || matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
    return FLIGHT_MS[this.scene.props.look.speed] * (this.queue.length > BACKLOG ? 0.5 : 1);
  }

  private nextStep(): void {
    this.timer = undefined;
    const step = this.queue.shift();
    if (!step) return;
    const pace = this.flight() / FLIGHT_MS.normal;
    this.shown = step.snapshot;
    if (step.cut) this.sprites = [];
    const flights = this.arrange(step.stagger * pace);
    this.onStep(step.snapshot);
    const flying = flights * step.stagger * pace + this.flight() * step.overlap;
    const wait = flying + step.pause * (pace || 1);
    if (wait > 0) this.timer = setTimeout(() => this.nextStep(), wait);
    else this.nextStep();
  }

  private arrange(stagger = 0, atOnce = false): number {
    if (!this.scene || !this.shown) return 0;
    const slots = slotsOf(this.shown, this.scene);
    const state = JSON.stringify([slots, appearanceOf(this.scene)]);
    if (state === this.painted && this.sprites.length > 0) return 0;
    this.painted = state;
    const timing = { now: performance.now(), flight: atOnce ? 0 : this.flight(), stagger };
    const { sprites, flights } = assign(this.sprites, slots, timing);
    this.sprites = sprites;
    for (const sprite of sprites) {
      if (sprite.slot.zone === "hand" && sprite.slot.card === this.dragged) sprite.move = null;
    }
    this.redraw();
    return flights;
  }

  private redraw(): void {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      if (!this.scene) return;
      const now = performance.now();
      for (const sprite of this.sprites) advance(sprite, now);
      this.renderer?.paint(this.sprites, appearanceOf(this.scene));
      if (this.sprites.some((sprite) => sprite.move)) this.redraw();
    });
  }
}
