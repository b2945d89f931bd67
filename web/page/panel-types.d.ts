// What `Tab.panel` gives, as src/ui/touch and src/ui/widgets/shown.rs write it.

/** Only the game looks inside one. */
export type Key = string | object;
/** Words, their colour, and what a tap on them stands for. */
export type Span = [string, string, Key?];
export type Line = Span[];
export type Cell = [number, number];

export interface Gauge {
  topic: string | { cell: Cell };
  left: Line;
  right?: Line[];
  bar?: [[number, number], string];
}

export interface Control {
  label: string;
  note: string;
  key: Key;
  is_ready: boolean;
}

export interface Form {
  label: Line;
  text: string;
  remark: Line;
  focus: Key | null;
}

export type Row =
  | "blank"
  | { heading: string }
  | { text: Line }
  | { aside: string }
  | { fact: { label: string; value: string } }
  | { columns: [Line[], Line[]] }
  | { choice: [string, Line] }
  | { priced: [string, Line, Line] }
  | { entry: [Line, Line] }
  | { tabs: [Line, { name: string; key: Key; is_chosen: boolean }[]] }
  | { form: Form };

export interface Shown {
  place: "sheet" | "question" | "full" | "dock" | "overview" | "title";
  title: Line;
  rows: [Row, Key | null][];
  controls: Control[];
  chosen: number | null;
  starts_at_end: boolean;
}

export interface Panel {
  status: [Gauge, Key][];
  conditions: Gauge[];
  foes: [Gauge, Key][];
  log: Line[];
  news: Line[];
  log_key: Key | null;
  alarm: Control | null;
  slots: Control[];
  bar: Control[];
  progress: [number, number] | null;
  hero: Cell | null;
  focus: Cell | null;
  cover: Shown | null;
  depth: number;
}
