/** Draws a mesh: its triangles in the colours of each view, its view cells, and a triangle's witness. */
/** @import { Raycaster } from "three" */
/** @import { MeshGeometry } from "../model/mesh-geometry.js" */
/** @import { Overlay } from "../scene/overlay.js" */
/** @import { Depiction, Look } from "./depiction.js" */
/** @import { State } from "./state.js" */
import { count, counted, range } from "../format.js";
import { KINDS } from "../model/comparison.js";
import { boxOf, centreOf } from "../model/polygons.js";
import { BACKGROUND, CELLS, FACES, FLOOD, PORTAL } from "../scene/palette.js";
import { TriangleSoup } from "../scene/triangle-soup.js";
import { kindsExplained } from "./depiction.js";
import { heatOf } from "./heat.js";

/** More would cover the picture. */
const MOST_DOTS = 20_000;

/** @implements {Depiction} */
export class MeshDepiction {
  pickHelp = "Click or Enter: choose a view cell · With Shift: why this triangle?";
  #geometry;
  #soup;

  /** @param {MeshGeometry} geometry */
  constructor(geometry) {
    this.#geometry = geometry;
    this.#soup = new TriangleSoup(geometry);
    this.object = this.#soup.object;
  }

  /** @param {State} state @param {Overlay} overlay @returns {Look} */
  show(state, overlay) {
    const { min, max } = this.#geometry.box;
    this.#soup.cutAbove(state.flying || state.height >= 1 ? Infinity : min.z + state.height * (max.z - min.z));
    overlay.clear();
    if (state.view === "player") {
      return this.#showPlayer(state);
    }
    const look = state.view === "cells" ? this.#showKinds(state, overlay) : this.#showHeat(state, overlay);
    this.#markQuestion(state, overlay);
    return { ...look, background: BACKGROUND.outside };
  }

  /** @param {Raycaster} ray @param {boolean} asksWhy */
  pick({ ray }, asksWhy) {
    if (asksWhy) {
      const target = this.#soup.pick(ray);
      return target === null ? {} : { target };
    }
    const distanceOf = (/** @type {number} */ cell) => this.#geometry.centreOfCell(cell).distanceTo(ray.origin);
    const [cell] = [...this.#geometry.hulls.keys()]
      .filter((each) => ray.intersectsBox(boxOf(this.#geometry.hulls[each]).expandByScalar(this.#geometry.unit)))
      .sort((a, b) => distanceOf(a) - distanceOf(b));
    return cell === undefined ? {} : { cell };
  }

  /** Takes off the roof, if the viewer has one. @param {State} state */
  clearHeight({ cell }) {
    const { min, max } = this.#geometry.box;
    const roof = this.#soup.heightAbove(this.#geometry.centreOfCell(cell));
    const top = boxOf(this.#geometry.hulls[cell]).max.z;
    return roof === null ? 1 : Number((((top + roof) / 2 - min.z) / (max.z - min.z)).toFixed(3));
  }

  /** @param {number} share */
  thinTo(share) {
    this.#soup.thinTo(share);
  }

  /** Most missed triangles are smaller than a pixel, so each gets a dot. @param {State} state @param {Overlay} overlay */
  #showKinds(state, overlay) {
    const { comparison, cell, target, flying } = state;
    const targets = comparison.targetsByKind(cell);
    this.#soup.paint(
      KINDS.map((kind) => ({ colour: CELLS[kind], triangles: targets[kind] })),
      CELLS.hidden,
    );
    const stride = Math.ceil(targets.missed.length / MOST_DOTS);
    const dotted = target === null ? targets.missed.filter((_, at) => at % stride === 0) : [];
    overlay.dots(
      dotted.flatMap((triangle) => centreOf(this.#geometry.outlineOf(triangle)[0]).toArray()),
      CELLS.missed,
    );
    const others = this.#geometry.hulls.filter((_, other) => other !== cell);
    overlay.polygons(others.flat(), PORTAL, { opacity: 0, width: 1 });
    if (!flying) {
      overlay.polygons(this.#geometry.hulls[cell], CELLS.viewer, { opacity: 0.12, width: 2 });
      overlay.label(`cell ${cell}`, this.#topOf(cell), CELLS.viewer);
    }
    const { legend, caption } = kindsExplained(state);
    return { legend: others.length > 0 ? [...legend, { name: "other view cells", colour: PORTAL }] : legend, caption };
  }

  /** @param {State} state @param {Overlay} overlay */
  #showHeat(state, overlay) {
    const { colourOf, legend, caption } = heatOf(this.#geometry, state);
    this.#soup.paint([], CELLS.hidden);
    for (const { colour } of legend) {
      const sides = this.#geometry.hulls.filter((_, cell) => colourOf(cell) === colour).flat();
      overlay.polygons(sides, colour, { opacity: 0.7, width: 1.5 });
    }
    overlay.polygons(this.#geometry.hulls.flat(), CELLS.viewer, { opacity: 0, width: 0.5 });
    overlay.label(`cell ${state.cell}`, this.#topOf(state.cell), CELLS.viewer);
    return { legend, caption };
  }

  /** From inside the cell, any triangle that shows though the trial lacks it is wrong. @param {State} state */
  #showPlayer({ comparison, cell }) {
    const drawn = comparison.matrix.targetsOf(cell);
    const { missed, undecided } = comparison.targetsByKind(cell);
    const doubtful = undecided.filter((triangle) => !comparison.matrix.sees(cell, triangle));
    this.#soup.paint([{ colour: FACES.drawn, triangles: drawn }], FACES.missing);
    const lacking = range({ least: missed.length, most: missed.length + doubtful.length });
    return {
      legend: [
        { name: "drawn", colour: FACES.drawn },
        { name: "wrongly vanishes", colour: FACES.missing },
      ],
      caption: `From cell ${cell}: ${count(drawn.length)} of ${counted(this.#geometry.targetCount, "triangle")} drawn, ${lacking} missed`,
      background: BACKGROUND.inside,
    };
  }

  /** @param {State} state @param {Overlay} overlay */
  #markQuestion({ comparison, cell, target, explanation }, overlay) {
    if (target !== null) {
      const kind = comparison.kindOf(cell, target);
      const colour = kind === "hidden" ? CELLS.viewer : CELLS[kind];
      const outline = this.#geometry.outlineOf(target);
      overlay.polygons(outline, colour, { opacity: 0.5, width: 2.5 });
      overlay.segments(explanation?.segment ?? [], FLOOD.line, 2.5);
      overlay.label(`triangle ${target}`, centreOf(outline[0]), colour, -1);
    }
  }

  /** @param {number} cell */
  #topOf(cell) {
    return this.#geometry.centreOfCell(cell).setZ(boxOf(this.#geometry.hulls[cell]).max.z);
  }
}
