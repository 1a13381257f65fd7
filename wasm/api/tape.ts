// Reads the values that wasm/bindings/to_js.hpp writes.

/** Any other stands for a value that is absent. */
const Mark = { number: 0, flag: 1, null: 2, text: 3, name: 4, array: 5, list: 6, object: 7 };

const decoder = new TextDecoder();
const names = new Map<number, string>();

function nameAt(memory: ArrayBufferLike, address: number): string {
  const bytes = new Uint8Array(memory, address);
  const name = decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  names.set(address, name);
  return name;
}

/** @internal */
export function readTape(marks: Float64Array, json: Int8Array, arrays: unknown[]): unknown {
  const texts: string[] = JSON.parse(`[""${decoder.decode(json)}]`);
  let place = 0;
  let textCount = 0;
  let arrayCount = 0;

  function next(): unknown {
    const mark = marks[place++];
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
      case Mark.array:
        return arrays[arrayCount++];
      case Mark.list:
        return new Array(number).fill(0).map(next);
      case Mark.object:
        return nextObject();
      default:
        return undefined;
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
