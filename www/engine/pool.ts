// The workers of a page, which all its elements share: two for what is awaited, and one for the background.

import { Lane } from "./lane.js";
import { unpack } from "./unpack.js";

export class Pool {
  private address?: Promise<string>;

  /** A classic worker from a blob is the one kind that starts from disk, in a sandbox and from another origin. */
  private readonly script = () => {
    this.address ??= unpack(this.packedWorker).then((code) =>
      URL.createObjectURL(new Blob([code], { type: "text/javascript" })),
    );
    return this.address;
  };

  readonly foreground: Lane[] = [0, 1].map(
    () =>
      new Lane(
        this.script,
        () => true,
        () => this.background.next(),
      ),
  );
  readonly background: Lane = new Lane(
    this.script,
    () => this.foreground.every((lane) => lane.load === 0),
    () => {},
  );

  constructor(private readonly packedWorker: string) {}
}
