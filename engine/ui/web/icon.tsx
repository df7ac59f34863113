import React, { type ReactNode } from 'react';

const PATHS = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6L6 18',
  back: 'M15 5l-7 7 7 7',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  save: 'M6 4h12v17l-6-4-6 4z',
  load: 'M3 5h6l2 3h10v11H3z',
  restart: 'M20 4v5h-5M19.5 9a8 8 0 1 0 .5 4',
  replay: 'M4 6l8 6-8 6zM13 6l8 6-8 6z',
  inventory: 'M5 8h14l1 12H4zM9 11V7a3 3 0 0 1 6 0v4',
  endings: 'M5 21V4h14l-3 4.5 3 4.5H5',
  achievements: 'M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z',
  screen: 'M5 3h14v18H5zM9 8h6M9 12h6M9 16h3',
  keyboard: 'M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8',
  note: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  transcript: 'M4 6h16M4 10h16M4 14h16M4 18h9',
  download: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({ icon, label, press }: { icon: IconName; label: string; press(): void }): ReactNode {
  return (
    <button type="button" className="quiet" aria-label={label} title={label} onClick={press}>
      <Icon name={icon} />
    </button>
  );
}
