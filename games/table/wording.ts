// All but the English is model-translated: no native speaker has checked it.
import type { Wording } from '../../engine/plugin/api.js';

/** Several sets of phrases as one, in the languages of the first. */
export function merged(first: Wording, ...others: Wording[]): Wording {
  const languages = Object.entries(first).map(([tag, own]) => [
    tag,
    Object.assign({}, own, ...others.map((other) => other[tag])),
  ]);
  return Object.fromEntries(languages);
}

export function prefixed(prefix: string, wording: Wording): Wording {
  const languages = Object.entries(wording).map(([tag, phrases]) => [
    tag,
    Object.fromEntries(Object.entries(phrases).map(([name, phrase]) => [prefix + name, phrase])),
  ]);
  return Object.fromEntries(languages);
}

/** Coins won and lost. A game that uses these names for something else gives them a prefix. */
export const paying: Wording = {
  en: {
    won_one: 'You won a gold coin.',
    won: 'You won {number} gold coins.',
    lost_one: 'You lost a gold coin.',
    lost: 'You lost {number} gold coins.',
  },
  fr: {
    won_one: 'Vous gagnez une pièce d’or.',
    won: 'Vous gagnez {number} pièces d’or.',
    lost_one: 'Vous perdez une pièce d’or.',
    lost: 'Vous perdez {number} pièces d’or.',
  },
  es: {
    won_one: 'Ganas una moneda de oro.',
    won: 'Ganas {number} monedas de oro.',
    lost_one: 'Pierdes una moneda de oro.',
    lost: 'Pierdes {number} monedas de oro.',
  },
  de: {
    won_one: 'Du gewinnst eine Goldmünze.',
    won: 'Du gewinnst {number} Goldmünzen.',
    lost_one: 'Du verlierst eine Goldmünze.',
    lost: 'Du verlierst {number} Goldmünzen.',
  },
  ja: {
    won: '金貨を{number}枚もらいました。',
    lost: '金貨を{number}枚失いました。',
  },
};

/** For every game with a purse. */
export const purse: Wording = {
  en: {
    two_to_ten: 'two three four five six seven eight nine ten',
    coins_one: 'You have a total of {count} gold coin.',
    coins: 'You have a total of {count} gold coins.',
    stake: 'Stake {stake}',
    purse: 'Purse {coins}',
    net: 'Net {net}',
    bet_prompt: 'Your bet ({range}):',
    bet_retry: 'Please bet a whole number of coins ({range}).',
    bet_one: 'You bet a gold coin.',
    bet: 'You bet {number} gold coins.',
    named_pays_one: '{name} pays you a gold coin.',
    named_pays: '{name} pays you {number} gold coins.',
    named_takes_one: '{name} takes your gold coin.',
    named_takes: '{name} takes your {number} gold coins.',
  },
  fr: {
    two_to_ten: 'deux trois quatre cinq six sept huit neuf dix',
    coins_one: 'Vous avez en tout {count} pièce d’or.',
    coins: 'Vous avez en tout {count} pièces d’or.',
    stake: 'Mise {stake}',
    purse: 'Bourse {coins}',
    net: 'Bilan {net}',
    bet_prompt: 'Votre mise ({range}) :',
    bet_retry: 'Misez un nombre entier de pièces ({range}).',
    bet_one: 'Vous misez une pièce d’or.',
    bet: 'Vous misez {number} pièces d’or.',
    named_pays_one: '{name} vous donne une pièce d’or.',
    named_pays: '{name} vous donne {number} pièces d’or.',
    named_takes_one: '{name} vous prend une pièce d’or.',
    named_takes: '{name} vous prend {number} pièces d’or.',
  },
  es: {
    two_to_ten: 'dos tres cuatro cinco seis siete ocho nueve diez',
    coins_one: 'Tienes en total {count} moneda de oro.',
    coins: 'Tienes en total {count} monedas de oro.',
    stake: 'Apuesta {stake}',
    purse: 'Bolsa {coins}',
    net: 'Saldo {net}',
    bet_prompt: 'Tu apuesta ({range}):',
    bet_retry: 'Apuesta un número entero de monedas ({range}).',
    bet_one: 'Apuestas una moneda de oro.',
    bet: 'Apuestas {number} monedas de oro.',
    named_pays_one: '{name} te paga una moneda de oro.',
    named_pays: '{name} te paga {number} monedas de oro.',
    named_takes_one: '{name} se queda con tu moneda de oro.',
    named_takes: '{name} se queda con tus {number} monedas de oro.',
  },
  de: {
    two_to_ten: 'zwei drei vier fünf sechs sieben acht neun zehn',
    coins_one: 'Du hast insgesamt {count} Goldmünze.',
    coins: 'Du hast insgesamt {count} Goldmünzen.',
    stake: 'Einsatz {stake}',
    purse: 'Beutel {coins}',
    net: 'Bilanz {net}',
    bet_prompt: 'Dein Einsatz ({range}):',
    bet_retry: 'Bitte setz eine ganze Zahl von Münzen ({range}).',
    bet_one: 'Du setzt eine Goldmünze.',
    bet: 'Du setzt {number} Goldmünzen.',
    named_pays_one: '{name} zahlt dir eine Goldmünze.',
    named_pays: '{name} zahlt dir {number} Goldmünzen.',
    named_takes_one: '{name} streicht deine Goldmünze ein.',
    named_takes: '{name} streicht deine {number} Goldmünzen ein.',
  },
  ja: {
    two_to_ten: '2 3 4 5 6 7 8 9 10',
    coins: '金貨は全部で{count}枚です。',
    stake: '賭け金 {stake}',
    purse: '所持金 {coins}',
    net: '収支 {net}',
    bet_prompt: '賭け金（{range}）：',
    bet_retry: '賭ける枚数を整数で入力してください（{range}）。',
    bet: '金貨を{number}枚賭けました。',
    named_pays: '{name}から金貨を{number}枚受け取りました。',
    named_takes: '{name}に金貨を{number}枚取られました。',
  },
};

/** For a game of several rounds. */
export const rounds: Wording = {
  en: {
    round: 'Round {round} of {rounds}',
    bet_prompt_or_leave: 'Your bet ({range}), or leave:',
    bet_retry_or_leave: 'Please bet a whole number of coins ({range}), or type leave.',
    move_leave: 'leave',
    left: 'You leave the table.',
  },
  fr: {
    round: 'Manche {round}/{rounds}',
    bet_prompt_or_leave: 'Votre mise ({range}), ou partir :',
    bet_retry_or_leave: 'Misez un nombre entier de pièces ({range}), ou tapez partir.',
    move_leave: 'partir',
    left: 'Vous quittez la table.',
  },
  es: {
    round: 'Ronda {round} de {rounds}',
    bet_prompt_or_leave: 'Tu apuesta ({range}), o retirarse:',
    bet_retry_or_leave: 'Apuesta un número entero de monedas ({range}), o escribe retirarse.',
    move_leave: 'retirarse',
    left: 'Te retiras de la mesa.',
  },
  de: {
    round: 'Runde {round} von {rounds}',
    bet_prompt_or_leave: 'Dein Einsatz ({range}), oder gehen:',
    bet_retry_or_leave: 'Bitte setz eine ganze Zahl von Münzen ({range}), oder gib gehen ein.',
    move_leave: 'gehen',
    left: 'Du verlässt den Tisch.',
  },
  ja: {
    round: '{round}／{rounds}回戦',
    bet_prompt_or_leave: '賭け金（{range}）、または「やめる」：',
    bet_retry_or_leave: '賭ける枚数（{range}）か「やめる」と入力してください。',
    move_leave: 'やめる',
    left: 'テーブルを離れました。',
  },
};
