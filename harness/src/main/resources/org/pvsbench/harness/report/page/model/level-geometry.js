/** Questions about a level's shape. `MeshGeometry` answers the same for a mesh. */
/** @import { LevelShapes } from "../data.js" */
/** @import { Matrix } from "./matrix.js" */
/** @import { Vector3 } from "three" */
import { boxOf, centreOf, cornersOf, heightAbove } from "./polygons.js";

export class LevelGeometry {
  targetNoun = "cell";

  /** @param {LevelShapes} shapes */
  constructor(shapes) {
    this.shapes = shapes;
    /** The length that stands for one of Quake's units. */
    this.unit = shapes.unit;
    /** The walls and portals of each cell. */
    this.hulls = shapes.cells.map((cell) => [...cell.walls]);
    for (const { back, front, points } of shapes.portals) {
      this.hulls[back].push(points);
      this.hulls[front].push(points);
    }
    this.targetCount = shapes.cells.length;
    this.box = boxOf(this.hulls.flat());
    this.hasWalls = shapes.cells.some((cell) => cell.walls.length > 0);
    /** The faces that some cell lists: the game draws no others. */
    this.listedFaces = new Set(shapes.cells.flatMap((cell) => cell.faces));
    this.canBeEntered = this.listedFaces.size > 0;
    this.costNoun = this.canBeEntered ? "Faces" : "Cells";
  }

  /** @param {number} target */
  outlineOf(target) {
    return this.hulls[target];
  }

  /** Points that a camera should frame to show the whole scene. */
  overview() {
    return this.extentOf([...this.hulls.keys()].filter((cell) => !this.shapes.cells[cell].sky));
  }

  /** Points that a camera should frame to show these targets. @param {number[]} targets */
  extentOf(targets) {
    return targets.flatMap((target) => this.hulls[target].flatMap(cornersOf));
  }

  /** @param {number} cell */
  centreOfCell(cell) {
    return centreOf(this.hulls[cell].flat());
  }

  /** The point's cell, if it has one. @param {Vector3} point */
  cellAt(point) {
    const { tree } = this.shapes;
    if (!tree || !this.box.containsPoint(point)) {
      return null;
    }
    let subtree = tree.root;
    while (subtree >= 0) {
      const node = tree.nodes[subtree];
      subtree = heightAbove(node.plane, point) >= 0 ? node.front : node.back;
    }
    const { cell } = tree.leaves[~subtree];
    return cell < 0 ? null : cell;
  }

  /** What a game would draw for the viewer, before it culls to the frustum. @param {Matrix} matrix @param {number} viewer */
  facesDrawn(matrix, viewer) {
    return new Set(matrix.targetsOf(viewer).flatMap((target) => this.shapes.cells[target].faces));
  }

  /** How many faces the viewer draws, or cells if there are no faces. @param {Matrix} matrix @param {number} viewer */
  costOf(matrix, viewer) {
    return this.canBeEntered ? this.facesDrawn(matrix, viewer).size : matrix.targetsOf(viewer).length;
  }
}
