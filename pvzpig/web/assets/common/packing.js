// Puts together the value that `packing.py` took apart.

function unpack(parts) {
  const values = [];
  for (const part of parts) {
    if (!Array.isArray(part)) {
      values.push(part);
      continue;
    }
    const [keys, ...places] = part;
    const items = places.map((place) => values[place]);
    values.push(
      keys === null ? items : Object.fromEntries(values[keys].map((key, i) => [key, items[i]])),
    );
  }
  return values.at(-1);
}

function embeddedStory() {
  return unpack(JSON.parse(byId("story").textContent));
}
