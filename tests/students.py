"""Searches as students write them: some right in their own way, and some wrong."""

import math
import random
from collections import deque
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from queue import PriorityQueue, Queue


def trace_back(u, parent):
    path = []
    while u is not None:
        path.append(u)
        u = parent[u]
    return path[::-1]


def bfs_with_dicts(graph, start):
    queue, came_from = [start], {start: None}
    while queue:
        u = queue.pop(0)
        if graph.is_goal(u):
            return trace_back(u, came_from)
        for v in graph.neighbors(u):
            if v not in came_from:
                came_from[v] = u
                queue.append(v)
    return []


def bfs_shuffled_with_paths(graph, start):
    frontier, seen, rng = Queue(), {start}, random.Random(1)
    frontier.put([start])
    while not frontier.empty():
        path = frontier.get()
        if graph.is_goal(path[-1]):
            return tuple(path)
        around = graph.neighbors(path[-1])
        rng.shuffle(around)
        for v in around:
            if v not in seen:
                seen.add(v)
                frontier.put([*path, v])
    return ()


def bfs_by_layers(graph, start):
    frontier, parent = {start}, {start: None}
    while frontier:
        if goals := [u for u in frontier if graph.is_goal(u)]:
            return trace_back(goals[0], parent)
        layer = {v: u for u in frontier for v in graph.neighbors(u) if v not in parent}
        frontier, parent = set(layer), parent | layer
    return []


def dfs_recursive_eastwards(graph, u, seen=None):
    seen = set() if seen is None else seen
    if graph.is_goal(u):
        return [u]
    seen.add(u)
    for v in graph.neighbors(u)[::-1]:
        if v not in seen and (rest := dfs_recursive_eastwards(graph, v, seen)):
            return [u, *rest]
    return []


@dataclass(order=True)
class Node:
    priority: int
    vertex: int = field(compare=False)
    cost: int = field(compare=False)
    before: object = field(compare=False)


def astar_with_nodes(graph, start):
    frontier, parent = PriorityQueue(), {}
    frontier.put(Node(graph.estimate(start), start, 0, None))
    while not frontier.empty():
        node = frontier.get()
        if node.vertex not in parent:
            u, parent[node.vertex] = node.vertex, node.before
            if graph.is_goal(u):
                return trace_back(u, parent)
            for v in graph.neighbors(u):
                cost = node.cost + graph.cost(u, v)
                frontier.put(Node(cost + graph.estimate(v), v, cost, u))
    return []


def queue_search(slip):
    """Breadth-first search, but for one slip."""
    left_over = {}

    def search(graph, start):
        frontier = deque([start])
        parent = left_over if slip == "keeps state between calls" else {}
        parent[start] = None
        done = set()
        if slip == "stops when queued" and graph.is_goal(start):
            return [start]
        while frontier or slip == "while True":
            u = frontier.pop() if slip == "pops the newest" else frontier.popleft()
            around = graph.neighbors(u) if slip == "expands, then tests" else None
            if graph.is_goal(u):
                path = trace_back(u, parent)
                if slip == "loops over the path":
                    while u != start:
                        u = path[-1]
                slips = {"forgets to reverse": path[::-1], "drops the start": path[1:]}
                return slips.get(slip, path)
            done.add(u)
            for v in graph.neighbors(u) if around is None else around:
                is_new = {"marks when popped": v not in done, "never marks": True}
                if is_new.get(slip, v not in parent):
                    parent.setdefault(v, u)
                    frontier.append(v)
                    if slip == "stops when queued" and graph.is_goal(v):
                        return trace_back(v, parent)
                    if slip == "takes one neighbour":
                        break
                elif slip == "overwrites parents" and v not in done:
                    parent[v] = u
            if slip == "requeues when stuck" and not frontier:
                frontier.append(start)
        return None if slip == "returns None" else []

    return search


def heap_search(slip):
    """A*, but for one slip."""

    def search(graph, start):
        frontier, parent, cost, done = [(0, start)], {start: None}, {start: 0}, set()
        while frontier:
            _, u = heappop(frontier)
            if graph.is_goal(u):
                return trace_back(u, parent)
            if u in done and slip != "keeps outdated entries":
                continue
            done.add(u)
            for v in graph.neighbors(u):
                g = cost[u] + (1 if slip == "counts steps" else graph.cost(u, v))
                if v not in cost or (g < cost[v] and slip != "never improves"):
                    is_new, h = v not in cost, graph.estimate(v)
                    cost[v] = g
                    if is_new or slip != "keeps the parent":
                        parent[v] = u
                    priorities = {"greedy": h, "no estimate": g, "rounds": round(g + h)}
                    if is_new or slip != "never requeues":
                        heappush(frontier, (priorities.get(slip, g + h), v))
                    if slip == "stops when queued" and graph.is_goal(v):
                        return trace_back(v, parent)
        return []

    return search


def dfs_by_peeking(graph, start):
    path, seen = [start], {start}
    while path and not graph.is_goal(path[-1]):
        onward = [v for v in graph.neighbors(path[-1]) if v not in seen]
        if onward:
            seen.add(onward[0])
            path.append(onward[0])
        else:
            path.pop()
    return path


def dfs_of_everything(graph, start):
    parent = {start: None}

    def visit(u):
        for v in graph.neighbors(u):
            if v not in parent:
                parent[v] = u
                visit(v)

    visit(start)
    return next((trace_back(u, parent) for u in parent if graph.is_goal(u)), [])


def hasty_bfs(graph, start):
    frontier, seen = deque([[start]]), set()
    while frontier:
        path = frontier.popleft()
        if graph.is_goal(path[-1]):
            return path
        seen.add(path[-1])
        frontier.extend([*path, v] for v in graph.neighbors(path[-1]) if v not in seen)
    return []


def dijkstra_of_everything(graph, start):
    distance, parent, settled = {start: 0}, {start: None}, set()
    while waiting := distance.keys() - settled:
        u = min(waiting, key=distance.get)
        settled.add(u)
        for v in graph.neighbors(u):
            if distance[u] + graph.cost(u, v) < distance.get(v, math.inf):
                distance[v], parent[v] = distance[u] + graph.cost(u, v), u
    goals = [u for u in distance if graph.is_goal(u)]
    return trace_back(min(goals, key=distance.get), parent) if goals else []


def best_first_by(priority):
    """Russell and Norvig's one search for any priority, which reopens for a cheaper way."""

    def search(graph, start):
        frontier, reached, ticket = [(0, 0, 0, [start])], {start: 0}, count(1)
        while frontier:
            _, _, cost, path = heappop(frontier)
            if graph.is_goal(path[-1]):
                return path
            for v in graph.neighbors(path[-1]):
                g = cost + graph.cost(path[-1], v)
                if v not in reached or g < reached[v]:
                    reached[v] = g
                    heappush(
                        frontier, (priority(g, graph.estimate(v)), next(ticket), g, [*path, v])
                    )
        return []

    return search


def astar_towards_the_goal(graph, start):
    frontier, expanded = [(graph.estimate(start), 0, 0, [start])], set()
    while frontier:
        _, _, distance, path = heappop(frontier)
        u = path[-1]
        if graph.is_goal(u):
            return path
        if u not in expanded:
            expanded.add(u)
            for v in graph.neighbors(u):
                g, h = distance + graph.cost(u, v), graph.estimate(v)
                heappush(frontier, (g + h, h, g, [*path, v]))
    return []


def bucket_search(graph, start):
    buckets, expanded, distance = {0: [[start]]}, set(), 0
    while buckets:
        for path in buckets.pop(distance, []):
            u = path[-1]
            if graph.is_goal(u):
                return path
            if u not in expanded:
                expanded.add(u)
                for v in graph.neighbors(u):
                    buckets.setdefault(distance + graph.cost(u, v), []).append([*path, v])
        distance += 1
    return []


def deepening(slip):
    """Recursive iterative deepening, but for one slip."""
    limits = {"to 19": range(1, 20), "to 999": range(1000), "by twos": range(2, 10**9, 2)}

    def search(graph, start):
        def visit(path):
            nonlocal cut_off
            if graph.is_goal(path[-1]):
                return path
            if len(path) > limit:
                cut_off = True
                return []
            visited.add(path[-1])
            for v in graph.neighbors(path[-1]):
                avoided = visited if slip == "visited set" else path
                if v not in avoided and (found := visit([*path, v])):
                    return found
            return []

        for limit in limits.get(slip, range(10**9)):  # noqa: B007
            visited, cut_off = set(), slip in ("to 999", "never gives up")
            if (found := visit([start])) or not cut_off:
                return found
        return []

    return search


def deepening_by_layers(graph, start):
    for limit in count():
        parent, layer = {start: None}, [start]
        for depth in range(limit + 1):
            if goals := [u for u in layer if graph.is_goal(u)]:
                return trace_back(goals[0], parent)
            if depth < limit:
                found = {v: u for u in layer for v in graph.neighbors(u) if v not in parent}
                layer, parent = list(found), parent | found
        if not layer:
            return []


def ida_star(slip):
    def search(graph, start):
        estimate = (lambda u: 0) if slip == "no estimate" else graph.estimate

        def visit(path, distance):
            u = path[-1]
            if slip == "goal before bound" and graph.is_goal(u):
                return path
            if distance + estimate(u) > bound:
                cut_off.add(distance + estimate(u))
                return []
            if graph.is_goal(u):
                return path
            for v in graph.neighbors(u):
                if v not in path and (found := visit([*path, v], distance + graph.cost(u, v))):
                    return found
            return []

        cut_off = {estimate(start)}
        while cut_off:
            bound, cut_off = min(cut_off), set()
            if found := visit([start], 0):
                return found
        return []

    return search


def bidirectional(slip):
    """Breadth-first from both ends, the smaller frontier first, but for one slip."""

    def search(graph, start):
        if graph.is_goal(start):
            return [start]
        goals = graph.goals[:1] if slip in ("first goal", "two-way doors") else graph.goals
        back = graph.neighbors if slip == "two-way doors" else graph.predecessors
        ways = [{start: [start]}, {goal: [goal] for goal in goals}]
        queues, side = [deque([start]), deque(goals)], 1
        while all(queues):
            sides = {"a room each": 1 - side, "lopsided": int(len(ways[1]) == len(goals))}
            side = sides.get(slip, int(len(queues[1]) < len(queues[0])))
            for _ in range(1 if slip == "a room each" else len(queues[side])):
                u = queues[side].popleft()
                for v in back(u) if side else graph.neighbors(u):
                    if v not in ways[side]:
                        ways[side][v] = [*ways[side][u], v]
                        queues[side].append(v)
                        if v in ways[1 - side]:
                            return ways[0][v] + ways[1][v][-2::-1]
        return []

    return search


def bidirectional_dijkstra(slip):
    def search(graph, start):
        heaps = [[(0, [start])], [(0, [goal]) for goal in graph.goals]]
        known = [{start: (0, [start])}, {goal: (0, [goal]) for goal in graph.goals}]
        settled, side = [set(), set()], 1
        least, best = (0, [start]) if graph.is_goal(start) else (math.inf, [])
        while all(heaps) and (slip or heaps[0][0][0] + heaps[1][0][0] < least):
            side = 1 - side
            cost, path = heappop(heaps[side])
            u = path[-1]
            if slip == "first shared vertex" and u in settled[1 - side]:
                return known[0][u][1] + known[1][u][1][-2::-1]
            settled[side].add(u)
            for v in graph.predecessors(u) if side else graph.neighbors(u):
                g = cost + (graph.cost(v, u) if side else graph.cost(u, v))
                if v not in known[side] or g < known[side][v][0]:
                    known[side][v] = g, [*path, v]
                    heappush(heaps[side], known[side][v])
                    if v in known[1 - side] and g + known[1 - side][v][0] < least:
                        least = g + known[1 - side][v][0]
                        best = known[0][v][1] + known[1][v][1][-2::-1]
        return best

    return search
