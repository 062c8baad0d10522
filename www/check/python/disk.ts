// The files that a program sees. They live outside Python's memory, so they are renewed apart from it.

import type { FileSystem } from "./pyodide.js";

export const FOLDER = "/judge";
const WRITABLE = [FOLDER, "/tmp"];
const READ_ONLY = ["/", "/dev", "/dev/shm", "/home", "/lib"];
const INPUT = "/tmp/.stdin";
/** A major number that Emscripten and Pyodide leave free. */
const OUR_DEVICES = 200;

/** Each becomes a file in /dev. What one throws ends the run. */
export type Devices = Record<"stdout" | "stderr" | "refusal", (bytes: Uint8Array) => void>;

export class Disk {
  /** Since the last `renew`, to files that keep it. */
  private writtenBytes = 0;

  constructor(
    private fs: FileSystem,
    devices: Devices,
    onWritten: (totalBytes: number) => void,
  ) {
    for (const name of ["stdin", "stdout", "stderr"]) fs.unlink(`/dev/${name}`);
    fs.symlink(INPUT, "/dev/stdin");
    Object.entries(devices).forEach(([name, take], minor) => {
      const device = fs.makedev(OUR_DEVICES, minor);
      fs.registerDevice(device, {
        write(_, bytes, offset, length) {
          take(new Uint8Array(bytes.buffer, bytes.byteOffset + offset, length));
          return length;
        },
      });
      fs.mkdev(`/dev/${name}`, device);
    });
    const { write } = fs;
    fs.write = (stream, bytes, offset, length, ...rest) => {
      if (!fs.isChrdev(stream.node.mode)) this.writtenBytes += length;
      onWritten(this.writtenBytes);
      return write(stream, bytes, offset, length, ...rest);
    };
    fs.mkdir(FOLDER);
    for (const path of WRITABLE) fs.mount(fs.filesystems.MEMFS, {}, path);
    for (const path of READ_ONLY) fs.chmod(path, 0o555);
  }

  /** Leaves only the sources, and the three standard streams. As at a judge, the input is a file. */
  renew(sources: Record<string, string>, input = "") {
    const { fs } = this;
    this.writtenBytes = 0;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    for (const path of WRITABLE) {
      fs.unmount(path);
      fs.mount(fs.filesystems.MEMFS, {}, path);
    }
    fs.chdir(FOLDER);
    for (const [name, text] of Object.entries(sources)) fs.writeFile(name, text);
    fs.writeFile(INPUT, input);
    fs.open(INPUT, "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
  }
}
