/** The level's walls, portals and faces, ready to be coloured. */
/** @import { LevelGeometry } from "../model/level-geometry.js" */
/** @import { Raycaster } from "three" */
import { Group } from "three";
import { PaintedMesh } from "./painted-mesh.js";
import { PORTAL } from "./palette.js";

/** @typedef {(owner: number) => string | null} Colouring */
/**
 * @typedef {object} Paint
 * @property {Colouring} walls by cell
 * @property {Colouring} backdrop by cell: walls that are paler, and drawn behind all else
 * @property {Colouring} shells by cell: its portals, which are all that there is to see of a cell in mid-air
 * @property {Colouring} faces by face
 * @property {number} haze the share of white in the backdrop
 */

export class LevelMeshes {
  object = new Group();
  #geometry;
  #walls;
  #backdrop;
  #shells;
  #portals;
  #faces;

  /** @param {LevelGeometry} geometry */
  constructor(geometry) {
    const { cells, portals, faces } = geometry.shapes;
    this.#geometry = geometry;
    // Walls face into their cells, so from outside the ceilings and near walls are culled. A sky cell's floor would be a lid.
    const allWalls = cells.flatMap(({ walls, sky }, owner) => (sky ? [] : walls.map((points) => ({ owner, points }))));
    this.#walls = new PaintedMesh(allWalls);
    this.#backdrop = new PaintedMesh(allWalls);
    this.#backdrop.sendToBack();
    this.#shells = new PaintedMesh(
      portals.flatMap(({ back, front, points }) => [back, front].map((owner) => ({ owner, points }))),
      { glass: true },
    );
    this.#portals = new PaintedMesh(
      portals.map(({ points }, owner) => ({ owner, points })),
      { glass: true },
    );
    this.#faces = new PaintedMesh(faces.flatMap((polygons, owner) => polygons.map((points) => ({ owner, points }))));
    this.#portals.paint(() => PORTAL);
    this.object.add(...this.#all().map((mesh) => mesh.object));
  }

  /** @param {Paint} paint */
  paint({ walls, backdrop, shells, faces, haze }) {
    this.#backdrop.paint(backdrop);
    this.#backdrop.fade(haze);
    this.#walls.paint(walls);
    this.#shells.paint(shells);
    this.#faces.paint(faces);
  }

  /** @param {boolean} shown */
  showPortals(shown) {
    this.#portals.object.visible = shown;
  }

  /** @param {number} share of the level's height that is kept, from the bottom */
  cutAt(share) {
    const { min, max } = this.#geometry.box;
    this.#all().forEach((mesh) => mesh.cutAbove(share < 1 ? min.z + share * (max.z - min.z) : max.z + 1));
  }

  /** The cell whose wall the ray meets first, or failing that whose shell. @param {Raycaster} ray */
  pick(ray) {
    return this.#walls.pick(ray) ?? this.#backdrop.pick(ray) ?? this.#shells.pick(ray);
  }

  #all() {
    return [this.#walls, this.#backdrop, this.#shells, this.#portals, this.#faces];
  }
}
