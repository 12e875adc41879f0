"""The searches traced from their rules alone, on names, with sorted lists and no mazelab."""


def on_paper(edges, h, start, goal, search):
    """A row for each expansion: the vertex, the frontier after it, and what is then skipped.

    An entry is a vertex and its priority, which is None in a stack or a queue.
    """
    rows = []
    if search == "ids":
        _deepen(edges, start, goal, rows)
        return rows
    priority = {"best": lambda g, v: h[v], "dijkstra": lambda g, v: g}
    priority["astar"] = lambda g, v: g + h[v]
    rank = priority.get(search, lambda g, v: None)
    frontier, least, done = [(start, 0)], {start: 0}, set()
    while frontier:
        u, g = frontier.pop(0)
        if u in done if search == "dfs" else g > least[u]:
            rows[-1][2].append((u, rank(g, u)))
            continue
        if u == goal:
            break
        done.add(u)
        around = [(v, g + cost) for v, cost in sorted(edges[u].items())]
        if search == "dfs":
            frontier = [(v, via) for v, via in around if v not in done] + frontier
        else:
            improves = search in ("dijkstra", "astar")
            new = [(v, via) for v, via in around if v not in least or (improves and via < least[v])]
            least.update(new)
            frontier += new
            if search != "bfs":
                frontier.sort(key=lambda entry: (rank(entry[1], entry[0]), entry[0]))
        rows.append((u, [(v, rank(via, v)) for v, via in frontier], []))
    return rows


def _deepen(edges, start, goal, rows):
    finder = {start: None}
    for limit in range(1, len(edges) + 2):
        frontier, was_cut = [(start, 0)], False
        while frontier:
            u, depth = frontier.pop(0)
            if u == goal:
                return
            if depth == limit:
                rows[-1][2].append((u, None))
                was_cut = True
                continue
            own = [v for v in sorted(edges[u]) if finder.setdefault(v, u) == u]
            frontier = [(v, depth + 1) for v in own] + frontier
            rows.append((u, [(v, None) for v, _ in frontier], []))
        if not was_cut:
            return
