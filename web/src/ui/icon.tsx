// Line drawings on a grid of 24 units.

const PATHS = {
  again: "M20 12a8 8 0 1 1-2.6-5.9M20 3.5V8h-4.5",
  back: "M19 12H5m6-6-6 6 6 6",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  calendar: "M4 6h16v14H4zM4 11h16M8.5 3.5V8m7-4.5V8",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14",
  edit: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7 17 10.5",
  erase: "M9 5.5h12v13H9L2.5 12zM12 9.5l5 5m0-5-5 5",
  eye: "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5C19 16.5 16 18.5 12 18.5S5 16.5 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  find: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4m0 3v.1M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19",
  flag: "M6 21V4m0 1h12l-2.5 4 2.5 4H6",
  friend:
    "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20c0-7 13-7 13 0M16 5c3.5 1 3.5 5 0 6m2 4c2.3.8 3.5 2.5 3.5 5",
  graph: "M4 4v16h16M8 15l3.5-5 3 3L19 6.5",
  hint: "M9.5 20.5h5M9 17c0-3-3-3.8-3-7.5a6 6 0 0 1 12 0c0 3.7-3 4.5-3 7.5z",
  history: "M4 12a8 8 0 1 0 2.6-5.9M4 3.5V8h4.5M12 8v4.5l3 1.5",
  mark: "m12 3.5 8.5 8.5-8.5 8.5L3.5 12z",
  minus: "M6 12h12",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  next: "m9 6 6 6-6 6",
  play: "M8 5v14l11-7z",
  plus: "M6 12h12M12 6v12",
  previous: "m15 6-6 6 6 6",
  puzzle: "M4 8h4.5a2.6 2.6 0 1 1 4 0H17v4a2.6 2.6 0 1 1 0 4v4H4z",
  redo: "m15 5 5 5-5 5m5-5H9a4.75 4.75 0 0 0 0 9.5h2",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20",
  share: "M12 15V4M8 7.5l4-4 4 4M7.5 11H5v9h14v-9h-2.5",
  sliders: "M4 7h8m4 0h4M4 17h4m4 0h8M14 4.5v5m-4 5v5",
  star: "m12 3.5 2.6 5.6 6 .8-4.4 4.2 1.1 6L12 17.2l-5.3 2.9 1.1-6L3.4 9.9l6-.8z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2.5V4m0 16v1.5M2.5 12H4m16 0h1.5M5.3 5.3l1 1m11.4 11.4 1 1m0-13.4-1 1M6.3 17.7l-1 1",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  undo: "m9 5-5 5 5 5m-5-5h11a4.75 4.75 0 0 1 0 9.5h-2",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 19.5h14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
