import type { Wording } from '../../engine/plugin/api.js';

/** All but the English is model-translated: no native speaker has checked it. */
export const wording: Wording = {
  en: {
    down_one: 'Down #{down}: {count} yard',
    down: 'Down #{down}: {count} yards',
    to_go_one: '...{count} yard to go',
    to_go: '...{count} yards to go',
    first_down: 'First Down!',
    turnover: 'Turnover on downs...',
    ordinals: '1st 2nd 3rd 4th',
  },
  fr: {
    down_one: 'Tentative {down} : {count} yard',
    down: 'Tentative {down} : {count} yards',
    to_go_one: '…encore {count} yard',
    to_go: '…encore {count} yards',
    first_down: 'Nouvelle série de tentatives !',
    turnover: 'Le ballon passe à l’adversaire…',
    ordinals: '1re 2e 3e 4e',
  },
  es: {
    down_one: 'Intento {down}: {count} yarda',
    down: 'Intento {down}: {count} yardas',
    to_go_one: '…falta {count} yarda',
    to_go: '…faltan {count} yardas',
    first_down: '¡Primero y diez!',
    turnover: 'El balón pasa al rival…',
    ordinals: '1.º 2.º 3.º 4.º',
  },
  de: {
    down_one: '{down}. Versuch: {count} Yard',
    down: '{down}. Versuch: {count} Yards',
    to_go_one: '…noch {count} Yard',
    to_go: '…noch {count} Yards',
    first_down: 'Neuer erster Versuch!',
    turnover: 'Der Ball geht an den Gegner…',
    ordinals: '1. 2. 3. 4.',
  },
  ja: {
    down: '第{down}ダウン：{count}ヤード',
    to_go: '…残り{count}ヤード',
    first_down: 'ファーストダウン獲得！',
    turnover: '攻守交代です…',
    ordinals: '#1 #2 #3 #4',
  },
};
