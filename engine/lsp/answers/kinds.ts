import { CompletionItemKind as Item, SymbolKind as Outlined } from 'vscode-languageserver';
import type { NameKind } from '../../expr/name-kinds.js';

interface Look {
  /** One of the protocol's own token types, which every theme has colours for. */
  readonly colour: string;
  readonly item: Item;
  readonly symbol: Outlined;
}

/** How an editor shows each kind of name. */
export const LOOKS: Readonly<Record<NameKind, Look>> = {
  scene: { colour: 'class', item: Item.Class, symbol: Outlined.Class },
  screen: { colour: 'class', item: Item.Interface, symbol: Outlined.Interface },
  achievement: { colour: 'enumMember', item: Item.Event, symbol: Outlined.Event },
  deck: { colour: 'namespace', item: Item.Module, symbol: Outlined.Module },
  variable: { colour: 'variable', item: Item.Variable, symbol: Outlined.Variable },
  parameter: { colour: 'parameter', item: Item.Variable, symbol: Outlined.Variable },
  item: { colour: 'enumMember', item: Item.Constant, symbol: Outlined.Constant },
  member: { colour: 'enumMember', item: Item.EnumMember, symbol: Outlined.EnumMember },
  choice: { colour: 'enumMember', item: Item.Event, symbol: Outlined.Event },
  speaker: { colour: 'enumMember', item: Item.Constant, symbol: Outlined.Constant },
  function: { colour: 'function', item: Item.Function, symbol: Outlined.Function },
};
