// The workers of a page, which all its elements share: two for what is awaited, and one for the background.

import { Lane } from "./lane.js";
import { addressOf, unpack } from "./unpack.js";

export class Pool {
  private address?: Promise<string>;

  private readonly script = () => {
    this.address ??= unpack(this.packedWorker).then(addressOf);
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
