// Reads the values that wasm/bindings/to_js.hpp writes.

const Mark = { number: 0, flag: 1, null: 2, text: 3, name: 4, list: 5, object: 6, absent: 7 };
/** Their marks follow the others. */
const typedArrays = [Float64Array, Int32Array, Uint32Array, Uint8Array];

const decoder = new TextDecoder();
const names = new Map<number, string>();

function nameAt(memory: ArrayBufferLike, address: number): string {
  const bytes = new Uint8Array(memory, address);
  const name = decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  names.set(address, name);
  return name;
}

/** @internal */
export function readTape(marks: Float64Array<ArrayBuffer>, json: Int8Array): unknown {
  const texts: string[] = JSON.parse(`[""${decoder.decode(json)}]`);
  let place = 0;
  let textCount = 0;

  function next(): unknown {
    const mark = marks[place++] as number;
    const number = marks[place++] as number;
    switch (mark) {
      case Mark.number:
        return number;
      case Mark.flag:
        return number === 1;
      case Mark.null:
        return null;
      case Mark.text:
        return texts[++textCount];
      case Mark.name:
        return names.get(number) ?? nameAt(marks.buffer, number);
      case Mark.list:
        return new Array(number).fill(0).map(next);
      case Mark.object:
        return nextObject();
      case Mark.absent:
        return undefined;
      default: {
        const TypedArray = typedArrays[mark - Mark.absent - 1] as Float64ArrayConstructor;
        return new TypedArray(marks.buffer, number, next() as number).slice();
      }
    }
  }

  function nextObject(): object {
    let object: Record<string, unknown> = {};
    for (let name = next(); typeof name === "string"; name = next()) {
      const value = next();
      // Assigning would treat this one as the prototype.
      if (name === "__proto__") object = { ...object, [name]: value };
      else if (value !== undefined) object[name] = value;
    }
    return object;
  }

  return next();
}
