// The point that a card is about. Erasing others changes its number, so it is found again by its position.

import { countOf, isDrawable, type Scene } from "../../model/scene.js";

export class Pin {
  private pinned?: { scene: Scene; point: number };

  set(scene: Scene, point: number) {
    this.pinned = { scene, point };
  }

  /** Gives −1 while the point is erased. Other data starts again at its first point. */
  placeIn(scene: Scene): number {
    const { pinned } = this;
    if (pinned?.scene.points === scene.points) return pinned.point;
    const stays = pinned && countOf(pinned.scene.points) === countOf(scene.points);
    // A node may have been moved, but not while another was added or removed.
    if (pinned?.scene.bounds !== scene.bounds || !(scene.network ? !stays : isDrawable(scene))) {
      this.set(scene, stays ? pinned.point : 0);
      return this.placeIn(scene);
    }
    const [x, y] = pinned.scene.points.data.subarray(2 * pinned.point);
    return (
      scene.points.data.findIndex((value, at, data) => at % 2 === 0 && value === x && data[at + 1] === y) >> 1
    );
  }
}
