// Decodes a packed scene. pages/scenes/packing.py describes the format.

export async function unpackScene(packed) {
  const characters = atob(packed);
  const deflated = new Uint8Array(characters.length);
  for (let index = 0; index < deflated.length; index++) deflated[index] = characters.charCodeAt(index);
  const stream = new Response(deflated).body.pipeThrough(new DecompressionStream("deflate"));
  const buffer = await new Response(stream).arrayBuffer();
  const headerEnd = 4 + new DataView(buffer).getUint32(0, true);
  const [scene, fieldNames, descriptors] = JSON.parse(new TextDecoder().decode(buffer.slice(4, headerEnd)));
  return decodeValue(scene, fieldNames, createColumnGetters(new Uint8Array(buffer, headerEnd), descriptors));
}

/** Return a getter for each of `descriptors`. It decodes on first use, since most columns serve only clicks and edits. */
function createColumnGetters(bytes, descriptors) {
  let end = 0;
  return descriptors.map(([length, width, scale]) => {
    const start = end;
    end += length * width;
    let values;
    return () => (values ??= decodeColumn(bytes.subarray(start), length, width, scale));
  });
}

/** Return `value` with each {class name: field values} expanded to an object, and each {column} made a getter. */
function decodeValue(value, fieldNames, columnGetters) {
  if (value === null || typeof value !== "object" || typeof value[0] === "string") return value;
  const keys = Object.keys(value);
  const [names, items] = Object.hasOwn(fieldNames, keys[0])
    ? [fieldNames[keys[0]], value[keys[0]]]
    : [keys, Object.values(value)];
  const result = Array.isArray(value) ? [] : {};
  for (const [index, item] of items.entries()) {
    if (item?.column === undefined) result[names[index]] = decodeValue(item, fieldNames, columnGetters);
    else Object.defineProperty(result, names[index], { get: columnGetters[item.column], enumerable: true });
  }
  return result;
}

function decodeColumn(bytes, length, width, scale) {
  const values = new Float64Array(length);
  for (let row = 0, sum = 0; row < length; row++) {
    let zigzag = 0;
    for (let byte = 0; byte < width; byte++) zigzag |= bytes[byte * length + row] << (8 * byte);
    sum += (zigzag >>> 1) ^ -(zigzag & 1);
    values[row] = sum / scale;
  }
  return values;
}
