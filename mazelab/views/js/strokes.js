// Reports clicks and drags on a maze to Python, which does the editing.

const DOUBLE_CLICK = 400; // milliseconds, within which a second press on one spot is not a stroke

/** Listens on `surface`, which outlives the scenes that each edit brings. */
export function listenForStrokes(surface, currentLane, report) {
  const strokes = []; // the latest few, whole, so that none is lost if two reports are merged
  let stroke = null;
  let before; // the pointer's last place, in rooms
  let press = { timeStamp: -Infinity };

  const places = () => currentLane()?.scene.places;
  const placeOf = (event) => places()?.locate?.(...currentLane().sheet.point(event));
  const roomOf = ([x, y, z]) => [Math.floor(x), Math.floor(y), z];
  const send = () => report(structuredClone(strokes));

  /** The inner wall whose middle is nearest, as [x, y, z, 0 for east or 1 for south]. */
  function wallNear([x, y, z], reach) {
    const { width, height } = places();
    const east = [Math.round(x) - 1, Math.floor(y), z, 0];
    const south = [Math.floor(x), Math.round(y) - 1, z, 1];
    const gap = ([a, b, , side]) => Math.hypot(a + 1 - side / 2 - x, b + 0.5 + side / 2 - y);
    const isInner = ([a, b, , side]) => (side ? b >= 0 && b < height - 1 : a >= 0 && a < width - 1);
    const walls = [east, south].filter((wall) => isInner(wall) && gap(wall) < reach);
    return walls.sort((a, b) => gap(a) - gap(b))[0];
  }

  function isOnEnd(event) {
    const [x, y] = placeOf(event);
    const isCentral = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < 0.38;
    return (
      isCentral && places().ends.includes(places().vertexAt(...currentLane().sheet.point(event)))
    );
  }

  /** Says whether the item is new to the list. */
  function add(list, item) {
    const isNew = Boolean(item) && !list.some((other) => String(other) === String(item));
    if (isNew) list.push(item);
    return isNew;
  }

  function touch(place) {
    const news = [add(stroke.walls, wallNear(place, 0.3)), add(stroke.rooms, roomOf(place))];
    return news.includes(true);
  }

  function isRepeat(event) {
    const isNear = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < 4;
    return isNear && event.timeStamp - press.timeStamp < DOUBLE_CLICK;
  }

  surface.addEventListener("pointerdown", (event) => {
    before = placeOf(event);
    if (event.button || !before || isRepeat(event)) return;
    press = event;
    stroke = { id: Math.max(Date.now(), (strokes.at(-1)?.id ?? 0) + 1), walls: [], rooms: [] };
    strokes.push(stroke);
    strokes.splice(0, strokes.length - 16);
    if (isOnEnd(event)) stroke.from = stroke.to = roomOf(before);
    else if (touch(before)) send();
    surface.setPointerCapture(event.pointerId);
  });

  surface.addEventListener("pointermove", (event) => {
    const place = placeOf(event);
    if (!stroke) surface.style.cursor = !place ? "" : isOnEnd(event) ? "grab" : "crosshair";
    if (!stroke || !place) return;
    if (stroke.from && String(roomOf(place)) !== String(stroke.to)) {
      stroke.to = roomOf(place);
      send();
    } else if (!stroke.from && place[2] === before[2]) {
      const length = Math.ceil(6 * Math.hypot(place[0] - before[0], place[1] - before[1]));
      const between = (_, i) =>
        before.map((at, axis) => at + ((place[axis] - at) * (i + 1)) / length);
      if (Array.from({ length }, between).map(touch).includes(true)) send();
    }
    before = place;
  });

  const finish = (event) => {
    if (!stroke) return;
    const isClick = !stroke.from && !stroke.walls.length && event.type === "pointerup";
    if (isClick) add(stroke.walls, wallNear(before, 0.75));
    stroke.is_done = true;
    stroke = null;
    send();
  };
  surface.addEventListener("pointerup", finish);
  surface.addEventListener("pointercancel", finish);
}
