// Reports clicks and drags on a maze to Python, which does the editing.

/** Listens on `surface`, which outlives the pictures that each edit brings. */
function listenForStrokes(surface, currentLane, report) {
  const strokes = []; // the latest few, whole, so that none is lost if two reports are merged
  let stroke = null;
  let before;

  const placeOf = (event) => currentLane()?.scene.locate?.(...currentLane().sheet.point(event));
  const roomOf = ([x, y, z]) => [Math.floor(x), Math.floor(y), z];

  /** The inner wall whose middle is nearest, as [x, y, z, 0 for east or 1 for south]. */
  function wallNear([x, y, z], reach) {
    const { W, H } = currentLane().scene;
    const east = [Math.round(x) - 1, Math.floor(y), z, 0];
    const south = [Math.floor(x), Math.round(y) - 1, z, 1];
    const gap = ([a, b, , side]) => Math.hypot(a + 1 - side / 2 - x, b + 0.5 + side / 2 - y);
    const isInner = ([a, b, , side]) => (side ? b >= 0 && b < H - 1 : a >= 0 && a < W - 1);
    const walls = [east, south].filter((wall) => isInner(wall) && gap(wall) < reach);
    return walls.sort((a, b) => gap(a) - gap(b))[0];
  }

  function isOnEnd(event) {
    const { scene, sheet } = currentLane();
    const [x, y] = placeOf(event);
    const isCentral = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < 0.38;
    return isCentral && scene.ends.includes(scene.vertexAt(...sheet.point(event)));
  }

  function touch(wall) {
    if (!wall || stroke.walls.some((other) => String(other) === String(wall))) return;
    stroke.walls.push(wall);
    report(structuredClone(strokes));
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button || !(before = placeOf(event))) return;
    stroke = { id: Math.max(Date.now(), (strokes.at(-1)?.id ?? 0) + 1), walls: [] };
    if (isOnEnd(event)) stroke.from = stroke.to = roomOf(before);
    strokes.push(stroke);
    strokes.splice(0, strokes.length - 16);
    if (!stroke.from) touch(wallNear(before, 0.3));
    surface.setPointerCapture(event.pointerId);
  });

  surface.addEventListener("pointermove", (event) => {
    const place = placeOf(event);
    if (!stroke) surface.style.cursor = !place ? "" : isOnEnd(event) ? "grab" : "crosshair";
    if (!stroke || !place) return;
    if (stroke.from && String(roomOf(place)) !== String(stroke.to)) {
      stroke.to = roomOf(place);
      report(structuredClone(strokes));
    } else if (!stroke.from && place[2] === before[2]) {
      const samples = Math.ceil(6 * Math.hypot(place[0] - before[0], place[1] - before[1]));
      for (let i = 1; i <= samples; i++)
        touch(wallNear(before.map((at, axis) => at + ((place[axis] - at) * i) / samples), 0.3));
    }
    before = place;
  });

  const finish = (event) => {
    const isClick = stroke && !stroke.from && !stroke.walls.length && event.type === "pointerup";
    if (isClick) touch(wallNear(before, 0.75));
    stroke = null;
  };
  surface.addEventListener("pointerup", finish);
  surface.addEventListener("pointercancel", finish);
}
