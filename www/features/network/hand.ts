// What the tools do to a network. A tap and the Enter key are one act, so whatever can be dragged
// can also be done in two taps. Spots are in the plot's pixels.

import { LIMITS } from "../../../pkg/limits.js";
import { nameOf, neighborsOf } from "../../model/network.js";
import type { State, Store } from "../../state/store.js";
import type { Frame } from "../../ui/plot/frame.js";
import { distance, type Spot } from "../../ui/plot/frame.js";
import {
  type NetworkScene,
  type Place,
  weightBetween,
  withLink,
  withNode,
  withNodeAt,
  withoutNode,
} from "./edits.js";

export type Tool = NonNullable<State["networkTool"]>;
type Pair = [number, number];

/** In a larger network, a stray tap would add a node that could hardly be found again. */
const MOST_DRAWN_AT_ONCE = 50;
const LINK_PIXELS = 8;
/** With more nodes and links, painting the plots takes a frame, so only an outline follows a drag. */
const MOST_REPAINTED = 1000;
const MOST_OUTLINED_LINKS = 100;

/** The chosen tool, or else the one that suits the network. */
export function toolOf({ state, scene }: Store): Tool {
  const small = scene.origin !== "table" && (scene.network?.count ?? 0) <= MOST_DRAWN_AT_ONCE;
  return state.networkTool ?? (small ? "draw" : "move");
}

/** The squared distance from the origin to the line between two ends. Plain numbers keep millions of calls quick. */
function squaredDistanceToLine(x0: number, y0: number, x1: number, y1: number): number {
  const across = x1 - x0;
  const up = y1 - y0;
  const along = Math.min(1, Math.max(0, -(x0 * across + y0 * up) / (across ** 2 + up ** 2 || 1)));
  return (x0 + along * across) ** 2 + (y0 + along * up) ** 2;
}

export class Hand {
  /** The node that the first of two taps picked, or that a drag began on. */
  held?: number;
  /** The two nodes whose link is being weighed. */
  weighed?: Pair;
  /** The neighbours of the node whose outline is being dragged. */
  outlined?: number[];
  /** What was last done, for those who cannot see it. */
  report = "";
  /** How near a node must be: a finger is less exact than a mouse. */
  reach = 12;

  constructor(
    private readonly store: Store,
    private readonly frame: () => Frame,
  ) {}

  private get scene(): NetworkScene {
    return this.store.scene as NetworkScene;
  }

  spotOf(node: number): Spot {
    return this.frame().spotOf(this.scene.points.data, node);
  }

  nodeAt(spot: Spot): number | undefined {
    return this.frame().nearest(this.scene.points.data, spot, this.reach);
  }

  private linkAt(spot: Spot): Pair | undefined {
    const { source, target } = this.scene.network.links;
    const { data } = this.scene.points;
    const [x, y] = this.frame().toData(...spot);
    let nearest: Pair | undefined;
    let least = (LINK_PIXELS / this.frame().scale) ** 2;
    for (let link = 0; link < source.length; link++) {
      const from = 2 * source[link];
      const to = 2 * target[link];
      const square = squaredDistanceToLine(
        data[from] - x,
        data[from + 1] - y,
        data[to] - x,
        data[to + 1] - y,
      );
      if (square < least) [nearest, least] = [[source[link], target[link]], square];
    }
    return nearest;
  }

  /** Within the plot, and no finer than a pixel, since more digits would only lengthen share links. */
  private placeOf([x, y]: Spot): Place {
    const frame = this.frame();
    const within = (value: number, size: number) => Math.min(size - 4, Math.max(4, value));
    const decimals = Math.min(20, Math.max(0, Math.ceil(Math.log10(frame.scale))));
    const place = frame.toData(within(x, frame.width), within(y, frame.height));
    return place.map((value) => Number(value.toFixed(decimals)) + 0) as Place;
  }

  describe([a, b]: Pair): string {
    return `${nameOf(this.scene.network, a)} and ${nameOf(this.scene.network, b)}`;
  }

  letGo() {
    this.held = undefined;
    this.weighed = undefined;
    this.outlined = undefined;
  }

  /** A tap. The first on a node holds it, and the second finishes what the tool does with it. */
  tap(spot: Spot, gesture: unknown = {}) {
    const { held } = this;
    const tool = toolOf(this.store);
    const node = this.nodeAt(spot);
    this.letGo();
    if (tool === "erase") this.erase(spot, gesture);
    else if (held !== undefined) this.finish(held, spot, gesture);
    else if (node !== undefined) this.hold(node);
    else if (tool === "draw") this.add(spot, gesture);
    else if (tool === "weight") this.weighed = this.linkAt(spot);
  }

  private hold(node: number) {
    this.held = node;
    this.report = `Holding node ${nameOf(this.scene.network, node)}.`;
  }

  private finish(held: number, spot: Spot, gesture: unknown) {
    const tool = toolOf(this.store);
    const node = this.nodeAt(spot);
    if (tool === "move") return this.carry(held, spot, gesture);
    if (node === held) return;
    if (tool === "weight") {
      this.weighed = node === undefined ? undefined : [held, node];
      return;
    }
    const other = node ?? this.add(spot, gesture);
    if (other === undefined) return;
    const weight = weightBetween(this.scene.network, held, other) || 1;
    this.store.edit(withLink(this.scene, held, other, weight), gesture);
    this.report = `Linked ${this.describe([held, other])}.`;
  }

  private add(spot: Spot, gesture: unknown): number | undefined {
    const node = this.scene.network.count;
    if (node >= LIMITS.points) return undefined;
    // The tool would otherwise change under the hand as the network grows.
    this.store.update({ networkTool: "draw" });
    this.store.edit(withNode(this.scene, this.placeOf(spot)), gesture);
    this.report = `Added node ${nameOf(this.scene.network, node)}.`;
    return node;
  }

  private carry(node: number, spot: Spot, gesture: unknown) {
    this.store.edit(withNodeAt(this.scene, node, this.placeOf(spot)), gesture);
    this.report = `Moved node ${nameOf(this.scene.network, node)}.`;
  }

  erase(spot: Spot, gesture: unknown = {}) {
    const node = this.nodeAt(spot);
    const link = node === undefined ? this.linkAt(spot) : undefined;
    this.letGo();
    if (node !== undefined) {
      this.report = `Removed node ${nameOf(this.scene.network, node)}.`;
      this.store.edit(withoutNode(this.scene, node), gesture);
    } else if (link) {
      this.report = `Removed the link between ${this.describe(link)}.`;
      this.store.edit(withLink(this.scene, ...link, 0), gesture);
    }
  }

  /** A press at this spot has turned into a drag. */
  grab(spot: Spot, gesture: unknown) {
    const tool = toolOf(this.store);
    this.letGo();
    if (tool === "erase") return this.erase(spot, gesture);
    this.held = this.nodeAt(spot) ?? (tool === "draw" ? this.add(spot, gesture) : undefined);
    const { network } = this.scene;
    if (
      tool === "move" &&
      this.held !== undefined &&
      network.count + network.links.source.length > MOST_REPAINTED
    ) {
      this.outlined = neighborsOf(network, this.held).slice(0, MOST_OUTLINED_LINKS);
    }
  }

  drag(from: Spot, to: Spot, gesture: unknown) {
    const tool = toolOf(this.store);
    if (tool === "erase") return this.rub(from, to, gesture);
    if (tool !== "move" || this.outlined) return;
    if (this.held !== undefined) return this.carry(this.held, to, gesture);
    this.store.update({ viewport: this.frame().moved(from, to, 1) });
  }

  /** A quick stroke would jump over the links that it crosses. In a crowd, one at a time is plenty. */
  private rub(from: Spot, to: Spot, gesture: unknown) {
    const steps =
      this.scene.network.count > MOST_DRAWN_AT_ONCE ? 1 : Math.ceil(distance(from, to) / LINK_PIXELS);
    for (let step = 1; step <= steps; step++) {
      const along = (axis: number) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      this.erase([along(0), along(1)], gesture);
    }
  }

  drop(spot: Spot, gesture: unknown) {
    const { held } = this;
    this.letGo();
    if (held !== undefined) this.finish(held, spot, gesture);
  }

  weigh(weight: number) {
    if (this.weighed) this.store.edit(withLink(this.scene, ...this.weighed, weight), this.weighed);
  }
}
