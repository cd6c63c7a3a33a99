/** The 3D view of one level or mesh. It holds the state, and offers the panels the actions that change it. */
/** @import { Level, Model } from "../data.js" */
/** @import { LoadedTrial, SceneModel } from "../model/scene-model.js" */
/** @import { Route } from "../route.js" */
/** @import { Depiction } from "./depiction.js" */
/** @import { Choices, State } from "./state.js" */
import { download, el } from "../dom.js";
import { percent, variantNamer } from "../format.js";
import { LevelGeometry } from "../model/level-geometry.js";
import { loadScene } from "../model/scene-model.js";
import { amendRoute } from "../route.js";
import { Stage } from "../scene/stage.js";
import { choicesIn, frameIn, poseIn, routeOf } from "./address.js";
import { Guide } from "./guide.js";
import { levelDepiction } from "./level-depiction.js";
import { MeshDepiction } from "./mesh-depiction.js";
import { pictureOf } from "./picture.js";
import { redShare } from "./red-share.js";
import { SidePanel } from "./side-panel.js";
import { changed, firstState } from "./state.js";
import { Toolbar } from "./toolbar.js";
import { Viewport } from "./viewport.js";
import { WhyPanel } from "./why-panel.js";

/** Reading pixels back stalls the GPU, and browsers ration changes of address, so both wait for this long a rest. */
const REST_MILLISECONDS = 150;

export class Explorer {
  #model;
  #state;
  #firstPose;
  #stage;
  /** @type {Depiction} */
  #depiction;
  #look;
  #guide;
  #sidePanel;
  #toolbar;
  #viewport;
  #whyPanel;
  #wantedTrial = "";
  #restTimer = 0;

  /** @param {Level} level @param {Model} parts @param {Route} route */
  static async open(level, parts, route) {
    const model = await loadScene(level, parts);
    return new Explorer(model, await model.loadTrial(route.trial), route);
  }

  /** @param {SceneModel} model @param {LoadedTrial} trial @param {Route} route */
  constructor(model, trial, route) {
    const { geometry } = model;
    const state = firstState(model, trial, choicesIn(model, route));
    const frame = frameIn(state, route);
    this.#firstPose = poseIn(route);
    this.#model = model;
    this.#depiction = geometry instanceof LevelGeometry ? levelDepiction(geometry) : new MeshDepiction(geometry);
    this.#state = { ...state, frame, height: route.height ? state.height : this.#depiction.clearHeight(state) };
    this.#stage = new Stage(geometry, this.#depiction, () => this.#followCamera());
    this.#guide = new Guide(this.#stage, geometry);
    this.#sidePanel = new SidePanel(model, this);
    this.#toolbar = new Toolbar(geometry, this);
    this.#viewport = new Viewport(this.#stage, this.#depiction, this);
    this.#whyPanel = new WhyPanel(geometry, this);
    const parts = [this.#toolbar, this.#viewport, this.#whyPanel].map(({ element }) => element);
    const picture = el("div", { className: "picture" }, ...parts);
    this.element = el("div", { className: "explorer" }, this.#sidePanel.element, picture);
    this.#look = this.#show(null);
  }

  /** Called once the element is on the page and has a size. */
  start() {
    this.#stage.fit();
    this.#guide.overview();
    if (this.#firstPose) {
      this.#stage.pose = this.#firstPose;
    } else if (this.#state.view === "player") {
      this.#takeOff();
    } else if (this.#state.target !== null) {
      this.#guide.question(this.#state);
    }
    this.#writeAddress();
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
    this.#look = this.#show(before);
    this.#followCamera();
  }

  /** @param {string} id */
  async chooseTrial(id) {
    this.#wantedTrial = id;
    const trial = await this.#model.loadTrial(id);
    if (this.#wantedTrial === id) {
      this.change({ trial });
      this.#writeAddress();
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
    const height = this.#depiction.clearHeight({ ...this.#state, cell });
    this.change({ cell, target: null, flying: false, height });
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

  showWholeScene() {
    this.change({ flying: false });
    this.#guide.overview();
  }

  /**
   * Looks from outside, since a player would see the line end on. The camera then stays where the user puts it, until
   * the flood moves on to another portal.
   * @param {Pick<Partial<Choices>, "target" | "frame">} question
   */
  ask(question) {
    const subjectOf = (/** @type {State} */ { target, frames, frame, flying }) =>
      [target, frame === null ? "" : frames[frame].title, flying].join();
    const before = subjectOf(this.#state);
    this.change({ ...question, view: "cells", flying: false });
    if (subjectOf(this.#state) !== before) {
      this.#stage.fit();
      this.#guide.question(this.#state);
    }
    this.#writeAddress();
  }

  /** The button that was pressed goes with its panel, so the focus returns to the list of targets. */
  closeQuestion() {
    this.change({ target: null });
    this.#sidePanel.focusTargets();
  }

  copyLink() {
    this.#writeAddress();
    return navigator.clipboard.writeText(location.href);
  }

  async savePicture() {
    this.#writeAddress();
    const { level } = this.#model;
    const { trial, view, cell, proven } = this.#state;
    const name = `${trial.entry.series} ${variantNamer(level)(trial.entry)}`.trim();
    const title = `${level.stored.name}: ${name}, against ${proven ? "the certificate" : level.stored.reference}`;
    // Without the folders, which are the author's own business and would be wrong for any reader.
    const address = `${location.pathname.split("/").at(-1)}${location.hash}`;
    download(
      `${level.stored.id}-${trial.entry.id}-${view}-${cell}.png`,
      await pictureOf(this.#stage, this.#look, title, address),
    );
  }

  #takeOff() {
    this.#guide.standInCell(this.#state);
    this.change({ flying: true });
  }

  /** @param {State | null} before */
  #show(before) {
    const state = this.#state;
    const look = this.#depiction.show(state, this.#stage.overlay);
    this.#stage.configure(state.flying, look.background);
    this.#sidePanel.show(state, before);
    this.#toolbar.show(state);
    this.#viewport.show(state, look);
    this.#whyPanel.show(state);
    return look;
  }

  #writeAddress() {
    amendRoute(routeOf(this.#model, this.#state, this.#stage.pose));
  }

  /** The player's PVS is that of the cell in which the camera stands. */
  #followCamera() {
    const { remark } = this.#viewport;
    const { view, flying, cell: viewer } = this.#state;
    remark.hidden = view !== "player" || !flying;
    const cell = remark.hidden ? null : this.#model.geometry.cellAt(this.#stage.camera.position, viewer);
    if (cell !== null && cell !== viewer) {
      this.change({ cell });
      return;
    }
    remark.textContent =
      cell === null ? "The camera is in no cell, so the last cell's PVS is shown." : "Counting pixels…";
    clearTimeout(this.#restTimer);
    this.#restTimer = window.setTimeout(() => {
      this.#writeAddress();
      if (cell !== null) {
        remark.textContent = `${percent(redShare(this.#stage))} of the central square is wrong.`;
      }
    }, REST_MILLISECONDS);
  }
}
