/** The 3D view of one level. It holds the state, and offers the panels the actions that change it. */
/** @import { Level, Model } from "../data.js" */
/** @import { LevelModel, LoadedTrial } from "../model/level-model.js" */
/** @import { Choices, State } from "./state.js" */
import { download, el } from "../dom.js";
import { percent, variantNamer } from "../format.js";
import { loadLevel } from "../model/level-model.js";
import { linkTo } from "../route.js";
import { LevelMeshes } from "../scene/level-meshes.js";
import { Stage } from "../scene/stage.js";
import { Guide } from "./guide.js";
import { lookOf } from "./looks.js";
import { drawMarks } from "./marks.js";
import { pictureOf } from "./picture.js";
import { redShare } from "./red-share.js";
import { SidePanel } from "./side-panel.js";
import { changed, firstState } from "./state.js";
import { Toolbar } from "./toolbar.js";
import { Viewport } from "./viewport.js";
import { WhyPanel } from "./why-panel.js";

/** Reading pixels back stalls the GPU, so it waits until the camera has rested this long. */
const REST_MILLISECONDS = 150;

export class Explorer {
  #model;
  #state;
  #stage;
  #meshes;
  #guide;
  #sidePanel;
  #toolbar;
  #viewport;
  #whyPanel = new WhyPanel(this);
  #wantedTrial = "";
  #restTimer = 0;

  /** @param {Level} level @param {Model} parts @param {string | undefined} trial */
  static async open(level, parts, trial) {
    const model = await loadLevel(level, parts);
    return new Explorer(model, await model.loadTrial(trial));
  }

  /** @param {LevelModel} model @param {LoadedTrial} trial */
  constructor(model, trial) {
    this.#model = model;
    this.#state = firstState(model, trial);
    this.#meshes = new LevelMeshes(model.geometry);
    this.#stage = new Stage(model.geometry.box, () => this.#followFlight());
    this.#stage.scene.add(this.#meshes.object);
    this.#guide = new Guide(this.#stage, model.geometry);
    this.#sidePanel = new SidePanel(model, this);
    this.#toolbar = new Toolbar(model.geometry, this);
    this.#viewport = new Viewport(this.#stage, this.#meshes, this);
    const picture = el(
      "div",
      { className: "picture" },
      this.#toolbar.element,
      this.#viewport.element,
      this.#whyPanel.element,
    );
    this.element = el("div", { className: "explorer" }, this.#sidePanel.element, picture);
    this.#show(null);
  }

  /** Called once the element is on the page and has a size. */
  start() {
    this.#stage.fit();
    this.#guide.overview();
  }

  close() {
    this.#wantedTrial = "";
    clearTimeout(this.#restTimer);
    this.#stage.close();
  }

  /** @param {Partial<Choices>} change */
  change(change) {
    const before = this.#state;
    this.#state = changed(this.#model, before, change);
    this.#show(before);
  }

  /** @param {string} id */
  async chooseTrial(id) {
    this.#wantedTrial = id;
    const trial = await this.#model.loadTrial(id);
    if (this.#wantedTrial === id) {
      this.change({ trial });
      history.replaceState(null, "", linkTo({ view: "3d", level: this.#model.level.stored.id, trial: id }));
    }
  }

  /** @param {Choices["view"]} view */
  chooseView(view) {
    this.change({ view, target: null, flying: this.#state.flying && this.#state.view !== "player" });
    if (view === "player") {
      this.fly();
    }
  }

  fly() {
    if (!this.#state.flying) {
      this.#takeOff();
    }
    this.#stage.canvas.focus();
  }

  /** @param {number} cell */
  goToCell(cell) {
    const { flying } = this.#state;
    this.change({ cell, target: null, flying: false });
    this.#guide.surroundings(this.#state);
    if (flying) {
      this.#takeOff();
    }
  }

  goToWorstCamera() {
    const { worstCamera } = this.#state.trial;
    if (worstCamera) {
      this.change({ view: "player", flying: true, target: null });
      this.#stage.flight.place(worstCamera);
      this.#stage.canvas.focus();
    }
  }

  showWholeLevel() {
    this.change({ flying: false });
    this.#guide.overview();
  }

  /** The camera stays where the user has put it until the flood moves on to another portal. @param {Pick<Partial<Choices>, "target" | "frame">} question */
  ask(question) {
    const subjectOf = (/** @type {State} */ { target, frames, frame }) =>
      frame === null ? target : frames[frame].step;
    const before = subjectOf(this.#state);
    this.change({ ...question, view: "cells" });
    if (subjectOf(this.#state) !== before) {
      this.#stage.fit();
      this.#guide.question(this.#state);
    }
  }

  async savePicture() {
    const { level, geometry } = this.#model;
    const { trial, view, cell, proven } = this.#state;
    const name = `${trial.entry.series} ${variantNamer(level)(trial.entry)}`.trim();
    const title = `${level.stored.name}: ${name}, against ${proven ? "the certificate" : level.stored.reference}`;
    download(
      `${level.stored.id}-${view}-${cell}.png`,
      await pictureOf(this.#stage, lookOf(geometry, this.#state), title),
    );
  }

  #takeOff() {
    this.#guide.standInCell(this.#state);
    this.change({ flying: true });
  }

  /** @param {State | null} before */
  #show(before) {
    const state = this.#state;
    const look = lookOf(this.#model.geometry, state);
    this.#meshes.paint(look.paint);

    this.#meshes.showPortals(state.portals);
    this.#meshes.cutAt(state.flying ? 1 : state.height);
    drawMarks(this.#stage.overlay, this.#model.geometry, state);
    this.#stage.configure(state.flying, look.background);
    this.#sidePanel.show(state, before);
    this.#toolbar.show(state);
    this.#viewport.show(state, look);
    this.#whyPanel.show(state);
    this.#followFlight();
  }

  /** The player's PVS is that of the cell in which the camera stands. */
  #followFlight() {
    const { remark } = this.#viewport;
    clearTimeout(this.#restTimer);
    remark.hidden = this.#state.view !== "player" || !this.#state.flying;
    if (remark.hidden) {
      return;
    }
    const cell = this.#model.geometry.cellAt(this.#stage.flight.camera.position);
    if (cell === null) {
      remark.textContent = "The camera is in no cell, so the last cell's PVS is shown.";
    } else if (cell === this.#state.cell) {
      remark.textContent = "Counting pixels…";
      this.#restTimer = window.setTimeout(
        () => (remark.textContent = `${percent(redShare(this.#stage))} of the central square is wrong.`),
        REST_MILLISECONDS,
      );
    } else {
      this.change({ cell });
    }
  }
}
