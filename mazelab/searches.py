"""The searches, as on a blackboard.

Each takes a graph and a start, and returns the vertices from the start to a goal, or [].
They differ in one thing: which vertex leaves the frontier next.
Costs are for a graph of V vertices and E edges.
"""

from collections import deque
from heapq import heappop, heappush

from mazelab.graph import Graph, Search, VertexTable

UNSEEN = -1  # what a table holds for a vertex that the search has not met


def path_to(u: int, parent: VertexTable) -> list[int]:
    """Follow parents from u back to the start, which is its own parent."""
    path = [u]
    while parent[u] != u:
        u = parent[u]
        path.append(u)
    path.reverse()
    return path


def dfs(graph: Graph, start: int) -> list[int]:
    """Take the newest vertex first. Time and memory O(V + E)."""
    frontier = [start]
    parent = graph.table(UNSEEN)
    parent[start] = start
    expanded = graph.table(False)
    while frontier:
        u = frontier.pop()
        if expanded[u]:
            continue  # an outdated entry
        if graph.is_goal(u):
            return path_to(u, parent)
        expanded[u] = True
        for v in reversed(graph.neighbors(u)):
            if not expanded[v]:
                parent[v] = u
                frontier.append(v)
    return []


def bfs(graph: Graph, start: int) -> list[int]:
    """Take the oldest vertex first. Time O(V + E), memory O(V)."""
    frontier = deque([start])
    parent = graph.table(UNSEEN)
    parent[start] = start
    while frontier:
        u = frontier.popleft()
        if graph.is_goal(u):
            return path_to(u, parent)
        for v in graph.neighbors(u):
            if parent[v] == UNSEEN:
                parent[v] = u
                frontier.append(v)
    return []


def ids(graph: Graph, start: int) -> list[int]:
    """Go depth-first to limit 1, 2, 3, ... Time O(V + E) a round, memory O(V)."""
    parent, depth = graph.table(UNSEEN), graph.table(UNSEEN)
    parent[start], depth[start] = start, 0
    limit, cut_off = 0, True
    while cut_off:
        limit, cut_off = limit + 1, False
        frontier = [start]
        while frontier:
            u = frontier.pop()
            if graph.is_goal(u):
                return path_to(u, parent)
            if depth[u] == limit:
                cut_off = True
                continue
            for v in reversed(graph.neighbors(u)):
                if parent[v] == UNSEEN:
                    parent[v], depth[v] = u, depth[u] + 1
                if parent[v] == u and v != start:
                    frontier.append(v)
    return []


def best(graph: Graph, start: int) -> list[int]:
    """Take the vertex that looks nearest to a goal. Time O(E + V log V), memory O(V)."""
    frontier = [(graph.estimate(start), start)]
    parent = graph.table(UNSEEN)
    parent[start] = start
    while frontier:
        _, u = heappop(frontier)
        if graph.is_goal(u):
            return path_to(u, parent)
        for v in graph.neighbors(u):
            if parent[v] == UNSEEN:
                parent[v] = u
                heappush(frontier, (graph.estimate(v), v))
    return []


def dijkstra(graph: Graph, start: int) -> list[int]:
    """Take the vertex that is cheapest to reach. Time O(E log V), memory O(E)."""
    frontier = [(0, start)]
    parent, distance = graph.table(UNSEEN), graph.table(UNSEEN)
    parent[start], distance[start] = start, 0
    while frontier:
        priority, u = heappop(frontier)
        if priority > distance[u]:
            continue  # an outdated entry
        if graph.is_goal(u):
            return path_to(u, parent)
        for v in graph.neighbors(u):
            via_u = distance[u] + graph.cost(u, v)
            if distance[v] == UNSEEN or via_u < distance[v]:
                parent[v], distance[v] = u, via_u
                heappush(frontier, (via_u, v))
    return []


def astar(graph: Graph, start: int) -> list[int]:
    """Take the vertex whose whole path looks cheapest. Time O(E log V), memory O(E)."""
    frontier = [(graph.estimate(start), start)]
    parent, distance = graph.table(UNSEEN), graph.table(UNSEEN)
    parent[start], distance[start] = start, 0
    while frontier:
        priority, u = heappop(frontier)
        if priority > distance[u] + graph.estimate(u):
            continue  # an outdated entry
        if graph.is_goal(u):
            return path_to(u, parent)
        for v in graph.neighbors(u):
            via_u = distance[u] + graph.cost(u, v)
            if distance[v] == UNSEEN or via_u < distance[v]:
                parent[v], distance[v] = u, via_u
                heappush(frontier, (via_u + graph.estimate(v), v))
    return []


TITLES: dict[Search, str] = {
    dfs: "Depth-First Search",
    bfs: "Breadth-First Search",
    ids: "Iterative Deepening Search",
    best: "Best-First Search",
    astar: "A* Search",
    dijkstra: "Dijkstra's Algorithm",
}
SEARCHES: dict[str, Search] = {search.__name__: search for search in TITLES}
ALIASES = {"ucs": "dijkstra", "greedy": "best"}  # uniform-cost search; greedy best-first search
