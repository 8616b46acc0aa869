// Editing a graph. In Hackenbush each foot on the ground is a vertex of its own, and all share one name.

/** @import { Colour, Edge, Look, Term, Vertex } from "./answers.js" */
/** @import { Graph } from "./api.js" */

/** @typedef {{ x: number, y: number }} Point */

/** @type {(graph: Graph, vertex: Vertex) => boolean} */
export const isFoot = ({ grounded }, { name }) => grounded && (name === "0" || name === "ground");

/** @type {(graph: Graph) => boolean} */
export const isOnEdges = ({ grounded, played }) => grounded || played === "edges";

/** @type {(graph: Graph, look: Look | undefined) => boolean} */
export const hasColouredEdges = (graph, look) =>
  isOnEdges(graph) ? look?.brushes.length !== 0 : graph.played === "arrows" && look?.style === "arrows";

/**
 * A graph of arrows has one token. Unless it is `put` down, a lost one goes where the engine would start it.
 * @type {(graph: Graph, put?: number) => Graph}
 */
export function withToken(graph, put) {
  const { played, vertices, edges } = graph;
  if (played !== "arrows" || (put === undefined && vertices.some(({ colour }) => colour))) return graph;
  const token = put ?? edges[0]?.ends[0] ?? 0;
  return {
    ...graph,
    vertices: vertices.map((it, index) => ({ ...it, colour: index === token ? "green" : null })),
  };
}

/** @type {(graph: Graph, kept: (index: number) => boolean) => Graph} */
export function keepVertices(graph, kept) {
  const indices = [...graph.vertices.keys()].filter(kept);
  const edges = graph.edges.filter(({ ends }) => ends.every(kept));
  return {
    ...graph,
    vertices: indices.map((index) => graph.vertices[index]),
    edges: edges.map((edge) => ({
      ...edge,
      ends: [indices.indexOf(edge.ends[0]), indices.indexOf(edge.ends[1])],
    })),
  };
}

/**
 * A Hackenbush picture cannot be written with anything in the air.
 * @param {Graph} graph
 */
export function standing(graph) {
  if (!graph.grounded) return graph;
  const reached = new Set(
    graph.edges.flatMap(({ ends }) => ends).filter((end) => isFoot(graph, graph.vertices[end])),
  );
  for (const vertex of reached) {
    for (const { ends } of graph.edges) {
      if (ends.includes(vertex)) reached.add(ends[0]).add(ends[1]);
    }
  }
  return keepVertices(graph, (index) => reached.has(index));
}

/** @type {(graph: Graph, edge: number) => Graph} */
export const withoutEdge = (graph, edge) => standing({ ...graph, edges: graph.edges.toSpliced(edge, 1) });

/**
 * The graph with one more vertex, which is a foot if it is on the ground.
 * @type {(graph: Graph, place: Point) => Graph}
 */
export function withVertex(graph, { x, y }) {
  let number = 1;
  while (graph.vertices.some(({ name }) => name === String(number))) number++;
  const name = graph.grounded && y === 0 ? "0" : String(number);
  return { ...graph, vertices: [...graph.vertices, { name, x, y }] };
}

/**
 * The graph with an edge between two vertices or free places, and the vertex that the edge ends at.
 * @param {Graph} graph
 * @param {(number | Point)[]} places
 * @param {Colour | null} colour
 * @returns {[Graph, Vertex]}
 */
export function withEdge(graph, places, colour) {
  let grown = graph;
  const [from, to] = places.map((place) => {
    if (typeof place === "number") return place;
    grown = withVertex(grown, place);
    return grown.vertices.length - 1;
  });
  /** @type {(edge: Edge) => boolean} */
  const isAlike = ({ ends }) =>
    ends.includes(from) && ends.includes(to) && (graph.played !== "arrows" || ends[0] === from);
  // A coloured arrow is a move, which may be a pass, or beside the other player's.
  const isThere =
    graph.played === "arrows" && colour
      ? graph.edges.some((it) => it.ends[0] === from && it.ends[1] === to && it.colour === colour)
      : from === to || graph.edges.some(isAlike);
  if (isThere && !graph.grounded) return [graph, grown.vertices[to]];
  return [standing({ ...grown, edges: [...grown.edges, { ends: [from, to], colour }] }), grown.vertices[to]];
}

/**
 * `graph` with its vertices where they are in `drawing`, if it is a part of that.
 * @param {Graph} graph
 * @param {Graph} drawing
 * @returns {Graph | null}
 */
function drawnAs(graph, drawing) {
  if (graph.grounded !== drawing.grounded) return null;
  /** @type {(of: Graph, edge: Edge) => string} */
  const label = (of, { ends, colour }) => {
    const names = ends.map((end) => (isFoot(of, of.vertices[end]) ? "0" : of.vertices[end].name));
    return [...names.sort(), colour].join();
  };
  const free = drawing.edges.map((edge) => label(drawing, edge));
  const edges = [];
  for (const edge of graph.edges) {
    const match = free.indexOf(label(graph, edge));
    if (match < 0) return null;
    free[match] = "";
    edges.push(drawing.edges[match]);
  }
  if (graph.grounded) return standing({ ...drawing, edges });
  const vertices = graph.vertices.flatMap((vertex) => {
    const place = drawing.vertices.find(({ name }) => name === vertex.name);
    return place ? [{ ...vertex, x: place.x, y: place.y }] : [];
  });
  return vertices.length === graph.vertices.length ? { ...graph, vertices } : null;
}

/** @type {(terms: Term[]) => Graph[]} */
export const drawingsOf = (terms) =>
  terms.flatMap(({ diagram }) => (diagram?.kind === "graph" ? [diagram] : []));

/**
 * Terms fresh from the engine, with their graphs laid out as the user had them.
 * @param {Term[]} terms
 * @param {Graph[]} drawings
 * @returns {Term[]}
 */
export function laidOut(terms, drawings) {
  const unused = [...drawings];
  return terms.map((term) => {
    if (term.diagram?.kind !== "graph") return term;
    for (const [index, drawing] of unused.entries()) {
      const diagram = drawnAs(term.diagram, drawing);
      if (!diagram) continue;
      unused.splice(index, 1);
      return { ...term, diagram };
    }
    return term;
  });
}
