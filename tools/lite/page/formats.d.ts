// The JSON that the page reads and writes.

/** A notebook file may hold a text whole, or as a list of lines. */
export type Text = string | string[];

export interface Metadata {
  tags?: string[];
  editable?: boolean;
  deletable?: boolean;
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

/** What a notebook held when it was published. ../stamps.py writes it. */
export interface Stamp {
  sources?: string;
  file?: string;
}

export interface Notebook {
  cells: Cell[];
  metadata: { hazard_published?: Stamp };
}

/** What the build knows. ../lab.py writes it into each page. */
export interface Config {
  widgetView: string;
  stillMark: string;
  drawing: string[];
}
