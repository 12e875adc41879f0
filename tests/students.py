"""Searches as students write them: some right in their own way, and some wrong."""

import random
from collections import deque
from dataclasses import dataclass, field
from heapq import heappop, heappush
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
                    parent[v], cost[v], h = u, g, graph.estimate(v)
                    heappush(frontier, ({"greedy": h, "no estimate": g}.get(slip, g + h), v))
                    if slip == "stops when queued" and graph.is_goal(v):
                        return trace_back(v, parent)
        return []

    return search


def bidirectional_smaller_first(graph, start):
    goal = graph.goals[0]
    ways, layers = [{start: [start]}, {goal: [goal]}], [[start], [goal]]
    while all(layers):
        side, layer = int(len(layers[1]) < len(layers[0])), []
        for u in layers[side]:
            for v in graph.neighbors(u):
                if v not in ways[side]:
                    ways[side][v] = [*ways[side][u], v]
                    layer.append(v)
                    if v in ways[1 - side]:
                        return ways[0][v] + ways[1][v][-2::-1]
        layers[side] = layer
    return []
