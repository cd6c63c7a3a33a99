// The JSON that the Java records of this package become. The reasons for each field are given there.

/** The id of a part: see parts.js. */
export type Part = string;
/** x, y and z of each point in turn. */
export type Points = number[];

export interface Contents {
  provenances: Provenance[];
  runsCsv: Part;
  exhibits: Exhibits;
  levels: Level[];
  hasFiles: boolean;
}

export interface Provenance {
  command: string;
  version: string;
  commit: string;
  started: string;
  os: string;
  machine: { cpu: string; jvm: string };
  threads: number;
  experiment: string;
  skippedLevels: string[];
  files: { path: string; sha256: string }[] | null;
}

export interface Exhibits {
  figures: { title: string; caption: string; svg: Part; files: FileEntry[] }[];
  tables: { table: Table; files: FileEntry[] }[];
}

export interface FileEntry {
  name: string;
  part: Part;
}

export interface Table {
  title: string;
  caption: string;
  headings: string[];
  textColumns: number;
  groups: { rows: string[][]; best: { row: number; column: number }[] }[];
  claim: string;
}

export interface Level {
  stored: {
    name: string;
    source: string;
    hash: string;
    id: string;
    cells: number;
    targets: number | null;
    mesh: { objects: number } | null;
    portals: number;
    faces: number;
    reference: string;
  };
  against: string;
  basis: string;
  fastest: { share: number; title: string; trial: string | null }[];
  whyNoneIsFastest: string | null;
  trials: Trial[];
  exhibits: Exhibits;
  model: Model | null;
}

export interface Trial {
  id: string;
  series: string;
  setting: string;
  spec: string;
  seed: string;
  repeat: number;
  reference: boolean;
  failed: boolean;
  verdict: string;
  verdictAgainstReference: string;
  tone: "agreed" | "missed" | "extra" | "undecided" | "skipped";
  outcome: Outcome | null;
}

export interface Outcome {
  seconds: number | null;
  unsampledCells: number;
  scores: { visiblePairs: number };
  errors: {
    missed: Range;
    extra: Range;
    missedFaces: number | null;
    worstCell: number | null;
    worstCellMissedPairs: number;
  };
  pixels: { pixelErrorMean: number; pixelErrorMax: number } | null;
}

export interface Range {
  least: number;
  most: number;
}

export interface Model {
  shapes: Part;
  reference: Part;
  certificate: { lower: Part; upper: Part } | null;
  trials: Record<string, TrialModel>;
  sightLines: Part;
}

export interface TrialModel {
  matrix: Part;
  unsampledCells: number[];
  worstCamera: Viewpoint | null;
}

export interface Viewpoint {
  x: number;
  y: number;
  z: number;
  yawDegrees: number;
  pitchDegrees: number;
}

export interface Plane {
  nx: number;
  ny: number;
  nz: number;
  offset: number;
}

export interface Portal {
  back: number;
  front: number;
  points: Points;
  plane: Plane;
}

export interface LevelShapes {
  unit: number;
  cells: { walls: Points[]; faces: number[]; sky: boolean }[];
  portals: Portal[];
  faces: Points[][];
  tree: {
    root: number;
    nodes: { plane: Plane; front: number; back: number }[];
    leaves: { cell: number; solid: boolean }[];
  } | null;
}

export interface LevelLine {
  ends: Points;
  firstCell: number;
  portals: number[];
}

export interface MeshShapes {
  positions: Part;
  corners: Part;
  cells: Points[];
  cullsBackFaces: boolean;
}

export interface MeshLine {
  viewer: number;
  triangle: number;
  ends: Points;
}
