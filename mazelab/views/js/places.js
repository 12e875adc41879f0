// Where each vertex of a scene is, and what it is called.

class MazePlaces {
  constructor(data, [rows, columns]) {
    Object.assign(this, data, { rows, columns });
    [this.width, this.height, this.floors] = data.size;
    this.longestName = 2 + String(data.size.slice(0, this.floors > 1 ? 3 : 2)).length;
    this.grid = { length: this.pitch, corner: this.origins[0] };
  }

  roomOf(v) {
    const column = Math.floor(v / this.height);
    return [column % this.width, v % this.height, Math.floor(column / this.width)];
  }

  spotOf(v) {
    const { width, height, stride } = this;
    const column = (v / height) | 0;
    const row = ((column / width) | 0) * this.rows + (((v % height) / stride) | 0);
    return row * this.columns + (((column % width) / stride) | 0);
  }

  centre(spot) {
    const row = Math.floor(spot / this.columns);
    const [left, top] = this.origins[Math.floor(row / this.rows)];
    const side = this.pitch * this.stride;
    return [left + ((spot % this.columns) + 0.5) * side, top + ((row % this.rows) + 0.5) * side];
  }

  name(v) {
    return `(${this.roomOf(v).slice(0, this.floors > 1 ? 3 : 2)})`;
  }

  estimate(v) {
    return this.estimates?.[v];
  }

  /** The floor at a point, and the point's place on it in rooms. */
  locate(x, y) {
    for (const [z, [left, top]] of this.origins.entries()) {
      const [across, down] = [(x - left) / this.pitch, (y - top) / this.pitch];
      if (across >= 0 && across < this.width && down >= 0 && down < this.height)
        return [across, down, z];
    }
  }

  vertexAt(x, y) {
    const [across, down, z] = this.locate(x, y) ?? [];
    return z === undefined
      ? -1
      : (z * this.width + Math.floor(across)) * this.height + Math.floor(down);
  }
}

class NodePlaces {
  constructor(data) {
    Object.assign(this, data);
    this.longestName = data.names.reduce((most, name) => Math.max(most, name.length), 1);
    this.spots = new Map(Array.from(data.vertices, (v, spot) => [v, spot]));
  }

  spotOf(v) {
    return this.spots.get(v) ?? -1;
  }

  centre(spot) {
    return [this.points[2 * spot], this.points[2 * spot + 1]];
  }

  name(v) {
    return this.names[this.spotOf(v)] ?? "(not drawn)";
  }

  estimate(v) {
    return this.estimates[this.spotOf(v)] ?? undefined;
  }

  vertexAt(...point) {
    const isNear = (i) => Math.abs(this.points[i] - point[i % 2]) < Math.max(5, this.boxes[i] / 2);
    return this.vertices.find((_, spot) => isNear(2 * spot) && isNear(2 * spot + 1)) ?? -1;
  }
}

export const placesOf = ({ places, grid_shape }) =>
  places.kind === "maze" ? new MazePlaces(places, grid_shape) : new NodePlaces(places);
