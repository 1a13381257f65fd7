// In WebKit, a worker cannot read any Blob if its page was opened from disk or is sandboxed. The
// page can, so it does the reading for its workers.

async function bytesOf(blob: Blob): Promise<ArrayBuffer> {
  const { port1, port2 } = new MessageChannel();
  postMessage(blob, { transfer: [port2] });
  const { data } = await new Promise<MessageEvent<ArrayBuffer | undefined>>((resolve) => {
    port1.onmessage = resolve;
  });
  port1.close();
  if (!data) throw new DOMException("It may have moved or changed.", "NotReadableError");
  return data;
}

export function readBlobsThroughPage(): void {
  Blob.prototype.arrayBuffer = function () {
    return bytesOf(this);
  };
  Blob.prototype.text = async function () {
    return new TextDecoder().decode(await bytesOf(this));
  };
}
