import type { Wording } from '../../engine/plugin/api.js';
import { merged, paying, purse, rounds } from '../table/wording.js';

/** All but the English is model-translated: no native speaker has checked it. */
const own: Wording = {
  en: {
    prompt: 'Give me a number from 1 to 6:',
    retry: 'Please type a whole number from 1 to 6.',
    rolled: 'You rolled: {dice}',
    called: 'You called {guess}',
    named_prompt: 'Which number do you call, from 1 to 6?',
    named_rolled: 'You call {guess}, and {name} throws {first}, {second} and {third}.',
  },
  fr: {
    prompt: 'Donnez-moi un nombre de 1 à 6 :',
    retry: 'Tapez un nombre entier de 1 à 6.',
    rolled: 'Les dés donnent : {dice}',
    called: 'Pari sur le {guess}',
    named_prompt: 'Quel nombre annoncez-vous, de 1 à 6 ?',
    named_rolled: 'Vous annoncez le {guess}, et {name} lance les dés : {first}, {second} et {third}.',
  },
  es: {
    prompt: 'Dime un número del 1 al 6:',
    retry: 'Escribe un número entero del 1 al 6.',
    rolled: 'Has sacado: {dice}',
    called: 'Dijiste {guess}',
    named_prompt: '¿Qué número cantas, del 1 al 6?',
    named_rolled: 'Cantas el {guess}, y {name} saca {first}, {second} y {third}.',
  },
  de: {
    prompt: 'Nenn mir eine Zahl von 1 bis 6:',
    retry: 'Bitte gib eine ganze Zahl von 1 bis 6 ein.',
    rolled: 'Du hast gewürfelt: {dice}',
    called: 'Dein Tipp: {guess}',
    named_prompt: 'Welche Zahl sagst du an, von 1 bis 6?',
    named_rolled: 'Du sagst die {guess} an, und {name} würfelt {first}, {second} und {third}.',
  },
  ja: {
    prompt: '1から6までの数を選んでください：',
    retry: '1から6までの整数を入力してください。',
    rolled: '出た目：{dice}',
    called: '予想 {guess}',
    named_prompt: '1から6のどの目に賭けますか？',
    named_rolled: '予想は{guess}。{name}が振った目は{first}、{second}、{third}でした。',
  },
};

export const wording = merged(own, paying, purse, rounds);
