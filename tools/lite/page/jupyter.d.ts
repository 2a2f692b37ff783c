// The parts of JupyterLite that the page uses. Few are a public interface, so the build checks
// that each name here is still in JupyterLite's scripts. See ../internals.py.

import type { Cell, Metadata, Notebook } from "./formats.d.ts";

export interface Signal<Sender, Value> {
  connect(listener: (sender: Sender, value: Value) => unknown): void;
}

export interface App {
  started: Promise<void>;
  commands: Commands;
  serviceManager: { contents: Contents };
  shell: Shell;
}

export interface Shell {
  node: HTMLElement;
  currentWidget: Panel | null;
  currentChanged: Signal<Shell, unknown>;
}

export interface Commands {
  execute(id: string, args?: Record<string, string>): Promise<unknown>;
  addKeyBinding(binding: { keys: string[] }): { dispose(): void };
  commandExecuted: Signal<Commands, { id: string; result: Promise<unknown> }>;
}

/** A file in storage. Only a notebook's content is ever looked into. */
export interface StoredFile {
  type: string;
  format: string;
  content: Notebook;
  mimetype?: string;
  hash?: string;
  last_modified?: string;
}

export interface Contents {
  get(path: string, options?: { content?: boolean; format?: string }): Promise<StoredFile>;
  save(path: string, file: StoredFile): Promise<StoredFile>;
  copy(path: string, folder: string): Promise<StoredFile>;
  rename(path: string, newPath: string): Promise<StoredFile>;
  delete(path: string): Promise<void>;
  defaultDrive: {
    checkpoints: Promise<{ getItem(path: string): Promise<StoredFile[] | null> }>;
    storage: Promise<{ keys(): Promise<string[]> }>;
    clearStorage(): Promise<void>;
  };
}

export interface Widget {
  node: HTMLElement;
}

/** An open notebook, or an open text file, whose `content` has no cells. */
export interface Panel extends Widget {
  context: Context;
  sessionContext: SessionContext;
  content: NotebookWidget;
  toolbar: Widget;
  contentHeader: Widget & {
    constructor: new () => Widget;
    addWidget(widget: Widget): void;
    fit(): void;
  };
  disposed: Signal<Panel, void>;
}

export interface Context {
  path: string;
  model: NotebookModel;
  ready: Promise<void>;
  save(): Promise<void>;
  revert(): Promise<void>;
  pathChanged: Signal<Context, string>;
  saveState: Signal<Context, string>;
}

export interface NotebookModel {
  dirty: boolean;
  cells: { changed: Signal<unknown, unknown> };
  sharedModel: { cells: SharedCell[]; clearUndoHistory(): void };
  contentChanged: Signal<NotebookModel, void>;
  toJSON(): Notebook;
  fromJSON(notebook: Notebook): void;
  setMetadata(key: string, value: unknown): void;
}

export interface SharedCell {
  id: string;
  cell_type: Cell["cell_type"];
  source: string;
  getMetadata(): Metadata;
}

export interface NotebookWidget extends Widget {
  widgets: CellWidget[];
  activeCell: CellWidget | null;
  activeCellIndex: number;
  mode: "command" | "edit";
  activate(): void;
}

export interface CellWidget extends Widget {
  model: {
    id: string;
    type: string;
    isDirty?: boolean;
    metadata: Metadata;
    sharedModel: SharedCell;
  };
  editor: Editor | null;
  ready: Promise<void>;
  rendered?: boolean;
  constructor: { execute(cell: CellWidget, session: SessionContext): Promise<unknown> };
}

export interface Editor {
  focus(): void;
  getPositionAt(offset: number): object;
  setCursorPosition(position: object): void;
  setSelection(range: { start: object; end: object }): void;
}

export interface SessionContext {
  isReady: boolean;
  ready: Promise<void>;
  session: { kernel: { anyMessage: Signal<unknown, { msg: Message }> } | null } | null;
  kernelChanged: Signal<SessionContext, unknown>;
}

export interface Message {
  header: { msg_type: string };
  metadata: { cellId: string };
}
