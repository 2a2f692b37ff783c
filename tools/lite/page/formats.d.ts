// The JSON that the page reads and writes.

/** A notebook file may hold a text whole, or as a list of lines. */
export type Text = string | string[];

export interface Metadata {
  tags?: string[];
  editable?: boolean;
  deletable?: boolean;
  trusted?: boolean;
}

export interface Output {
  text?: Text;
  data?: Record<string, Text>;
}

export interface Cell {
  id: string;
  cell_type: "code" | "markdown" | "raw";
  source: Text;
  metadata: Metadata;
  attachments?: object;
  outputs?: Output[];
  execution_count?: number | null;
}

/** The hash of each cell's text, under the cell's id. */
export type CellHashes = Record<string, string>;

/** What a notebook held when it was published. ../stamps.py writes it. */
export interface Stamp {
  sources?: string;
  file?: string;
  /** Release 1.5 wrote neither `path` nor `cells`. */
  path?: string;
  cells?: CellHashes;
  /** The page sets this on a copy that it keeps of an earlier version. */
  frozen?: boolean;
}

export interface Notebook {
  cells: Cell[];
  metadata: { hazard_published?: Stamp };
}

/** What the build knows. ../lab.py writes it into each page. */
export interface Config {
  widgetView: string;
  stillMark: string;
  /** The paths of all published notebooks, and of those that need matplotlib. */
  published: string[];
  drawing: string[];
}
